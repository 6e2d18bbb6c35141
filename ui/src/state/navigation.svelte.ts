import type { BoardView, Family, GameId, RuleSet } from '../generated/types';

export type Screen =
  | 'home'
  | 'game'
  | 'online'
  | 'practice'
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
  | { kind: 'rules'; rules: RuleSet }
  | { kind: 'keys' }
  | { kind: 'save' }
  | { kind: 'open' }
  | { kind: 'rename'; id: GameId; title: string }
  | { kind: 'export'; id: GameId; board: BoardView };

const REMEMBERED_SCREENS = 20;

class Navigation {
  screen = $state<Screen>('home');
  sheet = $state.raw<Sheet | null>(null);
  /** The game that a new room offers first. */
  onlineGame: Family = 'four';
  #behind = $state.raw<Screen[]>([]);

  get canGoBack(): boolean {
    return this.sheet !== null || this.#behind.length > 0;
  }

  start(screen: Screen): void {
    this.screen = screen;
  }

  go(screen: Screen): void {
    this.sheet = null;
    if (screen === this.screen) return;
    this.#behind = [...this.#behind, this.screen].slice(-REMEMBERED_SCREENS);
    this.screen = screen;
  }

  back(): void {
    this.screen = this.#behind.at(-1) ?? 'home';
    this.#behind = this.#behind.slice(0, -1);
  }

  close(): void {
    this.sheet = null;
  }
}

export const navigation = new Navigation();
