//! What the coach remembers: a file for each puzzle that the player has met, and one of notes.

use std::{collections::BTreeMap, fs, thread};

use inarow_coach::{Puzzle, PuzzleAttempt, PuzzleId, PuzzleSchedule, ReviewKey};
use inarow_records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};

use super::banner::Dismissal;
use crate::{
    disk::{Disk, Stored},
    notice::News,
    state::{State, now},
};

const FOLDER: &str = "practice";
const NOTES_FILE: &str = "coach.json";
/// Far more than the longest run of successes that the schedule tells apart.
const KEPT_ATTEMPTS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Card {
    pub(super) puzzle: Puzzle,
    /// When it was taken from a game of the player's; `None` for a built-in puzzle.
    pub(super) mistaken: Option<Timestamp>,
    pub(super) attempts: Vec<PuzzleAttempt>,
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
    pub(super) fn schedule(&self) -> PuzzleSchedule {
        PuzzleSchedule::after(&self.attempts)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Notes {
    pub(super) reviewed: BTreeMap<GameId, Reviewed>,
    pub(super) dismissed: Vec<Dismissal>,
}

impl Stored for Notes {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 64 << 20;
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Reviewed {
    /// Tells a saved copy from another game.
    pub(super) key: ReviewKey,
    /// The code of the reason for each of the player's own mistakes.
    pub(super) mistakes: Vec<String>,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub(super) cards: BTreeMap<PuzzleId, Card>,
    pub(super) notes: Notes,
}

impl Ledger {
    fn read(disk: &Disk) -> (Self, Vec<News>) {
        let (mut ledger, mut troubles) = (Self::default(), Vec::new());
        match disk.get(NOTES_FILE) {
            Ok(notes) => ledger.notes = notes.unwrap_or_default(),
            Err(trouble) => troubles.push((NOTES_FILE.to_owned(), trouble)),
        }
        let names = fs::read_dir(disk.folder().join(FOLDER)).into_iter().flatten().flatten();
        let names = names.filter_map(|file| file.file_name().into_string().ok());
        for file in names.filter(|name| name.ends_with(".json")).map(|n| format!("{FOLDER}/{n}")) {
            match disk.get::<Card>(&file) {
                Ok(card) => ledger.cards.extend(card.map(|card| (card.puzzle.id.clone(), card))),
                Err(trouble) => troubles.push((file, trouble)),
            }
        }
        (ledger, crate::disk::report(troubles))
    }

    /// The player's own mistakes that are due, those waiting longest first.
    pub(super) fn due(&self) -> Vec<&Card> {
        let now = now();
        let mut due: Vec<_> = self.mistakes().filter(|card| card.schedule().is_due(now)).collect();
        due.sort_by_key(|card| (card.schedule().due, card.mistaken));
        due
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = &Card> {
        self.cards.values().filter(|card| card.mistaken.is_some())
    }

    pub(super) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        let card = self.cards.get(&puzzle.id);
        card.is_some_and(|card| card.attempts.iter().any(|attempt| attempt.solved))
    }

    /// Notes that the player has met `puzzle`: as a mistake of their own, in an attempt, or both.
    pub(super) fn enter(&mut self, disk: &Disk, puzzle: &Puzzle, own: bool, solved: Option<bool>) {
        let blank = || Card { puzzle: puzzle.clone(), mistaken: None, attempts: Vec::new() };
        let card = self.cards.entry(puzzle.id.clone()).or_insert_with(blank);
        card.mistaken = card.mistaken.or(own.then(now));
        card.attempts.extend(solved.map(|solved| PuzzleAttempt { at: now(), solved }));
        card.attempts.drain(..card.attempts.len().saturating_sub(KEPT_ATTEMPTS));
        disk.put(&format!("{FOLDER}/{}.json", puzzle.id), card);
    }

    pub(super) fn store_notes(&self, disk: &Disk) {
        disk.put(NOTES_FILE, &self.notes);
    }
}

impl State {
    pub(super) fn read_ledger(&mut self) {
        if !std::mem::replace(&mut self.coach.reading_ledger, true) {
            let (disk, mailbox) = (self.disk.clone(), self.mailbox.clone());
            thread::spawn(move || {
                let (ledger, news) = Ledger::read(&disk);
                mailbox.post(|state| {
                    state.coach.ledger = Some(ledger);
                    news.into_iter().for_each(|news| state.notices.post(news));
                });
            });
        }
    }

    /// Turns the player's own mistakes in a finished review into statistics and puzzles.
    pub(super) fn file_review(&mut self) {
        let (Some(ledger), Some(study)) = (&mut self.coach.ledger, &mut self.coach.study) else {
            return;
        };
        let unfiled = std::mem::take(&mut study.unfiled);
        let Some((review, seat)) = study.review.as_ref().filter(|_| unfiled).zip(study.own_seat())
        else {
            return;
        };
        let own = || review.moves.iter().filter(|verdict| verdict.seat == seat);
        let mistakes = own().filter_map(|verdict| Some(verdict.reason?.code().to_owned()));
        let reviewed = Reviewed { key: review.key.clone(), mistakes: mistakes.collect() };
        if ledger.notes.reviewed.get(&study.record.id) != Some(&reviewed) {
            for puzzle in own().filter_map(|m| Puzzle::from_mistake(&study.record.game, m)) {
                ledger.enter(&self.disk, &puzzle, true, None);
            }
            ledger.notes.reviewed.insert(study.record.id, reviewed);
            ledger.store_notes(&self.disk);
        }
    }
}
