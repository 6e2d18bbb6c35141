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

mod action;
mod board;
mod cell;
mod choice;
mod clock;
mod color;
mod descriptor;
mod error;
mod foul;
mod game;
mod opening;
mod opening_name;
mod opening_rule;
mod outcome;
mod position;
mod renju;
mod rule_set;
mod serial;
mod symmetry;
mod tree;
mod variant;
mod view;

pub use action::{Action, MAX_ACTIONS, Ply};
pub use board::Board;
pub use cell::{Cell, Direction, ParseCellError};
pub use choice::{Choice, ParseChoiceError};
pub use clock::Clock;
pub use color::{Color, Seat};
pub use descriptor::{Descriptor, Family, Fouls, Passes};
pub use error::{MoveError, SetupError, VariantError};
pub use foul::{Forbidden, Foul};
pub use game::{Game, Start};
pub use opening::{MAX_FIFTHS, Prompt, Swap2Step, Task, Zone};
pub use opening_name::OpeningName;
pub use opening_rule::Opening;
pub use outcome::{Ending, Outcome, Status};
pub use position::{Position, Stone};
pub use rule_set::RuleSet;
pub use symmetry::{PositionKey, Symmetry};
pub use tree::{GameTree, NodeId};
pub use variant::Variant;
pub use view::{BoardView, GameView, Refusals};
