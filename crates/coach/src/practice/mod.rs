//! Puzzles, from the built-in sets and from a player's own mistakes, and when to repeat them.

mod defence;
mod generate;
mod judge;
mod puzzle;
mod schedule;
mod sets;

pub use generate::generate_set;
pub use judge::{JudgeError, Ruling};
pub use puzzle::{Puzzle, PuzzleGoal, PuzzleGrade, PuzzleId};
pub use schedule::{PuzzleAttempt, PuzzleSchedule};
pub use sets::PuzzleSet;
