<!-- Names the rule in force, and opens "how to play". -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import type { Variant } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { variant, onclick }: { variant: Variant; onclick: () => void } = $props();
</script>

<button data-action="rules" title={t('how-to-play')} {onclick}>
  <span class="words">
    <strong class="clip">{t(`rules-${variant.rules}`)}</strong>
    <span class="size muted">
      {t('size', { width: variant.width, height: variant.height })}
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

  .size {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    overflow: hidden;
    font-size: var(--text-xs);
    white-space: nowrap;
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
