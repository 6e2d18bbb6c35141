//! What the coach remembers of reviews and banners.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use inarow_coach::ReviewKey;
use inarow_records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{error::Ready, store::Store, stored::Stored};

const FILE: &str = "coach.json";
const KEPT_DISMISSALS: usize = 64;
/// So many reviews fit a line of a backup, however many mistakes they hold.
const REVIEWS_IN_A_PART: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    reviewed: BTreeMap<GameId, Reviewed>,
    dismissed: Vec<Dismissal>,
}

impl Stored for Notes {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 8 << 20;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Reviewed {
    /// Tells a saved copy from another game.
    key: ReviewKey,
    /// The code of the reason for each of the player's own mistakes.
    mistakes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Dismissal {
    topic: String,
    at: Timestamp,
}

impl Notes {
    pub(super) fn read(store: &mut Store) -> Ready<Self> {
        Ok(store.get(FILE)?.found().unwrap_or_default())
    }

    /// The reviews, for a backup. Dismissals belong to the device.
    pub(super) fn parts(&self) -> Vec<Self> {
        let all: Vec<_> = self.reviewed.iter().map(|(&id, it)| (id, it.clone())).collect();
        let part =
            |some: &[_]| Self { reviewed: some.iter().cloned().collect(), ..Self::default() };
        all.chunks(REVIEWS_IN_A_PART).map(part).collect()
    }

    pub(super) fn merge(&mut self, store: &mut Store, mut other: Self) {
        other.reviewed.retain(|game, _| !self.reviewed.contains_key(game));
        if !other.reviewed.is_empty() {
            self.reviewed.append(&mut other.reviewed);
            store.put(FILE, self);
        }
    }

    pub(super) fn has_reviewed(&self, game: GameId) -> bool {
        self.reviewed.contains_key(&game)
    }

    /// Says whether it is news.
    pub(super) fn add_review(
        &mut self,
        store: &mut Store,
        game: GameId,
        key: ReviewKey,
        mistakes: Vec<String>,
    ) -> bool {
        let reviewed = Reviewed { key, mistakes };
        let is_news = self.reviewed.get(&game) != Some(&reviewed);
        if is_news {
            self.reviewed.insert(game, reviewed);
            store.put(FILE, self);
        }
        is_news
    }

    /// How many different games that `count` were reviewed, and each kind of mistake in them with
    /// its number, the commonest first.
    pub(super) fn mistakes(&self, count: impl Fn(GameId) -> bool) -> (usize, Vec<(String, usize)>) {
        let (mut seen, mut numbers) = (HashSet::new(), BTreeMap::<&str, usize>::new());
        let reviewed = self.reviewed.iter().filter(|&(&id, it)| count(id) && seen.insert(&it.key));
        for code in reviewed.flat_map(|(_, reviewed)| &reviewed.mistakes) {
            *numbers.entry(code).or_default() += 1;
        }
        let mut mistakes: Vec<_> =
            numbers.into_iter().map(|(code, n)| (code.to_owned(), n)).collect();
        mistakes.sort_by_key(|&(_, number)| Reverse(number));
        (seen.len(), mistakes)
    }

    /// When banners on `topic` were dismissed.
    pub(super) fn dismissals(&self, topic: &str) -> impl Iterator<Item = Timestamp> {
        self.dismissed.iter().filter(move |it| it.topic == topic).map(|it| it.at)
    }

    pub(super) fn dismiss(&mut self, store: &mut Store, topic: String, at: Timestamp) {
        self.dismissed.push(Dismissal { topic, at });
        self.dismissed.drain(..self.dismissed.len().saturating_sub(KEPT_DISMISSALS));
        store.put(FILE, self);
    }
}
