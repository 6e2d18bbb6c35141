//! What makes an entry a game by message, and what may be done in one.

use inarow_records::{GameId, Pairing};
use inarow_rules::{Game, GameTree, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Entry;
use crate::error::{AppError, Checked};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Correspondence {
    pub(crate) pairing: Pairing,
    /// How many of the game's [`steps`] have been sent or received. `None` until the first link.
    pub(crate) exchanged: Option<usize>,
}

/// What a game by message waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MessageStage {
    /// The player's move.
    Move,
    /// The sending of the player's link, which may be the one that ends the game.
    Send,
    /// The friend's link.
    Wait,
    Over,
}

/// The actions of `game`, and one more for a resignation.
pub(crate) fn steps(game: &Game) -> usize {
    game.actions().len() + usize::from(game.outcome().is_some_and(|it| !it.ending.is_on_board()))
}

/// The ids under which the player in `seat` may keep a game, so that a link finds it with no
/// search. The first is that of the invitation, which becomes the game with the first to answer.
/// The second is for anyone else who answers. In a rematch they are the same.
pub(crate) fn ids_of(pairing: Pairing, seat: Seat) -> [GameId; 2] {
    [pairing.guest.filter(|_| pairing.round > 0), pairing.guest].map(|guest| {
        // Bytes 6 and 8 hold a UUID's version and variant.
        let mut bytes = [0; 16];
        bytes[..3].copy_from_slice(&guest.unwrap_or_default());
        bytes[3..5].copy_from_slice(&pairing.round.to_be_bytes());
        (bytes[5], bytes[7]) = (seat.index() as u8, guest.is_some().into());
        bytes[10..].copy_from_slice(&pairing.invitation);
        GameId::from_random_bytes(bytes)
    })
}

impl Entry {
    /// The correspondence and the player's seat, if links lead to this entry. They do not lead to
    /// a copy under another id, such as a named one or one that a backup added beside it.
    pub(crate) fn by_message(&self) -> Option<(Correspondence, Seat)> {
        let (message, seat) = self.message.zip(self.own.only())?;
        ids_of(message.pairing, seat).contains(&self.id).then_some((message, seat))
    }

    /// Whether it is such a copy. The game that links lead to counts, and this one does not.
    pub(crate) fn is_message_copy(&self) -> bool {
        self.message.is_some() && self.by_message().is_none()
    }

    pub(crate) fn message_stage(&self) -> Option<MessageStage> {
        let (message, seat) = self.by_message()?;
        Some(match self.game().seat_to_act() {
            Some(to_act) if to_act == seat => MessageStage::Move,
            _ if message.exchanged < Some(steps(self.game())) => MessageStage::Send,
            Some(_) => MessageStage::Wait,
            None => MessageStage::Over,
        })
    }

    /// No engine advises in a game by message while it is on.
    pub(crate) fn check_advice_allowed(&self) -> Checked {
        let is_on = self.by_message().is_some() && self.game().outcome().is_none();
        if is_on { Err(AppError::MessageGameOn) } else { Ok(()) }
    }

    /// In a game by message the player acts only for their own seat.
    pub(crate) fn check_own_turn(&self) -> Checked {
        match self.message_stage() {
            Some(MessageStage::Send) => Err(AppError::SendFirst),
            Some(MessageStage::Wait) => Err(AppError::FriendsTurn),
            _ => Ok(()),
        }
    }

    /// Whether the last action of a game by message can be taken back. `None` for any other game.
    pub(crate) fn check_take_back(&self) -> Option<Checked> {
        let ((message, seat), game) = (self.by_message()?, self.game());
        Some(match game.plies().next_back() {
            _ if game.outcome().is_some() => Err(inarow_rules::MoveError::GameOver.into()),
            Some(ply) if ply.seat == seat && message.exchanged < Some(steps(game)) => Ok(()),
            Some(_) => Err(AppError::AlreadySent),
            None => Err(AppError::NothingToUndo),
        })
    }

    /// Makes `game` its only line. Actions that it had already keep their times.
    pub(crate) fn set_line(&mut self, game: Game) {
        let common = self.game().actions().iter().zip(game.actions()).take_while(|(a, b)| a == b);
        let times = self.record().times.into_iter().take(common.count());
        self.tree = GameTree::with_times(game, times);
    }
}
