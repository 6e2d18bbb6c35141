//! A file for each puzzle that the player has met, with their attempts at it.

use std::collections::BTreeMap;

use inarow_coach::{Puzzle, PuzzleAttempt, PuzzleId, PuzzleSchedule, PuzzleSet};
use inarow_records::Timestamp;
use inarow_rules::Family;
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    error::{AppError, Checked, Ready, Waiting},
    section::Section,
    statistics::PuzzleRecord,
    store::{BATCH, Store},
    stored::Stored,
};

const FOLDER: &str = "practice";
/// Far more than the longest run of successes that the schedule tells apart.
const KEPT_ATTEMPTS: usize = 200;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub(super) puzzle: Puzzle,
    /// When it was taken from a game of the player's; `None` for a built-in puzzle.
    mistaken: Option<Timestamp>,
    attempts: Vec<PuzzleAttempt>,
}

impl Stored for Card {
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), &'static str> {
        let id = self.puzzle.id.to_string();
        if id.is_empty() || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err("the puzzle's id is not hexadecimal");
        }
        self.puzzle.start().map(drop).map_err(|_| "the puzzle's position is impossible")
    }
}

impl Card {
    fn schedule(&self) -> PuzzleSchedule {
        PuzzleSchedule::after(&self.attempts)
    }

    fn save(&mut self, store: &mut Store) {
        self.attempts.drain(..self.attempts.len().saturating_sub(KEPT_ATTEMPTS));
        store.put(&file(&self.puzzle.id), self);
    }
}

fn file(id: &PuzzleId) -> String {
    format!("{FOLDER}/{id}.json")
}

#[derive(Default)]
pub(crate) struct Cards {
    cards: BTreeMap<PuzzleId, Card>,
    /// The files still to be read, once the folder has been listed.
    unread: Option<Vec<String>>,
}

impl Section for Cards {
    const NAME: &'static str = "practice";
    type Part = Card;

    fn parts(&mut self, cx: &mut Context) -> Ready<Vec<Card>> {
        self.read(&mut cx.store)?;
        Ok(self.cards.values().cloned().collect())
    }

    fn merge(&mut self, cx: &mut Context, mut card: Card) -> Ready {
        self.read(&mut cx.store)?;
        if let Some(own) = self.cards.get(&card.puzzle.id) {
            let mut merged = Card { mistaken: own.mistaken.or(card.mistaken), ..own.clone() };
            card.attempts.retain(|attempt| !own.attempts.contains(attempt));
            if !card.attempts.is_empty() {
                merged.attempts.append(&mut card.attempts);
                merged.attempts.sort_by_key(|attempt| attempt.at);
            }
            if merged == *own {
                return Ok(());
            }
            card = merged;
        }
        card.save(&mut cx.store);
        self.cards.insert(card.puzzle.id.clone(), card);
        Ok(())
    }
}

impl Cards {
    pub(super) fn is_read(&self) -> bool {
        self.unread.as_ref().is_some_and(Vec::is_empty)
    }

    pub(super) fn read(&mut self, store: &mut Store) -> Ready {
        let unread = match &mut self.unread {
            Some(unread) => unread,
            unlisted => {
                let names = store.list(FOLDER)?.into_iter().map(|file| file.name);
                let files = names.filter(|name| name.ends_with(".json"));
                unlisted.insert(files.map(|name| format!("{FOLDER}/{name}")).collect())
            }
        };
        while let Some(file) = unread.last() {
            let card = store.get::<Card>(file).inspect_err(|Waiting| {
                let _ = store.prefetch::<Card>(unread.iter().rev().take(BATCH));
            })?;
            self.cards.extend(card.found().map(|card| (card.puzzle.id.clone(), card)));
            unread.pop();
        }
        Ok(())
    }

    /// The player's own mistakes that are due, those waiting longest first.
    pub(super) fn due(&self, date: Timestamp) -> Vec<&Card> {
        let mut due: Vec<_> = self.mistakes().filter(|card| card.schedule().is_due(date)).collect();
        due.sort_by_key(|card| (card.schedule().due, card.mistaken));
        due
    }

    /// A game's first move is left out, since an empty board gives nothing to work out.
    fn mistakes(&self) -> impl Iterator<Item = &Card> {
        self.cards.values().filter(|card| card.mistaken.is_some() && !card.puzzle.stones.is_empty())
    }

    pub(super) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        let card = self.cards.get(&puzzle.id);
        card.is_some_and(|card| card.attempts.iter().any(|attempt| attempt.solved))
    }

    pub(super) fn record(&self, date: Timestamp) -> PuzzleRecord {
        let built_in = |family| {
            let puzzles = PuzzleSet::from(family).puzzles().iter();
            (family, puzzles.map(|puzzle| (puzzle.grade, self.has_solved(puzzle))).collect())
        };
        PuzzleRecord {
            built_in: Family::ALL.map(built_in).into(),
            has_met_any: !self.cards.is_empty(),
            own: self.mistakes().count(),
            due: self.due(date).len(),
            next_due: self.mistakes().map(|card| card.schedule().due).min(),
        }
    }

    /// The attempts at a puzzle that is in a set too are kept, as progress in that set.
    pub(super) fn remove_mistake(&mut self, store: &mut Store, id: &PuzzleId) -> Checked {
        let own = self.cards.get_mut(id).filter(|card| card.mistaken.is_some());
        let card = own.ok_or(AppError::NoPuzzle)?;
        if PuzzleSet::of(card.puzzle.variant.rules()).puzzles().iter().any(|it| it.id == *id) {
            card.mistaken = None;
            card.save(store);
        } else {
            self.cards.remove(id);
            store.remove(&file(id));
        }
        Ok(())
    }

    /// Notes that the player has met `puzzle`: as a mistake of their own, in an attempt, or both.
    pub(super) fn enter(
        &mut self,
        cx: &mut Context,
        puzzle: &Puzzle,
        own: bool,
        solved: Option<bool>,
    ) {
        let blank = || Card { puzzle: puzzle.clone(), mistaken: None, attempts: Vec::new() };
        let (card, at) = (self.cards.entry(puzzle.id.clone()).or_insert_with(blank), cx.now.date);
        card.mistaken = card.mistaken.or(own.then_some(at));
        card.attempts.extend(solved.map(|solved| PuzzleAttempt { at, solved }));
        card.save(&mut cx.store);
    }
}
