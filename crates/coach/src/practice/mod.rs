//! Puzzles, from the built-in sets and from a player's own mistakes, and when to repeat them.

mod defence;
mod fours;
mod generate;
mod hint;
mod judge;
mod mine;
mod miss;
mod puzzle;
mod rated;
mod ruling;
mod schedule;
mod script;
mod sets;
mod theme;

pub use generate::generate_set;
pub use hint::PuzzleHint;
pub use judge::JudgeError;
pub use mine::{mine_caro_theme, mine_theme};
pub use miss::Miss;
pub use puzzle::{Puzzle, PuzzleGoal, PuzzleGrade, PuzzleId};
pub use rated::RatedPuzzle;
pub use ruling::{Response, Ruling};
pub use schedule::{PuzzleAttempt, PuzzleSchedule};
pub use script::Script;
pub use sets::PuzzleSet;
pub use theme::PuzzleTheme;
