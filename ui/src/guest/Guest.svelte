<!--
  The page on which a friend plays from a link. The code of the room or the tournament is after the
  link's `#`, and `?projector` before that shows a tournament to a hall.
-->
<script lang="ts">
  import Feedback from '../components/Feedback.svelte';
  import { RULE_SETS, type OnlineRequest } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { readCode } from '../online/code';
  import Hall from '../online/lobby/Hall.svelte';
  import Waiting from '../online/lobby/Waiting.svelte';
  import OnlineBanner from '../online/OnlineBanner.svelte';
  import Room from '../online/room/Room.svelte';
  import { reportCorrections } from '../online/tournament/corrections.svelte';
  import Projector from '../online/tournament/Projector.svelte';
  import { showsBoard, tournamentPlace } from '../online/tournament/place.svelte';
  import Tournament from '../online/tournament/Tournament.svelte';
  import { followAppearance } from '../shell/appearance.svelte';
  import { keepFocus, startAtTop } from '../shell/focus';
  import Logo from '../shell/Logo.svelte';
  import Page from '../shell/Page.svelte';
  import Door from './Door.svelte';
  import { linkTo } from './links';
  import { Visit } from './visit.svelte';

  const USUAL = {
    game: 'four',
    four: { variant: RULE_SETS.four.usual, opening: 'free' },
    five: { variant: RULE_SETS.freestyle.usual, opening: 'free' },
  } as const;

  const isProjector = location.search === '?projector';
  const visit = new Visit(isProjector);
  const { room, tournament, lobby, up } = $derived(visit);
  const game = $derived(room?.state.game);
  const showsGame = $derived(showsBoard(room, tournament));
  const code = $derived(tournament?.state.code ?? room?.state.code);
  const links = $derived(code ? [linkTo(code)] : []);

  followAppearance(() => ({ theme: 'system', highContrast: false, textSize: 100 }));
  reportCorrections(() => tournament);

  const stage = $derived([showsGame, tournament, room, lobby].findIndex(Boolean));
  $effect(() => {
    if (stage >= 0) startAtTop();
  });

  const send = (request: OnlineRequest): boolean => visit.send(request);

  /** The phone's Back then leads to the board, and not off the page while a clock runs. */
  function showTable(gameId: string): void {
    if (history.state !== 'table') history.pushState('table', '');
    tournamentPlace.leftGame = gameId;
  }

  const followLink = (): void => visit.arrive(readCode(location.hash.slice(1)));
  followLink();
</script>

<svelte:window onhashchange={followLink} onpopstate={() => (tournamentPlace.leftGame = null)} />

{#snippet before()}<span class="logo"><Logo size={32} /></span>{/snippet}

<div class="page" {@attach keepFocus}>
  {#if !isProjector}<OnlineBanner {room} {tournament} {up} />{/if}
  <main tabindex="-1">
    {#if tournament && isProjector}
      <Projector view={tournament} {links} {up} />
    {:else if room && game && showsGame}
      {#key room.state.code}
        <Room
          {room}
          {game}
          {up}
          {send}
          {before}
          muted={visit.memory.muted}
          onmute={(muted) => visit.keep({ muted })}
          ontable={tournament ? () => showTable(game.record.id) : undefined}
        />
      {/key}
    {:else if tournament}
      <Tournament
        view={tournament}
        {room}
        {links}
        {up}
        {send}
        {before}
        onexport={() => send({ type: 'tournament-csv' })}
      />
    {:else if room}
      <Waiting {room} {links} {up} {send} {before} />
    {:else if lobby}
      <Page title={t('screen-online')} {before}>
        <div class="card row" data-user="guest">
          <strong>{t('online-as-guest', { name: visit.memory.name })}</strong>
          <span class="muted small" role="status">{up ? '' : t('online-away')}</span>
          <button class="button quiet" data-action="disconnect" onclick={() => visit.disconnect()}>
            {t('online-disconnect')}
          </button>
        </div>
        <Hall rooms={lobby.rooms} usual={USUAL} ask={(request) => visit.ask(request)} />
      </Page>
    {:else}
      <Door {visit} />
    {/if}
  </main>
  <Feedback />
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: var(--inset-top) var(--inset-right) var(--inset-bottom) var(--inset-left);
  }

  main {
    container: screen / size;
    position: relative;
    flex: 1;
    overflow: hidden auto;
  }

  .logo {
    display: flex;
    padding-inline: var(--space-1);
  }

  .card {
    padding-block: var(--space-1);
  }

  strong {
    flex: 1 1 8rem;
    min-width: 0;
  }
</style>
