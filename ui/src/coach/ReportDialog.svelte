<!-- Each side's accuracy and best moves, and what the marks of a review mean. -->
<script lang="ts">
  import { lookOf } from '../board/look';
  import Dialog from '../components/Dialog.svelte';
  import { holder } from '../game/seats';
  import type { ReviewView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { percentText } from '../i18n/words';
  import SharePosition from '../message/SharePosition.svelte';
  import { app } from '../state/app.svelte';
  import Legend from './Legend.svelte';
  import { moveNumber } from './sentences';

  let { review, onclose }: { review: ReviewView; onclose: () => void } = $props();
  const rules = $derived(review.board.variant.rules);

  function go(to: number): void {
    void app.run('coach_go', { to });
    onclose();
  }
</script>

<Dialog title={t('review-report')} {onclose}>
  <h3>{t('accuracy')}</h3>
  <p class="muted small">{t(review.done ? 'accuracy-about' : 'review-waiting')}</p>
  {#each review.accuracy as { color, score, best, moves, finds } (color)}
    <div class="side" data-accuracy={color}>
      <strong class="clip">{holder(review, color, rules).name}</strong>
      <strong>{percentText(score)}</strong>
      <div class="bar">
        <div
          style:width="{100 * score}%"
          style:background={lookOf(rules).paints[color === 'first' ? 0 : 1]}
        ></div>
      </div>
      <div class="row">
        <span class="muted small best">{t('accuracy-best', { best, moves })}</span>
        {#if finds.length}<span class="muted small">{t('accuracy-find')}</span>{/if}
        {#each finds as index (index)}
          <button type="button" class="button" data-action="find" onclick={() => go(index + 1)}>
            {t('accuracy-move', { number: moveNumber(review, index) })}
          </button>
        {/each}
      </div>
    </div>
  {/each}
  <h3>{t('legend')}</h3>
  <Legend {rules} color={review.outcome?.winner ?? 'first'} />
  <p class="muted small">{t('legend-dots')}</p>
  <p class="muted small">{t('legend-values')}</p>
  {#snippet footer()}<SharePosition />{/snippet}
</Dialog>

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1);
  }

  .bar,
  .row {
    grid-column: 1 / -1;
  }

  .bar {
    overflow: hidden;
    height: 12px;
    border: 1px solid var(--outline);
    border-radius: 6px;
    background: var(--sunken);
    forced-color-adjust: none;
  }

  .bar div {
    height: 100%;
    box-shadow: 1px 0 var(--outline);
  }

  .row {
    gap: var(--space-1);
  }

  .best {
    flex-basis: 100%;
  }

  .button {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
</style>
