import type { Cell } from '../generated/types';

/** What picking a cell does: it is played, offered as a fifth move, or pointed out to the coach. */
type Purpose = 'play' | 'offer' | 'point';

/** The cell that waits for a second tap on the screen's one board, for the words beside it. */
export const finger = $state<{ cell: Cell | null; purpose: Purpose }>({
  cell: null,
  purpose: 'play',
});
