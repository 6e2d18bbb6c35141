// What the Library says of a game. `vocabulary.ts` lists the same words for the search.
import type { Color, Seat, Summary } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, dateText, versusText } from '../i18n/words';
import { opponentName } from '../opponents/opponents';

type Result = 'won' | 'lost' | 'decided' | 'drawn' | 'unfinished';

function seatOf({ first }: Summary, color: Color): Seat {
  return (color === 'first') === (first === 'one') ? 'one' : 'two';
}

/** The player's seat. Side by side, and in a game from a file, there is none. */
function ownSeat({ own: [one, two] }: Summary): Seat | null {
  if (one === two) return null;
  return one ? 'one' : 'two';
}

function nameOf(game: Summary, seat: Seat): string {
  const player = game.players[seat === 'one' ? 0 : 1];
  if (player.name) return player.name;
  if (player.kind === 'computer') return opponentName(player.level);
  if (player.kind === 'remote') return t('message-friend');
  if (seat === ownSeat(game)) return t('player-you');
  return colorName(seat === game.first ? 'first' : 'second', game.variant.rules);
}

export function playersText(game: Summary): string {
  return versusText(nameOf(game, 'one'), nameOf(game, 'two'), game.variant.rules);
}

export function titleOf(game: Summary): string {
  return game.title || playersText(game);
}

/** The level of each computer that plays. */
export function levelsOf({ players }: Summary): number[] {
  return players.flatMap((player) => (player.kind === 'computer' ? [player.level] : []));
}

export function resultOf(game: Summary): Result {
  if (!game.outcome) return 'unfinished';
  if (!game.outcome.winner) return 'drawn';
  const own = ownSeat(game);
  if (!own) return 'decided';
  return own === seatOf(game, game.outcome.winner) ? 'won' : 'lost';
}

export function resultText(game: Summary): string {
  const winner = game.outcome?.winner;
  return t(`tile-${resultOf(game)}`, winner ? { name: nameOf(game, seatOf(game, winner)) } : {});
}

/** Enough to tell a game from others between the same players. */
export function fullTitle(game: Summary): string {
  return [titleOf(game), resultText(game), dateText(game.updated)].join(' · ');
}
