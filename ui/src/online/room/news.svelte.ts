import { untrack } from 'svelte';
import { otherSeat, SEATS } from '../../game/seats';
import type { RoomView } from '../../generated/types';
import { t } from '../../i18n/messages.svelte';
import { feedback } from '../../state/feedback.svelte';
import { PHRASES } from '../words';
import { occupant, shortName } from './situation';

interface Moment {
  room: RoomView;
  up: boolean;
  /** Whether the player has withdrawn their latest offer. */
  withdrawn: boolean;
  muted: boolean;
}

const PRESENCE = {
  present: 'online-opponent-back',
  reconnecting: 'online-opponent-away',
  left: 'online-opponent-left',
};

/** Announces offers, answers, phrases, and who comes and goes. Call it while mounting. */
export function reportNews(moment: () => Moment): void {
  let before = untrack(moment);
  $effect(() => {
    const now = moment();
    untrack(() => {
      tell(before, now);
      relay(before.room, now);
    });
    before = now;
  });
}

function tell(before: Moment, { room: { seat, state }, up, withdrawn }: Moment): void {
  const old = before.room.state;
  if (before.up && !up) feedback.announce(t('online-line-down'));
  for (const other of SEATS.filter((each) => each !== seat)) {
    const [was, is] = [occupant(old, other), occupant(state, other)];
    if (was && is && was.presence.state !== is.presence.state) {
      feedback.announce(t(PRESENCE[is.presence.state], { name: is.user.name }));
    }
  }
  const opponent = seat && occupant(state, otherSeat(seat));
  if (!opponent) return;
  const name = shortName(opponent.user.name);
  if (state.offer && state.offer.by !== seat && state.offer.kind !== old.offer?.kind) {
    feedback.announce(t(`online-offer-${state.offer.kind}`, { name }));
  }
  const nothingElse =
    state.step === old.step &&
    !state.game?.record.outcome === !old.game?.record.outcome &&
    opponent.presence.state !== 'left';
  if (old.offer?.by === seat && !state.offer && nothingElse && !withdrawn) {
    feedback.confirm(t('online-declined', { name }));
  }
}

function relay(before: RoomView, { room: { seat, state, extras }, muted }: Moment): void {
  const { said } = extras;
  if (!said || said.number === before.extras.said?.number || !PHRASES.includes(said.phrase)) return;
  if (muted && said.by !== seat) return;
  const name = shortName(occupant(state, said.by)?.user.name ?? '');
  feedback.confirm(t('phrase-said', { name, phrase: t(`phrase-${said.phrase}`) }));
}
