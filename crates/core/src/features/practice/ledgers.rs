//! The ledgers of both games, as they are read, added to and stored.

use std::collections::BTreeMap;

use inarow_coach::{PuzzleId, RatedPuzzle};
use inarow_records::Timestamp;
use inarow_rules::Family;

use super::{
    attempt::FirstTry,
    ledger::{Ledger, Try},
    standing::PuzzleStanding,
};
use crate::{context::Context, error::Ready, section::Section, store::Store};

fn file(game: Family) -> &'static str {
    match game {
        Family::Four => "puzzles/four.json",
        Family::Five => "puzzles/five.json",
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
