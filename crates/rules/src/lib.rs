//! Boards, rule sets and game history for four and five in a row. No I/O, clock or randomness.
//!
//! ```
//! use inarow_rules::{Action, Game, Status, Variant};
//!
//! let mut game = Game::new(Variant::FOUR);
//! for column in [0, 0, 1, 1, 2, 2, 3] {
//!     let cell = game.position().landing(column)?;
//!     game.play(Action::Place(cell))?;
//! }
//! assert_eq!(game.status(), Status::FirstWon);
//! # Ok::<(), inarow_rules::MoveError>(())
//! ```

mod board;
mod cell;
mod clock;
mod color;
mod descriptor;
mod error;
mod game;
mod opening;
mod outcome;
mod position;
mod renju;
mod serial;
mod symmetry;
mod tree;
mod variant;
mod view;

pub use board::Board;
pub use cell::{Cell, Direction, ParseCellError};
pub use clock::Clock;
pub use color::{Color, Seat};
pub use descriptor::{Descriptor, Family, Fouls, Passes};
pub use error::{MoveError, SetupError, VariantError};
pub use game::{Action, Game, MAX_ACTIONS, Ply, Start};
pub use opening::{
    Choice, MAX_FIFTHS, Opening, OpeningName, ParseChoiceError, Prompt, Swap2Step, Task, Zone,
};
pub use outcome::{Ending, Outcome, Status};
pub use position::{Position, Stone};
pub use renju::{Forbidden, Foul};
pub use symmetry::{PositionKey, Symmetry};
pub use tree::{GameTree, NodeId};
pub use variant::{RuleSet, Variant};
pub use view::{BoardView, GameView, Refusals};
