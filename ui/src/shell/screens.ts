import Globe from '@lucide/svelte/icons/globe';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Grid from '@lucide/svelte/icons/grid-3x3';
import Library from '@lucide/svelte/icons/library-big';
import Play from '@lucide/svelte/icons/play';
import Settings from '@lucide/svelte/icons/settings';
import User from '@lucide/svelte/icons/user-round';
import type { Component } from 'svelte';
import ReviewScreen from '../coach/ReviewScreen.svelte';
import GameScreen from '../game/GameScreen.svelte';
import HomeScreen from '../home/HomeScreen.svelte';
import LessonScreen from '../learn/LessonScreen.svelte';
import PracticeScreen from '../learn/PracticeScreen.svelte';
import LibraryScreen from '../library/LibraryScreen.svelte';
import MeScreen from '../me/MeScreen.svelte';
import OnlineScreen from '../online/OnlineScreen.svelte';
import PuzzleScreen from '../puzzles/PuzzleScreen.svelte';
import SettingsScreen from '../settings/SettingsScreen.svelte';
import type { Screen } from '../state/navigation.svelte';
import StudiesScreen from '../study/StudiesScreen.svelte';
import StudyScreen from '../study/StudyScreen.svelte';

/** Every screen, and the place that it belongs to if it is not one itself. */
export const SCREENS: Record<Screen, { view: Component; place?: Screen }> = {
  home: { view: HomeScreen },
  game: { view: GameScreen, place: 'home' },
  online: { view: OnlineScreen },
  practice: { view: PracticeScreen },
  lesson: { view: LessonScreen, place: 'practice' },
  puzzle: { view: PuzzleScreen, place: 'practice' },
  review: { view: ReviewScreen, place: 'practice' },
  library: { view: LibraryScreen },
  studies: { view: StudiesScreen, place: 'library' },
  study: { view: StudyScreen, place: 'library' },
  me: { view: MeScreen },
  settings: { view: SettingsScreen },
};

export interface Link {
  screen: Screen;
  icon: Component<{ size?: number }>;
}

/** The bar's links, in order. */
export const PLACES: readonly Link[] = [
  { screen: 'home', icon: Play },
  { screen: 'practice', icon: GraduationCap },
  { screen: 'online', icon: Globe },
  { screen: 'library', icon: Library },
  { screen: 'me', icon: User },
];

/** The links that only the menu and a large rail have. */
export const OTHERS: readonly Link[] = [
  { screen: 'game', icon: Grid },
  { screen: 'settings', icon: Settings },
];
