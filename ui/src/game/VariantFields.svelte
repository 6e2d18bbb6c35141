<!-- The rule set, size and opening of a game to be started. -->
<script lang="ts">
  import Select from '../components/Select.svelte';
  import { RULE_SETS, type Opening, type RuleSet, type Variant } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { ALL_RULES, sidesOf } from './variants';

  interface Props {
    variant: Variant;
    opening: Opening;
    /** Rule sets and openings to leave out. */
    without?: readonly string[];
  }

  let { variant = $bindable(), opening = $bindable(), without = [] }: Props = $props();

  const offer = $derived(RULE_SETS[variant.rules]);
  const sides = $derived(sidesOf(variant.rules));
  const family = $derived(
    ALL_RULES.filter((r) => RULE_SETS[r].family === offer.family && !without.includes(r)),
  );
  const choices = $derived(offer.openings.filter((name) => !without.includes(name)));

  function chooseRules(rules: RuleSet): void {
    const { min, max, usual, openings } = RULE_SETS[rules];
    variant = variant.width >= min && variant.width <= max ? { ...variant, rules } : usual;
    if (!openings.some((offered) => offered === opening)) opening = 'free';
  }
</script>

{#if family.length > 1}
  <div class="field">
    <Select
      label={t('rules')}
      name="rules"
      options={family.map((value) => ({ value, label: t(`rules-${value}`) }))}
      value={variant.rules}
      onchange={chooseRules}
    />
    <p class="muted small">{t(`rules-about-${variant.rules}`)}</p>
  </div>
{/if}
{#if sides.length > 1}
  <div class="fields">
    {#if !offer.square}
      {#each ['width', 'height'] as const as side (side)}
        <Select
          label={t(`board-${side}`)}
          name={side}
          options={sides.map((value) => ({ value, label: String(value) }))}
          value={variant[side]}
          onchange={(length) => (variant = { ...variant, [side]: length })}
        />
      {/each}
    {:else}
      <Select
        label={t('board-size')}
        name="size"
        options={sides.map((value) => ({
          value,
          label: t('size', { width: value, height: value }),
        }))}
        value={variant.width}
        onchange={(side) => (variant = { ...variant, width: side, height: side })}
      />
    {/if}
  </div>
{/if}
{#if choices.length > 1}
  <div class="field">
    <Select
      label={t('opening')}
      name="opening"
      options={choices.map((value) => ({ value, label: t(`opening-${value}`) }))}
      value={opening}
      onchange={(value) => (opening = value)}
    />
    {#if opening !== 'free'}<p class="muted small">{t(`opening-about-${opening}`)}</p>{/if}
  </div>
{/if}
