use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Choice, MoveError, Opening, Seat, Variant};

/// What an opening asks of a player now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Prompt {
    pub opening: Opening,
    /// Names the step within its opening, so that a UI can word it.
    pub step: String,
    pub seat: Seat,
    /// How many stones are still to be placed in this step.
    pub stones: u8,
    /// When there are any, one of them must be played in place of a cell.
    pub choices: Vec<Choice>,
    /// A server that knows only Swap2 does not say.
    #[serde(default)]
    pub task: Task,
    /// What limits the stone that is to be placed.
    #[serde(default)]
    pub zone: Option<Zone>,
    /// How many fifth moves Black must offer in all, once that is known.
    #[serde(default)]
    pub fifths: Option<u8>,
    /// The fifth moves offered so far, in order.
    #[serde(default)]
    pub offers: Vec<Cell>,
}

/// The kind of action that a step takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Task {
    /// A stone.
    #[default]
    Place,
    /// A colour, or another way to go on.
    Choose,
    /// A [`Choice::Fifths`].
    Count,
    /// A [`Choice::Offer`] of any free point that is not equivalent to an earlier one.
    Offer,
    /// Black's stone, on one of the offered points.
    Pick,
}

/// A square around the centre of the board that a stone must lie in, or stay out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Zone {
    /// The corner at the bottom left.
    pub from: Cell,
    /// The corner at the top right.
    pub to: Cell,
    /// In points.
    pub side: u8,
    /// Whether the stone must stay out.
    pub outside: bool,
}

impl Zone {
    /// `side` is odd, and fits every board of five in a row.
    pub(super) fn central(variant: Variant, side: u8, outside: bool) -> Self {
        let (centre, reach) = (variant.centre(), side / 2);
        let from = Cell::new(centre.column() - reach, centre.row() - reach);
        let to = Cell::new(centre.column() + reach, centre.row() + reach);
        Self { from, to, side, outside }
    }

    pub fn allows(self, cell: Cell) -> bool {
        let is_inside = (self.from.column()..=self.to.column()).contains(&cell.column())
            && (self.from.row()..=self.to.row()).contains(&cell.row());
        is_inside != self.outside
    }

    pub(super) fn check(self, cell: Cell) -> Result<(), MoveError> {
        let side = self.side;
        match (self.allows(cell), self.outside) {
            (true, _) => Ok(()),
            (false, true) => Err(MoveError::InsideZone { cell, side }),
            (false, false) => Err(MoveError::OutsideZone { cell, side }),
        }
    }
}
