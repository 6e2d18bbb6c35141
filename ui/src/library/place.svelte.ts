import type { Shelf } from '../generated/types';

/** Where the player is in the Library. It outlasts the screen, which comes back as it was left. */
class Place {
  shelf = $state<Shelf>('all');
  search = $state('');
  page = $state(0);
  scroll = 0;
  /** The date of the oldest game, from the last page that was shown. */
  since = $state<number | null>(null);

  /** Back to the newest of all the games. */
  reset(): void {
    [this.shelf, this.search, this.page, this.scroll] = ['all', '', 0, 0];
  }
}

export const place = new Place();
