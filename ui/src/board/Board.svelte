<!--
  A board to play on, as large as fits its parent, which must have a size of its own.
  It reports every cell that is picked, legal or not, so that a refusal can be explained.
-->
<script lang="ts">
  import type { BoardView, Cell } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import BoardArt from './BoardArt.svelte';
  import Coordinates from './Coordinates.svelte';
  import { cellAt, geometryOf, landing, place, range, UNIT } from './geometry';
  import { ARROWS, hasModifier, isTaken } from './keys';
  import type { ColumnNote, Mark } from './marks';
  import { shake } from './motion';

  interface Props {
    view: BoardView;
    /** Answers false to have the board shake. `repeated` is the second half of a double click. */
    onpick: (cell: Cell, repeated: boolean) => Promise<boolean> | boolean;
    marks?: Mark[];
    notes?: ColumnNote[];
    numbers?: ReadonlyMap<Cell, number> | null;
    /** Whether arrows and digits reach the board while the focus is elsewhere. */
    grabsKeys?: boolean;
  }

  let { view, onpick, marks = [], notes = [], numbers = null, grabsKeys = true }: Props = $props();

  /** On cells narrower than this a finger previews first. */
  const FINGER_PX = 44;

  const variant = $derived(view.variant);
  const gravity = $derived(view.gravity);
  const geometry = $derived(geometryOf({ variant, gravity }));
  const { columns, rows } = $derived(geometry);
  const owners = $derived(new Map(view.stones.map(({ cell, color }) => [cell, color])));
  const fouls = $derived(new Map(view.forbidden.map((point) => [point.cell, point])));

  let grid = $state<HTMLElement>();
  let cursor = $derived(cellAt(columns >> 1, gravity ? 0 : rows >> 1));
  let pointed = $state<Cell | null>(null);
  const stones = $derived(view.stones);
  /** The cell that a finger has previewed; any move clears it. */
  let touched = $derived<Cell | null>(stones && null);
  let isTouch = false;
  let clicked: Cell | null = null;

  const preview = $derived.by(() => {
    const at = touched ?? pointed;
    const cell = at && landing(view, at);
    const inLane = gravity && notes.length === 0;
    return cell ? { cell, color: view.turn, inLane, guides: touched !== null } : null;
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
      if (say) ('cells' in mark ? mark.cells : [mark.cell]).forEach((cell) => add(cell, say));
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
    if (!(await onpick(cell, repeated)) && grid?.parentElement) shake(grid.parentElement);
  }

  function click(event: MouseEvent, cell: Cell): void {
    const isSmall = (grid?.clientWidth ?? 0) / columns < FINGER_PX;
    const byFinger = isTouch && event.detail > 0;
    const repeated = event.detail > 1 && clicked === cell && touched !== cell;
    cursor = clicked = cell;
    if (byFinger) pointed = fouls.has(cell) ? cell : null;
    const previews = byFinger && !gravity && isSmall && touched !== cell;
    if (previews && landing(view, cell)) touched = cell;
    else void pick(cell, repeated);
  }

  function focus(cell: Cell): void {
    cursor = pointed = cell;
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

<svelte:document onkeydown={keydown} />

<div class="room">
  <div
    class="board"
    style:--aspect={geometry.width / geometry.height}
    style:--unit={UNIT / geometry.width}
    style:--left={percent(geometry.left, geometry.width)}
    style:--top={percent(geometry.top, geometry.height)}
    style:--height={percent(rows * UNIT, geometry.height)}
    style:--lane={percent(geometry.lane, geometry.height)}
    style:--columns={columns}
  >
    <BoardArt {view} marks={allMarks} {preview} {numbers} />
    <Coordinates {geometry} rules={variant.rules} />
    {#if notes.length}
      <div class="notes" aria-hidden="true">
        {#each notes as { column, text, tone, best } (column)}
          <span
            class={[`tone-${tone}`, { best }]}
            style:grid-column={column + 1}
            data-note={column + 1}
          >
            {text}
          </span>
        {/each}
      </div>
    {/if}
    <div
      bind:this={grid}
      class={['grid', { gravity, playable: view.legal.length > 0 }]}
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
</div>

<style>
  .room {
    container-type: size;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }

  .board {
    --width: min(100cqw, 100cqh * var(--aspect));
    --cell: calc(var(--width) * var(--unit));
    position: relative;
    contain: size layout;
    width: var(--width);
    height: calc(var(--width) / var(--aspect));
  }

  .grid,
  .notes {
    position: absolute;
    right: var(--left);
    left: var(--left);
    display: grid;
  }

  .grid {
    top: var(--top);
    height: var(--height);
    grid-auto-rows: 1fr;
    outline: none;
  }

  [role='row'],
  .notes {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }

  button {
    position: relative;
    cursor: default;
    forced-color-adjust: none;
  }

  .playable button {
    cursor: pointer;
  }

  /* The lane above a column is part of it. */
  .gravity [role='row']:first-child button::before {
    content: '';
    position: absolute;
    inset: -100% 0 100%;
  }

  button:focus-visible {
    border-radius: 50%;
    outline: 3px solid #ffffff;
    outline-offset: -2px;
    box-shadow: 0 0 0 4px #10194a;
  }

  .notes {
    top: 0;
    height: var(--lane);
    align-items: end;
    padding-bottom: calc(var(--cell) * 0.08);
  }

  .notes span {
    display: grid;
    grid-row: 1;
    place-items: center;
    height: calc(var(--cell) * 0.68);
    margin: 0 2%;
    padding: 0 calc(var(--cell) * 0.06);
    border: 2px solid transparent;
    border-radius: calc(var(--cell) * 0.16);
    font-size: max(min(10.5px, var(--cell) * 0.25), var(--cell) * 0.16);
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
  }

  .notes .best {
    border-color: currentColor;
  }
</style>
