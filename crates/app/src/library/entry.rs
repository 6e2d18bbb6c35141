//! One game's file in the Library.

use inarow_records::{GameId, PlayerKind, Record};
use inarow_rules::{Action, Game};
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use ts_rs::TS;

use crate::disk::Stored;

/// Games won by each seat, and drawn, in a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct Score {
    wins: [u32; 2],
    draws: u32,
}

impl Score {
    /// This score with the result of `game`, if it has one.
    pub(crate) fn with(mut self, game: &Game) -> Self {
        let count = match game.outcome().map(|outcome| outcome.winner) {
            None => return self,
            Some(None) => &mut self.draws,
            Some(Some(color)) => &mut self.wins[game.seat_of(color).index()],
        };
        *count = count.saturating_add(1);
        self
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(rename = "game", deserialize_with = "checked_record")]
    pub(crate) record: Record,
    /// A named copy, which play never alters.
    pub(crate) saved: bool,
    /// The saved or finished game that this one stands in for on the board. It has no place of its
    /// own in the Library until a new move makes it a different game.
    pub(crate) copy_of: Option<GameId>,
    /// Actions taken back, the next to redo last.
    pub(crate) redo: Vec<Undone>,
    /// The score before this game.
    pub(crate) score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Undone {
    pub(crate) action: Action,
    pub(crate) time: Option<u32>,
}

fn checked_record<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
    Record::from_json(&Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
}

impl Stored for Entry {
    /// Rises with the version of the record inside, so that a newer file never looks damaged.
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), &'static str> {
        let mut game = self.record.game.clone();
        let legal = self.redo.iter().rev().all(|undone| game.replay(undone.action).is_ok());
        if legal { Ok(()) } else { Err("a move to redo is illegal") }
    }
}

impl Entry {
    pub(crate) fn new(record: Record) -> Self {
        Self { record, saved: false, copy_of: None, redo: Vec::new(), score: Score::default() }
    }

    pub(crate) fn id(&self) -> GameId {
        self.record.id
    }

    pub(crate) fn game(&self) -> &Game {
        &self.record.game
    }

    /// Whether there is nothing in it to lose.
    pub(crate) fn is_blank(&self) -> bool {
        let game = self.game();
        game.position().stone_count() == 0 && game.outcome().is_none() && self.redo.is_empty()
    }

    pub(crate) fn has_same_moves_as(&self, other: &Self) -> bool {
        self.game() == other.game() && self.redo == other.redo
    }

    /// The game with every action that was taken back made again.
    pub(crate) fn redone(&self) -> Game {
        let mut game = self.game().clone();
        for undone in self.redo.iter().rev() {
            game.replay(undone.action).expect("what can be redone was checked when it was read");
        }
        game
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.saved || (self.copy_of.is_none() && !self.is_blank())
    }

    /// What goes on the board when this is loaded: an unfinished game itself, or else a copy.
    pub(crate) fn for_the_board(mut self) -> Self {
        if self.saved || self.game().outcome().is_some() {
            self.copy_of = self.copy_of.or(Some(self.id()));
            self.record.id = GameId::random();
            self.saved = false;
        }
        let nobody_here = self.record.players.iter().all(|p| p.kind != PlayerKind::Person);
        for player in &mut self.record.players {
            if nobody_here || player.kind == PlayerKind::Remote {
                player.kind = PlayerKind::Person;
            }
        }
        self
    }
}

pub(crate) const FOLDER: &str = "games";

pub(crate) fn file_of(id: GameId) -> String {
    format!("{FOLDER}/{id}.json")
}

pub(crate) fn id_of(file: &str) -> Option<GameId> {
    let id = file.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(".json")?.parse().ok()?;
    (file_of(id) == file).then_some(id)
}
