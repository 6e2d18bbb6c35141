import type { ReviewView } from '../generated/types';

/** The move that gets the diamond. A story that opens on a move of the loser's names no other. */
export function turningPointOf(review: Pick<ReviewView, 'story' | 'turningPoint'>): number | null {
  const first = review.story?.steps[0];
  switch (first?.point.code) {
    case 'decided':
    case 'turned':
    case 'overlooked':
      return first.index;
    default:
      return review.turningPoint;
  }
}
