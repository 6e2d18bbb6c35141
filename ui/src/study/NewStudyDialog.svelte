<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import Select from '../components/Select.svelte';
  import { ALL_RULES, sizesOf } from '../game/variants';
  import { MAX_NAME_CHARS, RULE_SETS, type RuleSet, type Variant } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { desk } from './desk.svelte';
  import { openStudy } from './open.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let title = $state('');
  let rules = $state<RuleSet>('renju');
  let variant = $derived<Variant>(RULE_SETS[rules].usual);
  const sizes = $derived(sizesOf(rules).map((size) => ({ rules, ...size })));
  const keyOf = ({ width, height }: Variant): string => `${width}x${height}`;

  async function begin(withSetup: boolean): Promise<void> {
    if (await openStudy('study_new', { variant, title })) desk.isSettingUp = withSetup;
  }
</script>

<Dialog title={t('study-new')} {onclose} onsubmit={() => begin(false)}>
  <label class="field">
    <span>{t('game-title')}</span>
    <input
      class="input"
      name="title"
      maxlength={MAX_NAME_CHARS}
      autocomplete="off"
      placeholder={t('study-untitled')}
      bind:value={title}
    />
  </label>
  <div class="fields">
    <Select
      label={t('rules')}
      name="rules"
      options={ALL_RULES.map((value) => ({
        value,
        label: t(`rules-${value}`),
      }))}
      value={rules}
      onchange={(value) => (rules = value)}
    />
    <Select
      label={t('board-size')}
      name="size"
      options={sizes.map((size) => ({ value: keyOf(size), label: t('size', { ...size }) }))}
      value={keyOf(variant)}
      onchange={(key) => (variant = sizes.find((size) => keyOf(size) === key) ?? variant)}
    />
  </div>
  {#snippet footer()}
    <button type="button" class="button" data-action="set-up" onclick={() => begin(true)}>
      {t('study-set-up')}
    </button>
    <button class="button primary" data-action="start">{t('study-begin')}</button>
  {/snippet}
</Dialog>
