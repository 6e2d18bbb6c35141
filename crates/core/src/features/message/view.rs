//! Games by message as the UI sees them.

use std::cmp::Reverse;

use inarow_records::Link;
use inarow_rules::{BoardView, Ending, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::Messages;
use crate::entry::{Entry, MessageStage, Summary};

/// How many of the games that wait are listed. The Library has them all.
const MOST_WAITING: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MessageView {
    /// What links begin with. While it is empty they are bare codes.
    address: String,
    /// Whether the runtime gave the address, so that the setting has no say.
    has_own_address: bool,
    /// Present if the game on the board is one by message.
    game: Option<MessageGame>,
    /// The games in which the player is to move or to send, newest first.
    waiting: Vec<Summary>,
    doubt: Option<Doubt>,
    /// The link to the position that was last asked for.
    shared: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct MessageGame {
    seat: Seat,
    stage: MessageStage,
    /// The player's link, while the last word is theirs.
    link: Option<String>,
    /// Whether a friend has taken the invitation up.
    answered: bool,
    /// How many games the two have played before this one.
    round: u16,
}

/// A link that makes moves for the player.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Doubt {
    /// The number of the first such move.
    number: usize,
    /// The position that the link leads to.
    board: BoardView,
}

impl Messages {
    /// `own_address` is the runtime's, which outranks the `setting`.
    pub(crate) fn view(
        &self,
        current: Option<&Entry>,
        own_address: Option<&str>,
        setting: &str,
    ) -> MessageView {
        let address = own_address.unwrap_or(setting);
        let mut waiting: Vec<_> = self.waiting.iter().flat_map(|games| games.values()).collect();
        waiting.sort_unstable_by_key(|game| Reverse(game.rank()));
        MessageView {
            address: address.to_owned(),
            has_own_address: own_address.is_some(),
            game: current.and_then(|entry| MessageGame::of(entry, address)),
            waiting: waiting.into_iter().take(MOST_WAITING).cloned().collect(),
            doubt: self.doubt.as_ref().map(|(link, number)| Doubt {
                number: *number,
                board: BoardView { legal: Vec::new(), ..link.game.view() },
            }),
            shared: self.shared.as_ref().map(|link| link.at(address)),
        }
    }
}

impl MessageGame {
    fn of(entry: &Entry, address: &str) -> Option<Self> {
        let ((message, seat), game) = (entry.by_message()?, entry.game());
        let has_last_word = match game.outcome() {
            None => game.seat_to_act() != Some(seat),
            Some(it) if it.ending == Ending::Resignation => it.winner != Some(game.color_of(seat)),
            Some(_) => game.plies().next_back().is_some_and(|ply| ply.seat == seat),
        };
        let names = || entry.players.clone().map(|player| player.name);
        let link = || Link::turn(game.clone(), message.pairing, seat, names()).at(address);
        Some(Self {
            seat,
            stage: entry.message_stage()?,
            link: has_last_word.then(link),
            answered: message.pairing.guest.is_some(),
            round: message.pairing.round,
        })
    }
}
