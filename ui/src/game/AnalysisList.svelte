<!-- The best few points. Choosing one plays out its expected line on the board. -->
<script lang="ts">
  import type { Analysis, Cell } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { candidateText, valueTone } from './advice';

  interface Props {
    analysis: Analysis;
    shown: Cell | null;
    onshow: (cell: Cell | null) => void;
  }

  let { analysis, shown, onshow }: Props = $props();
</script>

<ul aria-label={t('analyse')}>
  {#each analysis.candidates as candidate (candidate.cell)}
    {const { cell, value, line } = $derived(candidate)}
    <li>
      <button
        data-candidate={cell}
        aria-pressed={cell === shown}
        title={t('analysis-show-line')}
        onclick={() => onshow(cell === shown ? null : cell)}
      >
        <strong>{cell}</strong>
        <span class="badge tone-{valueTone(value)}">
          {value.kind === 'win'
            ? t('value-proven-win', { moves: value.moves })
            : candidateText(analysis.candidates, candidate)}
        </span>
        <span class="line clip muted">{line.slice(1).join(' ')}</span>
      </button>
    </li>
  {:else}
    <li class="muted small waiting">{t('analysis-waiting')}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    overflow: auto hidden;
    border-radius: var(--space-4);
    background: var(--surface);
    box-shadow: var(--shadow);
    scrollbar-width: none;
  }

  li {
    flex: none;
  }

  button,
  .waiting {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--target);
    padding: 0 var(--space-3);
    border-radius: var(--space-4);
    font-size: var(--text-s);
    outline-offset: -3px;
    white-space: nowrap;
  }

  button:hover,
  [aria-pressed='true'] {
    background: var(--accent-soft);
  }

  .line {
    display: none;
  }

  @container screen (aspect-ratio > 1.1) {
    ul {
      flex-direction: column;
    }

    strong {
      min-width: 1.7rem;
      text-align: left;
    }

    .line {
      display: block;
    }
  }
</style>
