//! A position that the player sets up, and what is wrong with it.

use inarow_rules::{Color, Position, SetupError, Start, Stone, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Deserialize, TS)]
pub(crate) struct Setup {
    stones: Vec<Stone>,
    turn: Color,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct SetupVerdict {
    /// Why no study can start from it.
    fault: Option<SetupError>,
    /// Why no game leads to it or from it. Problems are often set like that, so it is allowed.
    doubt: Option<SetupDoubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum SetupDoubt {
    Over,
    /// The counts of stones are those of a game, but with the other side to move.
    OtherTurn,
    Uneven,
}

impl Setup {
    pub(super) fn start(&self, variant: Variant) -> Start {
        Start { setup: self.stones.clone(), turn: self.turn, ..Start::new(variant) }
    }

    pub(super) fn verdict(&self, variant: Variant) -> SetupVerdict {
        let position = match Position::from_stones(variant, &self.stones, self.turn) {
            Ok(position) => position,
            Err(fault) => return SetupVerdict { fault: Some(fault), doubt: None },
        };
        let count = |color| self.stones.iter().filter(|stone| stone.color == color).count();
        let doubt = match (count(Color::First).checked_sub(count(Color::Second)), self.turn) {
            _ if position.outcome().is_some() => Some(SetupDoubt::Over),
            (Some(0), Color::First) | (Some(1), Color::Second) => None,
            (Some(0 | 1), _) => Some(SetupDoubt::OtherTurn),
            _ => Some(SetupDoubt::Uneven),
        };
        SetupVerdict { fault: None, doubt }
    }
}
