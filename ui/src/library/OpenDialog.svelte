<!-- Opens a file or pasted text, with the rule set and size that it may not store. -->
<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import Select from '../components/Select.svelte';
  import { ALL_RULES, sizesOf } from '../game/variants';
  import type { RuleSet } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let text = $state('');
  let rules = $state<RuleSet | null>(null);
  /** Like `7x6`. Another rule set has other sizes. */
  let size = $derived<string | null>(rules && null);
  let error = $state<string | null>(null);

  const automatic = $derived({ value: null, label: t('open-automatic') });
  const ruleOptions = $derived(ALL_RULES.map((value) => ({ value, label: t(`rules-${value}`) })));
  const sizeOptions = $derived(
    sizesOf(rules ?? 'freestyle').map(({ width, height }) => ({
      value: `${width}x${height}`,
      label: t('size', { width, height }),
    })),
  );

  async function open(text: string | null): Promise<void> {
    const [width, height] = size?.split('x').map(Number) ?? [];
    const sides: [number, number] | null = width && height ? [width, height] : null;
    const refusal = await app.attempt('open', { text, rules, size: sides });
    if (refusal) error = explain(refusal);
    else if (text === null) onclose();
    else navigation.go('game');
  }
</script>

<Dialog title={t('open-title')} {onclose} onsubmit={() => open(text)} {error}>
  <p class="muted small">{t('open-about')}</p>
  <label class="field">
    <span>{t('open-paste')}</span>
    <textarea
      class="input"
      name="text"
      rows="3"
      placeholder="4453 · h8 i9 j10"
      spellcheck="false"
      autocapitalize="off"
      bind:value={text}></textarea>
  </label>
  <div class="fields">
    <Select
      label={t('rules')}
      name="rules"
      options={[automatic, ...ruleOptions]}
      value={rules}
      onchange={(value) => (rules = value)}
    />
    <Select
      label={t('board-size')}
      name="size"
      options={[automatic, ...sizeOptions]}
      value={size}
      onchange={(value) => (size = value)}
    />
  </div>
  {#snippet footer()}
    <button type="button" class="button" data-action="open-file" onclick={() => open(null)}>
      {t('open-file')}
    </button>
    <button class="button primary" data-action="open-text">{t('open-text')}</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    resize: none;
  }
</style>
