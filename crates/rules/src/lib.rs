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
mod color;
mod error;
mod game;
mod outcome;
mod position;
mod renju;
mod swap2;
mod variant;
mod view;

pub use board::Board;
pub use cell::{Cell, Direction, ParseCellError};
pub use color::{Color, Seat};
pub use error::{MoveError, SetupError, VariantError};
pub use game::{Action, Game, MAX_ACTIONS, Start};
pub use outcome::{Ending, Outcome, Status};
pub use position::{Position, Stone};
pub use renju::{Forbidden, Foul};
pub use swap2::{Choice, Opening, Swap2Step};
pub use variant::{RuleSet, Variant};
pub use view::BoardView;
