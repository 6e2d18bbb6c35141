import Globe from '@lucide/svelte/icons/globe';
import Grid from '@lucide/svelte/icons/grid-3x3';
import House from '@lucide/svelte/icons/house';
import Library from '@lucide/svelte/icons/library-big';
import Settings from '@lucide/svelte/icons/settings';
import Target from '@lucide/svelte/icons/target';
import User from '@lucide/svelte/icons/user-round';
import type { Component } from 'svelte';
import PracticeScreen from '../coach/PracticeScreen.svelte';
import PuzzleScreen from '../coach/PuzzleScreen.svelte';
import ReviewScreen from '../coach/ReviewScreen.svelte';
import GameScreen from '../game/GameScreen.svelte';
import HomeScreen from '../home/HomeScreen.svelte';
import LibraryScreen from '../library/LibraryScreen.svelte';
import MeScreen from '../me/MeScreen.svelte';
import OnlineScreen from '../online/OnlineScreen.svelte';
import SettingsScreen from '../settings/SettingsScreen.svelte';
import type { Screen } from '../state/navigation.svelte';

/** Every screen. Those with an icon are in the navigation, in this order. */
export const SCREENS: Record<Screen, { view: Component; icon?: Component }> = {
  home: { view: HomeScreen, icon: House },
  game: { view: GameScreen, icon: Grid },
  online: { view: OnlineScreen, icon: Globe },
  practice: { view: PracticeScreen, icon: Target },
  puzzle: { view: PuzzleScreen },
  review: { view: ReviewScreen },
  library: { view: LibraryScreen, icon: Library },
  me: { view: MeScreen, icon: User },
  settings: { view: SettingsScreen, icon: Settings },
};
