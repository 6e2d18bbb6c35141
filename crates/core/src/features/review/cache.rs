//! Finished reviews on the disk. One that cannot be read is no loss: it is made again.

use inarow_coach::{Review, ReviewKey};
use inarow_rules::Game;
use serde::{Deserialize, Serialize};

use crate::{error::Ready, store::Store, stored::Stored};

#[derive(Serialize, Deserialize)]
struct Cached {
    review: Review,
}

impl Stored for Cached {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 4 << 20;
    const IS_CACHE: bool = true;
}

fn file_of(key: &ReviewKey) -> String {
    format!("reviews/{key}.json")
}

pub(super) fn read(store: &mut Store, game: &Game) -> Ready<Option<Review>> {
    let cached = store.get::<Cached>(&file_of(&ReviewKey::of(game)))?.found();
    Ok(cached.map(|cached| cached.review).filter(|review| fits(review, game)))
}

pub(super) fn write(store: &mut Store, review: &Review) {
    store.put(&file_of(&review.key), &Cached { review: review.clone() });
}

/// Whether a cached review is one of `game`, so that its indices can be trusted.
fn fits(review: &Review, game: &Game) -> bool {
    let moves = review.moves.iter().map(|verdict| (verdict.index, verdict.action));
    let in_range = |index: Option<usize>| index.is_none_or(|index| index < review.moves.len());
    moves.eq(game.actions().iter().copied().enumerate())
        && in_range(review.lead)
        && in_range(review.turning_point)
}
