import type { BoardView, Family, GameId, Opening, RuleSet } from '../generated/types';

export type Screen =
  | 'home'
  | 'game'
  | 'online'
  | 'practice'
  | 'lesson'
  | 'puzzle'
  | 'library'
  | 'studies'
  | 'study'
  | 'review'
  | 'me'
  | 'settings';

export type Opponent = 'computer' | 'person';

/** A dialog that can be opened from more than one screen. */
export type Sheet =
  | { kind: 'menu' }
  | { kind: 'new-game'; game: Family; opponent: Opponent; level?: number; ask?: boolean }
  | { kind: 'rules'; rules: RuleSet; opening?: Opening }
  | { kind: 'keys' }
  | { kind: 'report' }
  | { kind: 'save' }
  | { kind: 'open' }
  | { kind: 'invite' | 'paste-link' | 'send-link' | 'show-link' | 'share-position' }
  | { kind: 'rename'; id: GameId; title: string }
  | { kind: 'export'; id: GameId; board: BoardView };

/** A screen and the way that led to it. */
export interface Trail {
  screen: Screen;
  behind: Screen[];
  /** How many screens came before, of which `behind` holds the latest. */
  depth: number;
}

const REMEMBERED_SCREENS = 20;

class Navigation {
  screen = $state<Screen>('home');
  sheet = $state.raw<Sheet | null>(null);
  /** The game that a new room offers first. */
  onlineGame: Family = 'four';
  /** Ends a mode that covers its screen, such as the position editor. Back does that first. */
  leaveMode = $state.raw<(() => unknown) | null>(null);
  #behind = $state.raw<Screen[]>([]);
  #depth = $state(0);

  get trail(): Trail {
    return { screen: this.screen, behind: this.#behind, depth: this.#depth };
  }

  /** Goes where the browser's history says. */
  restore({ screen, behind, depth }: Trail): void {
    [this.screen, this.#behind, this.#depth] = [screen, behind, depth];
  }

  get canGoBack(): boolean {
    return this.sheet !== null || this.leaveMode !== null || this.#behind.length > 0;
  }

  start(screen: Screen): void {
    this.screen = screen;
  }

  go(screen: Screen): void {
    this.sheet = null;
    if (screen === this.screen) return;
    this.#behind = [...this.#behind, this.screen].slice(-REMEMBERED_SCREENS);
    this.#depth += 1;
    this.screen = screen;
  }

  back(): void {
    if (this.leaveMode) return void this.leaveMode();
    this.screen = this.#behind.at(-1) ?? 'home';
    this.#behind = this.#behind.slice(0, -1);
    this.#depth = Math.max(0, this.#depth - 1);
  }

  close(): void {
    this.sheet = null;
  }
}

export const navigation = new Navigation();

/** Makes the component that is mounting a mode of its screen, which Back ends with `leave`. */
export function asMode(leave: () => unknown): void {
  $effect(() => {
    navigation.leaveMode = leave;
    return () => (navigation.leaveMode = null);
  });
}
