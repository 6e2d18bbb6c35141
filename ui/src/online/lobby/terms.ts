import {
  RULE_SETS,
  type Family,
  type OnlineRequest,
  type Opening,
  type RoomOptions,
  type Variant,
} from '../../generated/types';

/** Sends a request, and gives back what went wrong. */
export type Ask = (request: OnlineRequest) => Promise<string | null>;

/** What the form for a new room starts from. */
export interface Usual extends Record<Family, { variant: Variant; opening: Opening }> {
  game: Family;
}

/** Everyone who taps the same button asks for the same terms, and so can be paired. */
export function pairingTerms(game: Family): RoomOptions {
  return {
    title: '',
    description: '',
    variant: RULE_SETS[game === 'four' ? 'four' : 'freestyle'].usual,
    opening: 'free',
    starter: 'random',
    clock: { initial: game === 'four' ? 300 : 600, increment: 5 },
    listed: false,
  };
}
