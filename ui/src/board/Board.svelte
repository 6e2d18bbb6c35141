<!--
  A board to play on, as large as fits its parent, which must have a size of its own.
  It reports every cell that is picked, legal or not, so that a refusal can be explained.
-->
<script lang="ts">
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { BoardView, Cell, Color, Zone } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import { finger } from './finger.svelte';
  import { cellAt, geometryOf, landing, place, range, UNIT } from './geometry';
  import { ARROWS, hasModifier, isTaken } from './keys';
  import Layers from './Layers.svelte';
  import type { ColumnNote, Mark } from './marks';
  import { shake } from './motion';
  import Notes from './Notes.svelte';
  import { pinch, WHOLE, type Zoom } from './zoom';

  interface Props {
    view: BoardView;
    /** Tells one game from the next where their boards look the same. */
    gameId?: string;
    /** Answers false to have the board shake. `repeated` is the second half of a double click. */
    onpick: (cell: Cell, repeated: boolean) => Promise<boolean> | boolean;
    marks?: Mark[];
    /** Where an opening lets the next stone go. */
    zone?: Zone | null;
    /** Whether picking a cell offers it as a fifth move. */
    offering?: boolean;
    /** Whose move the coach asks the player to point at. Any empty point may be the answer. */
    pointing?: Color | null;
    notes?: ColumnNote[];
    numbers?: ReadonlyMap<Cell, number> | null;
    /** Whether arrows and digits reach the board while the focus is elsewhere. */
    grabsKeys?: boolean;
    /** Whether to number the rows even where pieces fall, for sentences that name one. */
    numbersRows?: boolean;
  }

  let {
    view,
    gameId,
    onpick,
    marks = [],
    zone = null,
    offering = false,
    pointing = null,
    notes = [],
    numbers = null,
    grabsKeys = true,
    numbersRows = false,
  }: Props = $props();

  /** On cells narrower than this a finger previews first. */
  const FINGER_PX = 44;

  const variant = $derived(view.variant);
  const gravity = $derived(view.gravity);
  const geometry = $derived(geometryOf({ variant, gravity }));
  const { columns, rows } = $derived(geometry);
  const owners = $derived(new Map(view.stones.map(({ cell, color }) => [cell, color])));
  const fouls = $derived(new Map(view.forbidden.map((point) => [point.cell, point])));

  /** Gives `value`. A derived that calls it goes back to that when one of `causes` changes. */
  function afresh<T>(value: T, ...causes: unknown[]): T {
    void causes;
    return value;
  }

  let room = $state<HTMLElement>();
  let grid = $state<HTMLElement>();
  let cursor = $derived(cellAt(columns >> 1, gravity ? 0 : rows >> 1));
  /** Nothing that the player did to one game's board is carried over to another's. */
  const game = $derived(`${gameId} ${variant.rules} ${columns} ${rows}`);
  let pointed = $derived(afresh<Cell | null>(null, game));
  let zoom = $derived(afresh<Zoom>(WHOLE, game));
  const magnified = $derived(zoom.scale > 1);
  const stones = $derived(view.stones);
  /** The cell that a finger has previewed; any move, or a tap off the board, clears it. */
  let touched = $derived(afresh<Cell | null>(null, game, stones));
  let isTouch = false;
  let clicked: Cell | null = null;

  function target(at: Cell): Cell | undefined {
    return pointing && !gravity && !owners.has(at) ? at : landing(view, at);
  }

  const preview = $derived.by(() => {
    const at = touched ?? pointed;
    const cell = at && target(at);
    const inLane = gravity && notes.length === 0;
    return cell ? { cell, color: pointing ?? view.turn, inLane, guides: touched !== null } : null;
  });
  $effect(() => {
    finger.cell = preview?.guides ? preview.cell : null;
    finger.purpose = pointing ? 'point' : offering ? 'offer' : 'play';
    return () => (finger.cell = null);
  });
  const foul = $derived(pointed ? fouls.get(pointed) : undefined);
  const allMarks = $derived<Mark[]>([
    ...marks,
    ...(foul?.stones ?? []).map((cell) => ({ kind: 'ring', cell, tone: 'bad' }) as const),
  ]);

  /** What there is to say about each cell besides its place and its stone. */
  const remarks = $derived.by(() => {
    const said: Record<Cell, string> = {};
    const add = (cell: Cell, text: string): string => (said[cell] = `${said[cell] ?? ''}, ${text}`);
    if (view.last) add(view.last, t('cell-last'));
    new Set(view.winningLines.flat()).forEach((cell) => add(cell, t('cell-winning')));
    view.forbidden.forEach(({ cell, foul }) => add(cell, t('cell-forbidden', { foul })));
    for (const { say, ...mark } of marks) {
      const cells = 'cells' in mark ? mark.cells : [mark.cell];
      const wins = 'wins' in mark ? mark.wins : [];
      if (say) [...cells, ...wins].forEach((cell) => add(cell, say));
    }
    for (const { column, text } of notes) {
      range(rows).forEach((row) => add(cellAt(column, row), text));
    }
    return said;
  });
  const contents = $derived({
    first: colorName('first', variant.rules),
    second: colorName('second', variant.rules),
    none: t('cell-empty'),
  });

  async function pick(cell: Cell, repeated = false): Promise<void> {
    touched = null;
    if (!(await onpick(cell, repeated)) && room) shake(room);
  }

  function click(event: MouseEvent, cell: Cell): void {
    const isSmall = (grid?.getBoundingClientRect().width ?? 0) / columns < FINGER_PX;
    const byFinger = isTouch && event.detail > 0;
    const repeated = event.detail > 1 && clicked === cell && touched !== cell;
    cursor = clicked = cell;
    if (byFinger) pointed = fouls.has(cell) ? cell : null;
    const previews = byFinger && !gravity && isSmall && touched !== cell;
    if (previews && target(cell)) touched = cell;
    else void pick(cell, repeated);
  }

  function clickElsewhere({ target }: MouseEvent): void {
    if (!(target instanceof Node && grid?.contains(target))) touched = null;
  }

  function focus(cell: Cell): void {
    cursor = pointed = cell;
    zoom = WHOLE;
    grid?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();
  }

  function keydown(event: KeyboardEvent): void {
    const isInside = event.target instanceof Node && (grid?.contains(event.target) ?? false);
    if (isTaken(event) || hasModifier(event) || !(grabsKeys || isInside)) return;
    const { column, row } = place(cursor);
    const arrow = ARROWS[event.key];
    const digit = /^[1-9]$/.test(event.key) ? Number(event.key) : 0;
    if (arrow) {
      const within = (value: number, size: number): number =>
        Math.max(0, Math.min(size - 1, value));
      focus(cellAt(within(column + arrow[0], columns), within(row + arrow[1], rows)));
    } else if (gravity && digit > 0 && digit <= columns) {
      if (!event.repeat) void pick(cellAt(digit - 1, 0));
    } else if (event.key === 'Enter' && (event.target as Element).matches('body, main, h1')) {
      focus(cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
</script>

<svelte:document onkeydown={keydown} onclick={clickElsewhere} />

<div
  bind:this={room}
  class={['room', { zoomable: !gravity, magnified }]}
  {@attach !gravity &&
    pinch(
      () => zoom,
      (next) => (zoom = next),
    )}
>
  <div
    class="board"
    style:--aspect={geometry.width / geometry.height}
    style:--left={percent(geometry.left, geometry.width)}
    style:--top={percent(geometry.top, geometry.height)}
    style:--height={percent(rows * UNIT, geometry.height)}
    style:--lane={percent(geometry.lane, geometry.height)}
    style:--columns={columns}
    style:transform={magnified ? `translate(${zoom.x}px, ${zoom.y}px) scale(${zoom.scale})` : null}
  >
    <Layers
      {view}
      {geometry}
      marks={allMarks}
      {zone}
      {preview}
      {numbers}
      {magnified}
      {numbersRows}
    />
    {#if notes.length}<Notes {notes} />{/if}
    <div
      bind:this={grid}
      class={['grid', { gravity, playable: pointing || view.legal.length > 0 }]}
      role="grid"
      tabindex="-1"
      aria-label={t('board-label', { width: columns, height: rows })}
      onpointerdown={(event) => (isTouch = event.pointerType === 'touch')}
      onpointerleave={(event) => event.pointerType !== 'touch' && (pointed = null)}
    >
      {#each range(rows).reverse() as row (row)}
        <div role="row">
          {#each range(columns) as column (column)}
            {const cell = $derived(cellAt(column, row))}
            {const owner = $derived(owners.get(cell))}
            {const where = $derived(
              gravity ? t('cell-place', { column: column + 1, row: row + 1 }) : cell,
            )}
            <button
              role="gridcell"
              data-cell={cell}
              data-owner={owner}
              tabindex={cell === cursor ? 0 : -1}
              aria-label="{where}, {contents[owner ?? 'none']}{remarks[cell] ?? ''}"
              title={foul?.cell === cell ? t('error-forbidden', { cell, foul: foul.foul }) : null}
              onclick={(event) => click(event, cell)}
              onpointerover={(event) => event.pointerType !== 'touch' && (pointed = cell)}
            ></button>
          {/each}
        </div>
      {/each}
    </div>
  </div>
  {#if magnified}
    <button class="button primary whole" data-action="whole-board" onclick={() => (zoom = WHOLE)}>
      <ZoomOut size={20} />
      {t('whole-board')}
    </button>
  {/if}
</div>

<style>
  .room {
    container-type: size;
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }

  .zoomable {
    touch-action: pan-x pan-y;
  }

  .magnified {
    overflow: clip;
    border-radius: var(--radius);
    touch-action: none;
  }

  .whole {
    position: absolute;
    right: var(--space-1);
    bottom: var(--space-1);
    font-size: var(--text-s);
  }

  .board {
    --width: min(100cqw, 100cqh * var(--aspect));
    position: relative;
    contain: size layout;
    width: var(--width);
    height: calc(var(--width) / var(--aspect));
  }

  .grid {
    position: absolute;
    inset: var(--top) var(--left) auto;
    display: grid;
    contain: size layout style;
    height: var(--height);
    grid-auto-rows: 1fr;
    outline: none;
  }

  [role='row'] {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }

  [role='gridcell'] {
    cursor: default;
    forced-color-adjust: none;
  }

  .playable [role='gridcell'] {
    cursor: pointer;
  }

  /* The lane above a column is part of it. */
  .gravity [role='row']:first-child button {
    position: relative;
  }

  .gravity [role='row']:first-child button::before {
    content: '';
    position: absolute;
    inset: -100% 0 100%;
  }

  [role='gridcell']:focus-visible {
    border-radius: 50%;
    outline: 3px solid #ffffff;
    outline-offset: -2px;
    box-shadow: 0 0 0 4px #10194a;
  }
</style>
