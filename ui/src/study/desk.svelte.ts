import type { Action, Color, ExplorerQuery, GameId, MarkKind, Stone } from '../generated/types';

export type Tab = 'tree' | 'notes' | 'engine' | 'explorer';

/** What a tap on the board does. */
type Tool = 'move' | MarkKind;

/** The explorer as it stood at a place in a study. */
export interface Origin {
  id: GameId;
  path: Action[];
  query: ExplorerQuery;
  scrolled: number;
}

/** How the player has arranged the study board. It outlasts the screen. */
class Desk {
  tab = $state<Tab>('notes');
  tool = $state<Tool>('move');
  /** The text of the next label. Without one, labels run through the alphabet. */
  label = $state('');
  showsNumbers = $state(true);
  /** The collection that the explorer is limited to. */
  collection = $state<GameId | null>(null);
  /** Where Back leads from a game or a study that the explorer opened. */
  origin = $state.raw<Origin | null>(null);
  isSettingUp = $state(false);
  /** A position that was left half entered, and the place in a study that it began from. */
  unfinished: { from: string; stones: Stone[]; turn: Color } | null = null;
  diagram = $state({ restartNumbers: false, crop: false, coordinates: true });
}

export const desk = new Desk();
