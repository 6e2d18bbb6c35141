// What the players have done, as the move list and the narration tell it.
import type { Action, Color, Opening, Seat } from '../generated/types';
import { actionText } from '../i18n/words';
import { otherSeat } from './seats';

/** An action, or what taking a colour came to for a player who already held one. */
export type Deed = Action | `${'keep' | 'swap'}-${Color}`;

/** One for each of `moves`. Under Swap2 nobody has a colour to keep before the choice. */
export function deedsOf(
  moves: readonly { action: Action; seat: Seat }[],
  opening: Opening,
): Deed[] {
  let first = moves[0]?.seat;
  return moves.map(({ action, seat }) => {
    if (opening === 'swap2' || !action.startsWith('take-')) return action;
    const [color, before] = [action === 'take-first' ? 'first' : 'second', first];
    first = color === 'first' ? seat : otherSeat(seat);
    return `${first === before ? 'keep' : 'swap'}-${color}`;
  });
}

/** A deed other than a stone, told as done so that it cannot be taken for a button. */
export function deedText(deed: Deed, name?: string): string {
  return actionText(deed, name ? 'did' : 'done', name);
}
