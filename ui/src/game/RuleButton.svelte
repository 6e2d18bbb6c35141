<!-- Names the rule set and the opening rule, or else the size, and opens "how to play". -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import type { Opening, Variant } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  interface Props {
    variant: Variant;
    opening?: Opening;
    onclick: () => void;
  }

  let { variant, opening = 'free', onclick }: Props = $props();
  const { rules, width, height } = $derived(variant);
  /** Freestyle is what a player gets who has chosen no rules, so it goes by the name of the game. */
  const isPlain = $derived(rules === 'freestyle');
  const terms = $derived([
    ...(isPlain ? [t('rules-freestyle')] : []),
    opening === 'free' ? t('size', { width, height }) : t(`opening-${opening}`),
  ]);
</script>

<button data-action="rules" title={t('how-to-play')} {onclick}>
  <span class="words">
    <strong class="clip">{t(isPlain ? 'game-five' : `rules-${rules}`)}</strong>
    <span class="terms muted">
      <span class="clip">{terms.join(' · ')}</span>
      <CircleHelp size={14} />
      <span class="for-readers">{t('how-to-play')}</span>
    </span>
  </span>
</button>

<style>
  button {
    position: relative;
    flex: 1;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    line-height: 1.15;
    text-align: left;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  strong {
    font-size: var(--text-xs);
    font-weight: 800;
  }

  .terms {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    overflow: hidden;
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .terms :global(svg) {
    flex: none;
  }

  button:hover {
    color: var(--accent);
  }

  @container screen (width >= 22rem) {
    strong {
      font-size: var(--text-s);
    }
  }

  @container screen (width >= 24rem) and (height >= 34rem) {
    strong {
      font-size: var(--text-m);
    }
  }
</style>
