<!-- What is going on in the room, and what the player can do about it. -->
<script lang="ts">
  import OpeningButtons from '../../game/OpeningButtons.svelte';
  import Prompt from '../../game/Prompt.svelte';
  import {
    colorsText,
    detail,
    headline,
    openingNews,
    resultOf,
    type Situation,
  } from '../../game/prompts';
  import { holder, otherColor, otherSeat, seated } from '../../game/seats';
  import { clockText, remaining } from '../../game/time';
  import type { OnlineRequest, RoomGame, RoomView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { occupant, shortName, type Send } from './situation';
  import { isStranded } from './time';

  interface Props {
    room: RoomView;
    game: RoomGame;
    situation: Situation;
    up: boolean;
    send: Send;
    onreview?: () => void;
    ontable?: () => void;
  }

  let { room, game, situation, up, send, onreview, ontable }: Props = $props();

  type Choice = [action: string, label: string, request: OnlineRequest, primary?: boolean];

  const { seat, pending } = $derived(room);
  const { step, offer } = $derived(room.state);
  const { outcome, toAct, board } = $derived(situation);
  const { rules } = $derived(board.variant);
  const opponent = $derived(seat ? occupant(room.state, otherSeat(seat)) : undefined);
  const name = $derived(shortName(opponent?.user.name ?? ''));
  const leaver = $derived(room.state.players.find(({ presence }) => presence.state === 'left'));
  const isGone = $derived(leaver !== undefined);
  /** A host who has left takes the server along, and there is nothing to come back to. */
  const isCutOff = $derived(!up && !isGone);
  const hasGivenUp = $derived(isCutOff && !outcome && isStranded(room));
  const grace = $derived.by(() => {
    const presence = opponent?.presence;
    if (outcome || presence?.state !== 'reconnecting') return null;
    return remaining(presence.grace, room.received);
  });
  const mayClaim = $derived(grace === 0);
  const mayAct = $derived(seat !== null && toAct === seat && !pending && !room.resigned);

  const urgent = $derived(grace !== null || (offer !== null && offer.by !== seat));
  /** A result and an opening have room of their own. */
  const needsRoom = $derived((grace !== null || offer !== null) && !outcome && !situation.prompt);

  function aboutTheGame(): string | null {
    if (outcome?.ending === 'abandonment' && outcome.winner) {
      const loser = holder(situation, otherColor(outcome.winner), rules);
      return t('online-abandoned', { name: loser.name });
    }
    if (leaver) return t('online-opponent-left', { name: shortName(leaver.user.name) });
    if (game.view.mustPass) return t('must-pass');
    const usual = detail(situation);
    if (usual || !seat) return usual ?? t('online-watching');
    // More steps than moves mean that this is not the room's first game, or not its first try.
    const played = situation.moves.length;
    if (played < 2 && step > played + 1)
      return colorsText(situation, room.extras.score.some(Boolean));
    if (played || !toAct) return openingNews(situation);
    const starter = seated(situation, toAct, rules);
    return starter.you ? t('online-starts-you') : t('online-starts', { name: starter.name });
  }

  const more = $derived.by(() => {
    if (isCutOff && room.resigned) return t('online-resigned-offline');
    if (hasGivenUp) return t('online-stranded');
    if (isCutOff) return t(seat && !outcome ? 'online-seat-kept' : 'online-line-down');
    if (mayClaim) return t('online-claim-now', { name });
    if (grace !== null) return t('online-claim-in', { name, time: clockText(grace) });
    if (!offer) return aboutTheGame();
    if (offer.by === seat) return t(`online-offered-${offer.kind}`);
    return t(`online-offer-${offer.kind}`, { name: seated(situation, offer.by, rules).name });
  });

  /** An offer that awaits the player's answer takes the place of the opening's buttons. */
  const mayChoose = $derived(
    mayAct && !isCutOff && !isGone && (!offer || offer.by === seat || grace !== null),
  );
  const choices = $derived.by((): Choice[] => {
    if (!seat || isCutOff || isGone) return [];
    const pass: Choice = ['pass', t('action-pass'), { type: 'move', step, action: 'pass' }];
    const turn = mayAct && game.view.mustPass ? [pass] : [];
    if (mayClaim) return [['claim', t('online-claim'), { type: 'claim' }, true], ...turn];
    if (outcome && room.extras.origin === 'tournament') return [];
    // Two players often want a rematch at once, so the other's offer changes nothing about the button.
    if (outcome && offer?.by !== seat) {
      return [
        [offer ? 'accept' : 'rematch', t('rematch'), { type: 'offer', kind: 'rematch' }, true],
      ];
    }
    if (!offer || grace !== null) return turn;
    const no: OnlineRequest = { type: 'answer', kind: offer.kind, accept: false };
    if (offer.by === seat) return [['withdraw', t('online-withdraw'), no], ...turn];
    return [
      ['accept', t('online-accept'), { ...no, accept: true }, true],
      ['decline', t('online-decline'), no],
    ];
  });
</script>

<div
  class={{ urgent, 'for-moves': needsRoom, offer: needsRoom && grace === null }}
  data-line={up ? 'up' : 'down'}
>
  <Prompt
    status={board.status}
    headline={isCutOff && !outcome
      ? t(hasGivenUp ? 'online-no-answer' : 'online-away')
      : headline(situation)}
    detail={more}
    result={resultOf(situation)}
    opening={situation.prompt?.opening}
  >
    {#if onreview && outcome && seat && situation.moves.length}
      <button class="button" data-action="review" onclick={onreview}>{t('review')}</button>
    {/if}
    {#if ontable && outcome}
      <button class="button primary" data-action="standings" onclick={ontable}>
        {t('tournament-to-table')}
      </button>
    {/if}
    {#each choices as [action, label, request, primary] (label)}
      <button
        class={['button', { primary }]}
        data-action={action}
        onclick={(event) => event.detail > 1 || send(request)}
      >
        {label}
      </button>
    {/each}
    {#if hasGivenUp && !ontable}
      <button class="button" data-action="give-up" onclick={() => send({ type: 'leave' })}>
        {t('online-leave')}
      </button>
    {/if}
    {#if mayChoose}
      <OpeningButtons
        game={game.view}
        onchoose={(action) => send({ type: 'move', step, action })}
      />
    {/if}
  </Prompt>
</div>

<style>
  .urgent :global([data-detail]) {
    color: var(--warn);
    font-weight: 800;
    hyphens: auto;
  }

  /* On a small phone it takes the room of the moves, so that the board stays put. */
  @container screen (aspect-ratio <= 1.1) and (width < 36rem) and (height < 42rem) {
    .for-moves {
      display: grid;
      min-height: calc(52px + var(--target));
    }

    .offer {
      --least: 100%;
    }

    .offer :global(.row) {
      flex: 1;
    }
  }
</style>
