<!-- A tournament for a whole hall: the way in, every board as it stands, and the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BoardArt from '../../board/BoardArt.svelte';
  import { diagram } from '../../board/diagram';
  import { familyOf } from '../../board/look';
  import Piece from '../../board/Piece.svelte';
  import type { BoardView, LiveBoard, RoomLink, TournamentView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { showCode } from '../code';
  import QrCode from '../lobby/QrCode.svelte';
  import { serverName } from '../words';
  import AwayMark from './AwayMark.svelte';
  import Standings from './Standings.svelte';
  import { nameOf, pointsText, SCORES, stageText, titleOf } from './words';

  interface Props {
    view: TournamentView;
    links: RoomLink[];
    up: boolean;
    tools?: Snippet;
  }

  let { view, links, up, tools }: Props = $props();

  /** A tile's height over its width, with its two names. */
  const TILE = 1.25;

  const { rounds, finished, options, table, code, away } = $derived(view.state);
  const { variant } = $derived(options.room);
  const boards = $derived(rounds.at(-1)?.boards ?? []);
  const link = $derived(finished || view.closed ? undefined : links[0]);

  let width = $state(0);
  let height = $state(0);
  /** The width of the largest tiles that all fit. */
  const tile = $derived(
    Math.max(
      96,
      ...boards.map((_, index) =>
        Math.min(width / (index + 1), height / Math.ceil(boards.length / (index + 1)) / TILE),
      ),
    ),
  );

  function positionOf(live?: LiveBoard): BoardView {
    const stones = (['first', 'second'] as const).flatMap((color) =>
      (live?.[color] ?? []).map((cell) => ({ cell, color })),
    );
    const rest = { variant, stones, last: live?.last ?? null, winningLines: live?.lines ?? [] };
    return { ...diagram(variant.rules, ''), ...rest };
  }
</script>

{#snippet way(link: RoomLink)}
  <div class="way">
    <QrCode {link} />
    <p>
      <span class="muted">{serverName(link.text.replace(/#.*/, ''))}</span>
      <strong>{showCode(code)}</strong>
    </p>
  </div>
{/snippet}

<div
  class={['projector', { begun: boards.length, finished }]}
  style:--rows={table.length}
  data-projector
>
  <header>
    <h1><bdi>{titleOf(view.state)}</bdi></h1>
    <p role="status">{up || finished || view.closed ? stageText(view) : t('online-away')}</p>
    {@render tools?.()}
  </header>
  <div class="floor" bind:clientWidth={width} bind:clientHeight={height}>
    {#if boards.length}
      <ol style:--tile="{Math.floor(tile)}px">
        {#each boards as { players, room, result, brokenOff } (room)}
          {const live = $derived(view.boards.find((board) => board.room === room))}
          <li data-live-board={live ? live.first.length + live.second.length : 0}>
            {#if brokenOff}
              <div class="stopped muted" data-broken-off>{t('tournament-stopped')}</div>
            {:else}<div class="art"><BoardArt view={positionOf(live)} plain /></div>{/if}
            {#each players as id, seat (id)}
              <p>
                <Piece
                  color={(seat === 0) === !live?.swapped ? 'first' : 'second'}
                  family={familyOf(variant.rules)}
                  size={Math.round(tile / 13)}
                />
                <bdi class="clip">{nameOf(view.state, id)}</bdi>
                {#if result}
                  <strong>{pointsText(SCORES[result][seat] ?? 0)}</strong>
                {:else if !brokenOff && away?.includes(id)}<AwayMark />{/if}
              </p>
            {/each}
          </li>
        {/each}
      </ol>
    {:else if link}
      {@render way(link)}
    {/if}
  </div>
  <div class="side">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long table must scroll by keyboard too) -->
    <div class="card" tabindex="0">
      <Standings view={{ ...view, you: null }} brief={!finished} />
    </div>
    {#if link && boards.length}{@render way(link)}{/if}
  </div>
</div>

<style>
  .projector {
    display: grid;
    grid-template: auto minmax(16rem, 70cqh) auto / minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
    padding: var(--space-3);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0 var(--space-4);
    font-size: max(var(--text-l), 3.6cqmin);
    font-weight: 800;
  }

  h1 {
    min-width: 0;
    font-size: 1.3em;
  }

  header p {
    flex: 1 1 4em;
    color: var(--accent);
  }

  .floor {
    --qr: min(72cqh, 90cqw);
    container-type: size;
    display: grid;
    place-items: safe center;
    overflow: hidden auto;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  li {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    width: var(--tile);
    height: calc(1.24 * var(--tile));
    padding: calc(var(--tile) / 28);
    font-size: calc(var(--tile) / 12.5);
  }

  li p {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-weight: 800;
  }

  li bdi {
    flex: 1;
    text-align: left;
  }

  li strong {
    color: var(--accent);
    font-weight: 900;
  }

  .art {
    min-height: 0;
  }

  .stopped {
    display: grid;
    place-items: center;
    margin-block: 1em;
    border-radius: var(--radius);
    background: var(--sunken);
    font-weight: 800;
  }

  .way {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    font-size: min(5cqh, 6cqw);
    text-align: center;
  }

  .way p {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .way strong {
    font-size: 1.6em;
    font-weight: 900;
    line-height: 1.1;
  }

  .side {
    --qr: max(96px, 15cqh);
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
  }

  .side .way {
    display: flex;
    align-items: center;
    font-size: max(var(--text-s), 2.2cqh);
    text-align: left;
  }

  .card {
    flex: 1;
    padding-block: var(--space-2);
    overflow: hidden auto;
    font-size: clamp(var(--text-s), 27cqh / (var(--rows) + 1), min(3cqh, 2cqw));
  }

  @container screen (aspect-ratio > 1.1) and (width >= 40rem) {
    .projector {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) max(18rem, 28cqw);
      height: 100%;
      padding: 2.5cqh 2cqw;
    }
  }

  /* The final table has the hall to itself. */
  .projector.finished {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .finished .floor {
    display: none;
  }

  .finished .card {
    --cell-padding: 0.4em;
    align-self: center;
    width: min(100%, 32em);
    font-size: clamp(var(--text-s), 32cqh / (var(--rows) + 1), min(5cqh, 4cqw));
  }
</style>
