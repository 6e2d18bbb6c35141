<!--
  The board of a game, with what its rules have to show: an opening's zone, the offered fifth moves,
  the twin of one that is refused, and lines that do not win.
-->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Board from '../board/Board.svelte';
  import type { Cell, GameView } from '../generated/types';
  import { idleLineMarks, offerMarks, twinMarks } from './rule-marks';

  interface Props extends Omit<ComponentProps<typeof Board>, 'view' | 'zone' | 'offering'> {
    /** A whole `GameView`, or as much of one as an earlier position has. */
    game: Pick<GameView, 'board' | 'prompt' | 'blockedLines'> & Partial<Pick<GameView, 'refusals'>>;
  }

  let { game, marks = [], onpick, ...rest }: Props = $props();

  const { board, prompt } = $derived(game);
  /** The last cell that was picked in this position. */
  let picked = $derived<Cell | null>(prompt && null);
  const refusal = $derived(game.refusals?.cells.find(([cell]) => cell === picked)?.[1]);
  const allMarks = $derived([
    ...idleLineMarks(board, game.blockedLines),
    ...marks,
    ...offerMarks(prompt),
    ...twinMarks(refusal),
  ]);

  function pick(cell: Cell, repeated: boolean): Promise<boolean> | boolean {
    picked = cell;
    return onpick(cell, repeated);
  }
</script>

<Board
  {...rest}
  view={board}
  zone={prompt?.zone}
  offering={prompt?.task === 'offer'}
  marks={allMarks}
  onpick={pick}
/>
