import type { Cell } from '../generated/types';

/** The cell that waits for a second tap on the screen's one board, for the words beside it. */
export const finger = $state<{ cell: Cell | null; offers: boolean }>({ cell: null, offers: false });
