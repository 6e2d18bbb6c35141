use inarow_records::{GameId, Player, Timestamp};
use inarow_rules::{Color, Opening, OpeningName, Outcome, Seat, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Entry, MessageStage, OwnSeats, move_count};

/// What the Library knows of a game without reading its file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Summary {
    pub(crate) id: GameId,
    pub(crate) title: String,
    pub(crate) variant: Variant,
    /// It has no default, so that an index from before the openings had names is made again.
    pub(crate) opening: Opening,
    pub(crate) opening_name: Option<OpeningName>,
    pub(crate) players: [Player; 2],
    pub(crate) own: OwnSeats,
    /// What it waits for, if it is a game by message.
    #[serde(default)]
    pub(crate) message: Option<MessageStage>,
    /// The seat that holds the first colour.
    pub(crate) first: Seat,
    pub(crate) moves: usize,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) saved: bool,
    /// Whether it branched off a game that had ended, and so does not count.
    pub(crate) replayed: bool,
    /// Whether it began with stones on the board.
    pub(crate) set_up: bool,
    pub(crate) updated: Timestamp,
    /// Results follow one another by this.
    pub(crate) order: u64,
    /// Games are listed by the higher of this and `order`, the highest first.
    #[serde(default)]
    pub(crate) reopened: u64,
    pub(crate) hints: u32,
    pub(crate) undos: u32,
    /// Whether it is a win against the computer without help.
    pub(crate) star: bool,
    /// The weakest computer that moved, if the level was raised afterwards. A win counts against it.
    pub(crate) lowest_level: Option<u8>,
}

impl Summary {
    /// `None` for an entry that the Library does not list.
    pub(crate) fn of(entry: &Entry) -> Option<Self> {
        let game = entry.game();
        entry.is_listed().then(|| Self {
            id: entry.id,
            title: entry.title.clone(),
            variant: game.variant(),
            opening: game.start().opening,
            opening_name: game.opening_name(),
            players: entry.players.clone(),
            own: entry.own,
            message: entry.message_stage(),
            first: game.seat_of(Color::First),
            moves: move_count(game.actions()),
            outcome: game.outcome(),
            saved: entry.saved,
            replayed: entry.replayed || entry.is_message_copy(),
            set_up: !game.start().setup.is_empty(),
            updated: entry.updated,
            order: entry.order,
            reopened: entry.reopened,
            hints: entry.hints,
            undos: entry.undos,
            star: entry.has_star(),
            lowest_level: entry.credit.lowest_level,
        })
    }

    /// Sorts games from the oldest to the newest.
    pub(crate) fn rank(&self) -> (u64, GameId) {
        (self.order, self.id)
    }

    /// Like [`Summary::rank`], but a game whose file was opened again counts as new.
    pub(crate) fn place(&self) -> (u64, GameId) {
        (self.order.max(self.reopened), self.id)
    }
}
