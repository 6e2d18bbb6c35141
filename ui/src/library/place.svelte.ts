import type { Shelf } from '../generated/types';

/** Where the player is in the Library. It outlasts the screen, which comes back as it was left. */
class Place {
  shelf = $state<Shelf>('all');
  search = $state('');
  page = $state(0);
  scroll = 0;
  /** The date of the oldest game, from the last page that was shown. */
  since = $state<number | null>(null);
}

export const place = new Place();
