<!-- A game in a room, for a player or a spectator, in the app or on the guest page. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import type { Snippet } from 'svelte';
  import type { Mark } from '../../board/marks';
  import IconButton from '../../components/IconButton.svelte';
  import { moveNumbers } from '../../game/advice';
  import GameBoard from '../../game/GameBoard.svelte';
  import MoveList from '../../game/MoveList.svelte';
  import { narrateGame } from '../../game/narration.svelte';
  import Players from '../../game/Players.svelte';
  import { hasColors } from '../../game/prompts';
  import RuleButton from '../../game/RuleButton.svelte';
  import RulesDialog from '../../game/RulesDialog.svelte';
  import { labelsOf } from '../../game/seats';
  import Stage from '../../game/Stage.svelte';
  import type { Cell, OnlineRequest, RoomGame, RoomView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { explain, isCell, offeredCell } from '../../i18n/words';
  import { feedback } from '../../state/feedback.svelte';
  import { reportNews } from './news.svelte';
  import PlayerState from './PlayerState.svelte';
  import RoomActions from './RoomActions.svelte';
  import RoomPrompt from './RoomPrompt.svelte';
  import SayDialog from './SayDialog.svelte';
  import { aim, briefly, situationOf, type Send } from './situation';

  interface Props {
    room: RoomView;
    game: RoomGame;
    /** Whether the line to the server is up. */
    up: boolean;
    hosting?: boolean;
    numbered?: boolean;
    send: Send;
    /** Tools at either end of the top bar. */
    before: Snippet;
    after?: Snippet;
    /** Offered to a player once the game is over. */
    onreview?: () => void;
    /** Leads to the table of the room's tournament, in the place of leaving. */
    ontable?: () => void;
    /** Whether the phrases of others are hidden. */
    muted: boolean;
    onmute: (muted: boolean) => void;
  }

  let {
    room,
    game,
    up,
    hosting = false,
    numbered = false,
    send,
    before,
    after,
    onreview,
    ontable,
    muted,
    onmute,
  }: Props = $props();

  const { seat, pending } = $derived(room);
  const { step, spectators, options } = $derived(room.state);
  const rules = $derived(game.view.board.variant.rules);
  const situation = $derived(situationOf(game, seat));

  const position = $derived(game.view.board);
  const mayAct = $derived(seat !== null && game.view.toAct === seat && !pending && !room.resigned);
  const view = $derived(mayAct ? position : { ...position, legal: [] });
  const marks = $derived.by((): Mark[] => {
    const cell = pending && (isCell(pending) ? pending : offeredCell(pending));
    return cell ? [{ kind: 'ghost', cell, color: position.turn }] : [];
  });
  const numbers = $derived(numbered ? moveNumbers(game.record.actions) : null);

  const names = $derived(labelsOf(situation, rules));

  let showsRules = $state(false);
  let showsPhrases = $state(false);
  let withdrawn = false;

  narrateGame(() => situation);
  reportNews(() => ({ room, up, withdrawn, muted }));

  function request(message: OnlineRequest): ReturnType<Send> {
    if (message.type === 'offer' || message.type === 'answer') withdrawn = message.type !== 'offer';
    return send(message);
  }

  function refuse(text: string): false {
    feedback.refuse(text);
    return false;
  }

  function pick(cell: Cell, repeated: boolean): ReturnType<Send> {
    // A double click is one move.
    if (pending || (repeated && !mayAct)) return true;
    if (!mayAct && game.view.toAct)
      return refuse(t(seat ? 'online-error-not-your-turn' : 'online-watching'));
    const action = aim(game.view, cell);
    return typeof action === 'string'
      ? send({ type: 'move', step, action })
      : refuse(explain(action));
  }
</script>

<Stage view={position}>
  {#snippet tools()}
    {@render before()}
    <RuleButton
      variant={options.variant}
      opening={options.opening}
      onclick={() => (showsRules = true)}
    />
    {#if spectators}
      {const label = $derived(t('online-spectators', { count: spectators }))}
      <span class="badge tone-plain" role="img" aria-label={label} title={label} data-spectators>
        <Eye size={16} />
        {spectators}
      </span>
    {/if}
    {#if room.shared.includes('phrases')}
      <IconButton
        action="say"
        label={t('phrases-title')}
        icon={MessageCircle}
        onclick={() => (showsPhrases = true)}
      />
    {/if}
    {@render after?.()}
  {/snippet}
  {#snippet players()}
    <Players
      seating={situation}
      {rules}
      toAct={game.view.toAct}
      settled={hasColors(game.view)}
      wins={room.extras.origin !== 'tournament' && room.extras.score.some(Boolean)
        ? room.extras.score
        : null}
    >
      {#snippet detail(who)}<PlayerState {room} {game} {who} />{/snippet}
    </Players>
  {/snippet}
  {#snippet board()}
    <GameBoard game={{ ...game.view, board: view }} onpick={pick} {marks} {numbers} />
  {/snippet}
  {#snippet prompt()}<RoomPrompt
      {room}
      {game}
      situation={briefly(situation)}
      {up}
      {onreview}
      {ontable}
      send={request}
    />{/snippet}
  {#snippet details()}
    <!-- An empty list tells the reader to move. -->
    <div class={{ unseen: !situation.moves.length && !mayAct }}>
      <MoveList
        opening={situation.opening}
        named={situation.openingName}
        moves={situation.moves}
        {rules}
        {names}
      />
    </div>
  {/snippet}
  {#snippet actions()}<RoomActions
      {room}
      {situation}
      {up}
      {hosting}
      {ontable}
      send={request}
    />{/snippet}
</Stage>

{#if showsRules}
  <RulesDialog {rules} opening={options.opening} onclose={() => (showsRules = false)} />
{:else if showsPhrases}
  <SayDialog
    onsay={seat ? (phrase) => send({ type: 'say', phrase }) : undefined}
    {muted}
    {onmute}
    onclose={() => (showsPhrases = false)}
  />
{/if}

<style>
  div {
    display: contents;
  }

  .unseen {
    visibility: hidden;
  }

  @container screen (aspect-ratio <= 1.1) and (width < 36rem) and (height < 42rem) {
    :global(.stage:has(.for-moves)) div {
      display: none;
    }
  }
</style>
