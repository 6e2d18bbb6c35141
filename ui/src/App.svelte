<script lang="ts">
  import { untrack } from 'svelte';
  import BrowserNotices from './browser/BrowserNotices.svelte';
  import StorageTrouble from './browser/StorageTrouble.svelte';
  import { followFocus } from './coach/focus.svelte';
  import Feedback from './components/Feedback.svelte';
  import { isBrowser, onBack, vibrate } from './gateway';
  import type { Attention } from './generated/types';
  import { setLanguage, t } from './i18n/messages.svelte';
  import OnlineBanner from './online/OnlineBanner.svelte';
  import { reportCorrections } from './online/tournament/corrections.svelte';
  import { followAppearance } from './shell/appearance.svelte';
  import { keepFocus, startAtTop } from './shell/focus';
  import Navigation from './shell/Navigation.svelte';
  import Notices from './shell/Notices.svelte';
  import NotSaved from './shell/NotSaved.svelte';
  import { SCREENS } from './shell/screens';
  import Sheets from './shell/Sheets.svelte';
  import { onPaste, onShortcut } from './shell/shortcuts';
  import { app } from './state/app.svelte';
  import { feedback } from './state/feedback.svelte';
  import { navigation, type Screen } from './state/navigation.svelte';
  import { followStudyFocus } from './study/open.svelte';

  const settings = $derived(app.snapshot.settings);
  const online = $derived(app.snapshot.online);
  const language = $derived(settings.language);
  const screen = $derived(navigation.screen);
  const View = $derived(SCREENS[screen].view);
  const besideBoard = $derived.by(() => {
    const { game } = app.snapshot;
    if (screen === 'game') return Boolean(game);
    if (screen === 'study') return true;
    if (screen === 'online') return Boolean(online.room?.state.game);
    return screen === 'lesson' || screen === 'review' || screen === 'puzzle';
  });

  followAppearance(() => settings);
  $effect(() => void setLanguage(language));
  $effect(() => {
    feedback.sound = settings.sound;
    feedback.vibrate = settings.haptics ? vibrate : null;
  });

  function goBack(): void {
    const dialog = document.querySelector('dialog[open]');
    if (dialog) dialog.dispatchEvent(new Event('cancel'));
    else navigation.back();
  }
  const canGoBack = $derived(navigation.canGoBack);
  $effect(() => (canGoBack ? onBack(goBack) : undefined));

  /** Goes to `screen` whenever a game with a new id is there. */
  function followGame(screen: Screen, read: () => string | undefined): void {
    const id = $derived(read());
    let seen = untrack(read);
    $effect(() => {
      if (id && id !== seen) untrack(() => navigation.go(screen));
      seen = id;
    });
  }

  // A game can arrive unasked: a dropped file, a second launch, or an opponent who joins.
  followGame('game', () => app.snapshot.game?.id);
  followGame('game', () => String(app.snapshot.opened));
  followGame('study', () => String(app.snapshot.study.opened));
  followGame('online', () => {
    const { room } = app.snapshot.online;
    return room?.seat ? room.state.game?.record.id : undefined;
  });

  let visibility = $state<DocumentVisibilityState>('visible');
  let focused = $state(true);
  const attention = $derived.by((): Attention => {
    if (screen !== 'game' || visibility === 'hidden') return 'away';
    return focused ? 'watching' : 'glancing';
  });
  $effect(() => {
    const wanted = { attention };
    untrack(() => void app.run('attend', wanted));
  });

  followFocus(() => visibility !== 'hidden');
  followStudyFocus();
  reportCorrections(() => online.tournament);

  $effect(() => {
    void screen;
    startAtTop();
  });
</script>

<svelte:window
  onkeydown={onShortcut}
  onfocus={() => (focused = true)}
  onblur={() => (focused = false)}
/>
<svelte:document bind:visibilityState={visibility} onpaste={onPaste} />

<div class="app" {@attach keepFocus}>
  <Navigation {besideBoard} />
  <div class="screen">
    {#if isBrowser}<StorageTrouble />{:else}<NotSaved />{/if}
    <OnlineBanner
      room={online.room}
      tournament={online.tournament}
      up={online.up}
      isHere={screen === 'online'}
      ongo={() => navigation.go('online')}
    />
    <!-- A screen reader names a landmark only when the focus comes to a new one. -->
    {#key screen}
      <main tabindex="-1" data-screen={screen} aria-label={t(`screen-${screen}`)}>
        <View />
      </main>
    {/key}
  </div>
  <Feedback>
    {#if isBrowser}<BrowserNotices />{/if}
    <Notices />
  </Feedback>
  <Sheets />
</div>

<style>
  .app {
    display: grid;
    grid-template:
      'rail screen' minmax(0, 1fr)
      'bar bar' auto / auto minmax(0, 1fr);
    height: 100%;
    padding: var(--inset-top) var(--inset-right) var(--inset-bottom) var(--inset-left);
  }

  .screen {
    display: flex;
    flex-direction: column;
    grid-area: screen;
  }

  main {
    container: screen / size;
    position: relative;
    flex: 1;
    overflow: hidden auto;
  }
</style>
