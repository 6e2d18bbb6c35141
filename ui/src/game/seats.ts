import type { Color, Outcome, Player, RuleSet, Seat } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, isYou, playerName, versusText } from '../i18n/words';

export const SEATS: readonly Seat[] = ['one', 'two'];

export function otherSeat(seat: Seat): Seat {
  return seat === 'one' ? 'two' : 'one';
}

export function otherColor(color: Color): Color {
  return color === 'first' ? 'second' : 'first';
}

/** Who plays, and which of them holds the first colour. */
export interface Seating {
  players: [Player, Player];
  first: Seat;
}

export interface Seated {
  seat: Seat;
  index: 0 | 1;
  player: Player;
  color: Color;
  /** Two people without names go by their colours here. */
  name: string;
  /** A name that stays the same when the colours change. */
  label: string;
  /** Whether to say "you" rather than the name. */
  you: boolean;
}

/** `settled` is false while an opening has yet to hand out the colours. */
export function seated(seating: Seating, seat: Seat, rules: RuleSet, settled = true): Seated {
  const index = seat === 'one' ? 0 : 1;
  const [player, opponent] = [seating.players[index], seating.players[index ? 0 : 1]];
  const color = seat === seating.first ? 'first' : 'second';
  const label = playerName(player, opponent, t('player-number', { number: index + 1 }));
  const name = settled ? playerName(player, opponent, colorName(color, rules)) : label;
  return { seat, index, player, color, name, label, you: isYou(player, opponent) };
}

export function labelsOf(seating: Seating, rules: RuleSet): Record<Seat, string> {
  return { one: seated(seating, 'one', rules).label, two: seated(seating, 'two', rules).label };
}

export function holder(seating: Seating, color: Color, rules: RuleSet): Seated {
  const seat = (color === 'first') === (seating.first === 'one') ? 'one' : 'two';
  return seated(seating, seat, rules);
}

export function resultText(seating: Seating, { winner }: Outcome, rules: RuleSet): string {
  if (!winner) return t('result-draw');
  const { name, you } = holder(seating, winner, rules);
  return you ? t('result-you-win') : t('result-win', { name });
}

export function matchText(seating: Seating, rules: RuleSet): string {
  const [one = '', two = ''] = SEATS.map((seat) => {
    const { name, player } = seated(seating, seat, rules);
    return player.kind === 'computer' ? t('player-at-level', { name, level: player.level }) : name;
  });
  return versusText(one, two, rules);
}
