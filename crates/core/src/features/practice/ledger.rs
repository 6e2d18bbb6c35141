//! A file for each game with the player's first try at every rated puzzle. The rating is worked
//! out from those, so the files of two devices can be joined without losing anything.

use std::collections::{BTreeMap, BTreeSet};

use inarow_coach::{PuzzleId, PuzzleTheme, RatedPuzzle};
use inarow_records::Timestamp;
use inarow_rules::Family;
use serde::{Deserialize, Serialize};

use super::{attempt::FirstTry, standing::PuzzleStanding};
use crate::{context::Context, error::Ready, section::Section, store::Store, stored::Stored};

/// Three times the puzzles of a game, and as many as fit a line of a backup. The oldest go first.
const KEPT_TRIES: usize = 5_000;
/// About 27 years of daily puzzles.
const KEPT_DAYS: usize = 10_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ledger {
    pub(super) game: Family,
    pub(super) tries: BTreeMap<PuzzleId, Try>,
    /// The dates whose daily puzzle was solved, in days after 1 January 1970.
    pub(super) days: BTreeSet<u16>,
    pub(super) best_run: u32,
}

/// It repeats the puzzle's theme and rating, so that it still counts if the puzzles change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Try {
    pub(super) at: Timestamp,
    pub(super) result: FirstTry,
    pub(super) theme: PuzzleTheme,
    pub(super) rating: u16,
    /// At that try or any later one.
    pub(super) solved: bool,
}

impl Stored for Ledger {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 2 << 20;

    fn check(&self) -> Result<(), &'static str> {
        /// The digits of a puzzle's id.
        const ID_LENGTH: usize = 32;
        if self.tries.len() > KEPT_TRIES || self.days.len() > KEPT_DAYS {
            Err("it holds too much")
        } else if self.tries.keys().any(|id| id.to_string().len() != ID_LENGTH) {
            Err("a puzzle's id has the wrong length")
        } else {
            Ok(())
        }
    }
}

fn file(game: Family) -> &'static str {
    match game {
        Family::Four => "puzzles/four.json",
        Family::Five => "puzzles/five.json",
    }
}

impl Ledger {
    fn new(game: Family) -> Self {
        Self { game, tries: BTreeMap::new(), days: BTreeSet::new(), best_run: 0 }
    }

    /// Of two first tries at one puzzle, the earlier was the first.
    fn add(&mut self, id: PuzzleId, new: Try) {
        let held = self.tries.entry(id).or_insert(new);
        *held = Try { solved: held.solved || new.solved, ..new.min(*held) };
    }

    fn trim(&mut self) {
        while self.days.len() > KEPT_DAYS {
            self.days.pop_first();
        }
        if self.tries.len() > KEPT_TRIES {
            let mut tries: Vec<_> = std::mem::take(&mut self.tries).into_iter().collect();
            tries.sort_by_key(|(_, entry)| entry.at);
            self.tries = tries.into_iter().rev().take(KEPT_TRIES).collect();
        }
    }
}

/// Each game's ledger with what follows from it, once they have been read.
#[derive(Default)]
pub(crate) struct Ledgers(BTreeMap<Family, (Ledger, PuzzleStanding)>);

impl Section for Ledgers {
    const NAME: &'static str = "puzzles";
    type Part = Ledger;

    fn parts(&mut self, cx: &mut Context) -> Ready<Vec<Ledger>> {
        self.read(&mut cx.store)?;
        let ledgers = self.0.values().map(|(ledger, _)| ledger.clone());
        Ok(ledgers.filter(|ledger| *ledger != Ledger::new(ledger.game)).collect())
    }

    fn merge(&mut self, cx: &mut Context, other: Ledger) -> Ready {
        self.read(&mut cx.store)?;
        self.change(&mut cx.store, other.game, |ledger| {
            other.tries.into_iter().for_each(|(id, entry)| ledger.add(id, entry));
            ledger.days.extend(other.days);
            ledger.best_run = ledger.best_run.max(other.best_run);
        });
        Ok(())
    }
}

impl Ledgers {
    pub(super) fn is_read(&self) -> bool {
        self.0.len() == Family::ALL.len()
    }

    pub(super) fn read(&mut self, store: &mut Store) -> Ready {
        let mut unread = Family::ALL.to_vec();
        unread.retain(|game| !self.0.contains_key(game));
        store.prefetch::<Ledger>(unread.iter().copied().map(file))?;
        for game in unread {
            let stored = store.get(file(game))?.found();
            let ledger = stored.map_or(Ledger::new(game), |ledger| Ledger { game, ..ledger });
            let standing = PuzzleStanding::of(&ledger);
            self.0.insert(game, (ledger, standing));
        }
        Ok(())
    }

    pub(super) fn standings(&self) -> impl Iterator<Item = &PuzzleStanding> {
        self.0.values().map(|(_, standing)| standing)
    }

    pub(super) fn has_any(&self) -> bool {
        self.0.values().any(|(ledger, _)| !ledger.tries.is_empty() || ledger.best_run > 0)
    }

    /// This and the rest need [`Ledgers::read`] to be ready.
    pub(super) fn rating(&self, game: Family) -> i32 {
        self.0[&game].1.rating
    }

    pub(super) fn best_run(&self, game: Family) -> u32 {
        self.0[&game].0.best_run
    }

    /// 0 for a puzzle never tried, 1 for one not solved yet, and 2 for the rest.
    pub(super) fn wear(&self, game: Family, id: &PuzzleId) -> u8 {
        self.0[&game].0.tries.get(id).map_or(0, |entry| 1 + u8::from(entry.solved))
    }

    /// Notes a try, and gives the change to the rating if it was the first at that puzzle.
    pub(super) fn note_try(
        &mut self,
        cx: &mut Context,
        (id, puzzle): (&PuzzleId, &RatedPuzzle),
        result: FirstTry,
        solved: bool,
    ) -> Option<i32> {
        let game = puzzle.rules().family();
        let (before, is_first) = (self.rating(game), self.wear(game, id) == 0);
        self.change(&mut cx.store, game, |ledger| {
            // The tries stay in their order even if the clock is set back.
            let after_all = ledger.tries.values().map(|entry| entry.at.saturating_add(1));
            let at = after_all.fold(cx.now.date, Timestamp::max);
            let (theme, rating) = (puzzle.theme(), puzzle.rating());
            ledger.add(id.clone(), Try { at, result, theme, rating, solved });
        });
        is_first.then(|| self.rating(game) - before)
    }

    pub(super) fn note_daily(&mut self, store: &mut Store, game: Family, day: u16) {
        self.change(store, game, |ledger| _ = ledger.days.insert(day));
    }

    pub(super) fn note_run(&mut self, store: &mut Store, game: Family, solved: u32) {
        self.change(store, game, |ledger| ledger.best_run = ledger.best_run.max(solved));
    }

    fn change(&mut self, store: &mut Store, game: Family, edit: impl FnOnce(&mut Ledger)) {
        let Some((ledger, standing)) = self.0.get_mut(&game) else { return };
        let before = ledger.clone();
        edit(ledger);
        ledger.trim();
        if *ledger != before {
            *standing = PuzzleStanding::of(ledger);
            store.put(file(game), ledger);
        }
    }
}
