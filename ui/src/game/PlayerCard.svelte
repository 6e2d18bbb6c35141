<script lang="ts">
  import type { Snippet } from 'svelte';
  import { familyOf } from '../board/look';
  import Piece from '../board/Piece.svelte';
  import type { Color, RuleSet } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';

  interface Props {
    name: string;
    /** Null until the opening has settled it. */
    color: Color | null;
    rules: RuleSet;
    active: boolean;
    wins?: number | null;
    /** A picture, which then wears the piece as a badge. */
    face?: Snippet;
    /** A second line: a level, a clock or a rating. */
    children?: Snippet;
  }

  let { name, color, rules, active, wins = null, face, children }: Props = $props();
</script>

<div class={['player', { active }]} data-player={color}>
  <div class={['emblem', { pictured: face }]}>
    {@render face?.()}
    <div class="piece">
      {#if color}
        <Piece {color} family={familyOf(rules)} size={face ? 20 : 28} />
        <span class="for-readers">{colorName(color, rules)}</span>
      {:else if !face}
        <span class="undecided" aria-hidden="true">?</span>
      {/if}
    </div>
  </div>
  <div class="words">
    <bdi class="clip" title={name}>{name}</bdi>
    {@render children?.()}
  </div>
  {#if wins !== null}
    <span class="wins" role="img" aria-label={t('score-wins', { count: wins })} data-wins={wins}>
      {wins}
    </span>
  {/if}
</div>

<style>
  .player {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    min-height: 50px;
    padding: 0 var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--space-4);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .active {
    border-color: var(--accent);
  }

  .emblem,
  .piece {
    display: grid;
    flex: none;
  }

  .pictured {
    position: relative;
    width: 36px;
    height: 36px;
    margin-right: var(--space-1);
    pointer-events: none;
  }

  .pictured .piece {
    position: absolute;
    right: -7px;
    bottom: -4px;
  }

  .pictured + .words {
    white-space: nowrap;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    line-height: 1.2;
  }

  bdi {
    font-size: var(--text-s);
    font-weight: 800;
    text-align: left;
  }

  .wins {
    font-size: var(--text-l);
    font-weight: 900;
  }

  .undecided {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border: 2px dashed var(--outline);
    border-radius: 50%;
    color: var(--muted);
    font-size: 16px;
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    .player {
      gap: var(--space-2);
      min-height: 60px;
    }

    .emblem {
      place-items: center;
      width: 44px;
      height: 44px;
    }

    bdi {
      font-size: var(--text-m);
    }
  }

  @media (forced-colors: active) {
    .active {
      border: 4px solid Highlight;
    }
  }
</style>
