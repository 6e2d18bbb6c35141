<!-- The engine's lines. Choosing one plays it out on the board, and its button adds it to the tree. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { familyOf } from '../board/look';
  import IconButton from '../components/IconButton.svelte';
  import Segmented from '../components/Segmented.svelte';
  import { candidateText, valueTone } from '../game/advice';
  import type { Cell, EngineMode, Family, OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName, explain, shortAction } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { addLine } from './open.svelte';

  interface Props {
    study: OpenStudy;
    shown: Cell | null;
    onshow: (cell: Cell | null) => void;
  }

  const MODES: Record<Family, readonly EngineMode[]> = {
    four: ['off', 'best'],
    five: ['off', 'best', 'vcf', 'vct'],
  };

  let { study, shown, onshow }: Props = $props();
  const { engine, mode, board } = $derived(study);
  const rules = $derived(board.variant.rules);
  const candidates = $derived(engine?.analysis.candidates ?? []);

  const status = $derived.by(() => {
    if (mode === 'off') return t(`engine-about-${familyOf(rules)}`);
    if (!engine) return explain({ code: board.status === 'playing' ? 'live-game' : 'game-over' });
    const name = colorName(board.turn, rules);
    if (mode === 'best') return candidates.length ? null : t('engine-thinking');
    const kind = mode.toUpperCase();
    if (candidates.length) return t('engine-found', { name, kind });
    if (!engine.done) return t('engine-seeking', { name, kind });
    return t(engine.analysis.complete ? 'engine-none' : 'engine-gave-up', { name, kind });
  });
</script>

<div class="engine" data-engine={engine?.done ? 'done' : engine ? 'thinking' : 'off'}>
  <Segmented
    label={t('study-tab-engine')}
    hideLabel
    name="engine"
    options={MODES[familyOf(rules)].map((value) => ({ value, label: t(`engine-${value}`) }))}
    value={mode}
    onchange={(value) => app.run('study_engine', { mode: value })}
  />
  <ul>
    {#each candidates as candidate (candidate.cell)}
      {const { cell, value, line } = $derived(candidate)}
      <li>
        <button
          data-candidate={cell}
          aria-pressed={cell === shown}
          title={t('analysis-show-line')}
          onclick={() => onshow(cell === shown ? null : cell)}
        >
          <strong>{shortAction(cell, rules)}</strong>
          <span class="badge tone-{valueTone(value)}">{candidateText(candidates, candidate)}</span>
          <span class="clip muted">
            {line
              .slice(1)
              .map((next) => shortAction(next, rules))
              .join(' ')}
          </span>
        </button>
        <IconButton
          action="add-line"
          label={t('engine-add')}
          icon={Plus}
          onclick={() => addLine(line)}
        />
      </li>
    {/each}
  </ul>
  <p class="muted small" role="status">{status}</p>
</div>

<style>
  .engine {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1);
  }

  p {
    padding: 0 var(--space-2);
  }

  li {
    display: flex;
  }

  [data-candidate] {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding: 0 var(--space-2);
    overflow: hidden;
    border-radius: var(--radius);
    font-size: var(--text-s);
    outline-offset: -3px;
    white-space: nowrap;
  }

  [data-candidate]:hover,
  [aria-pressed='true'] {
    background: var(--accent-soft);
  }

  strong {
    min-width: 1.7rem;
    text-align: left;
  }
</style>
