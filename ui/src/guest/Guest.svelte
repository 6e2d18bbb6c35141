<!-- The page on which a friend plays from a link. The room's code is after the link's `#`. -->
<script lang="ts">
  import Feedback from '../components/Feedback.svelte';
  import type { OnlineRequest } from '../generated/types';
  import { readCode } from '../online/code';
  import Room from '../online/room/Room.svelte';
  import { followAppearance } from '../shell/appearance.svelte';
  import { keepFocus } from '../shell/focus';
  import Logo from '../shell/Logo.svelte';
  import Door from './Door.svelte';
  import { Visit } from './visit.svelte';

  const visit = new Visit();
  let invitation = $state<string | null>(null);
  let hasLeft = $state(false);
  const room = $derived(visit.room);
  const game = $derived(room?.state.game);

  followAppearance(() => ({ theme: 'system', highContrast: false, textSize: 100 }));

  function followLink(): void {
    invitation = readCode(location.hash.slice(1));
    hasLeft = false;
    const { name, code } = visit.memory;
    if (code && code === (invitation ?? code)) enter(name, code);
    else visit.stepOut();
  }

  function enter(name: string, code: string): void {
    history.replaceState(null, '', `#${code}`);
    visit.enter(name, code);
  }

  function send(request: OnlineRequest): boolean {
    if (request.type === 'leave') {
      history.replaceState(null, '', location.pathname);
      [invitation, hasLeft] = [null, true];
    }
    return visit.send(request);
  }

  followLink();
</script>

<svelte:window onhashchange={followLink} />

<div class="page" {@attach keepFocus}>
  <main tabindex="-1">
    {#if room && game}
      <Room {room} {game} up={visit.up} {send}>
        {#snippet before()}<span class="logo"><Logo size={32} /></span>{/snippet}
      </Room>
    {:else}
      <Door {visit} {invitation} {hasLeft} onenter={enter} />
    {/if}
  </main>
  <Feedback />
</div>

<style>
  .page {
    height: 100%;
    padding: var(--inset-top) var(--inset-right) var(--inset-bottom) var(--inset-left);
  }

  main {
    container: screen / size;
    position: relative;
    height: 100%;
    overflow: hidden auto;
  }

  .logo {
    display: flex;
    padding-inline: var(--space-1);
  }
</style>
