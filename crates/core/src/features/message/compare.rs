//! How the game in a friend's link stands to the one that the player has.

use inarow_rules::{Ending, Game, Seat};

use crate::entry::move_count;

/// Moves count from 1.
pub(super) enum Relation {
    /// It adds the friend's next turn, and nothing else.
    NextTurn,
    /// The friend resigned, perhaps before they saw the player's latest move.
    Resigned,
    Same,
    Older,
    /// It plays on in a game that has ended here.
    TooLate,
    /// From move `number` on it has moves of the player's that were not made at this device. They
    /// may have been made at another, or since the backup that this one was restored from.
    MovesForPlayer {
        number: usize,
    },
    /// It changes a move that the friend made or answered.
    Rewrites {
        number: usize,
    },
}

/// `seat` is the player's.
pub(super) fn compare(ours: &Game, theirs: &Game, seat: Seat) -> Relation {
    if ours.start() != theirs.start() {
        return Relation::Rewrites { number: 1 };
    }
    let common = ours.actions().iter().zip(theirs.actions()).take_while(|(a, b)| a == b).count();
    let number_of = |index| move_count(&theirs.actions()[..index]) + 1;
    let is_over = ours.outcome().is_some();
    if common == theirs.actions().len() {
        let has_resigned = theirs.outcome().is_some_and(|it| it.ending == Ending::Resignation);
        return match (has_resigned, is_over) {
            (true, false) => Relation::Resigned,
            _ if ours == theirs => Relation::Same,
            _ => Relation::Older,
        };
    }
    if ours.plies().skip(common).any(|ply| ply.seat != seat) {
        return Relation::Rewrites { number: number_of(common) };
    }
    match theirs.plies().skip(common).position(|ply| ply.seat == seat) {
        _ if is_over => Relation::TooLate,
        Some(index) => Relation::MovesForPlayer { number: number_of(common + index) },
        None => Relation::NextTurn,
    }
}
