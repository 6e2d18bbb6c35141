//! Four in a row: an exact [`Solver`], and the player that plays and analyses with it.
//!
//! From the bottom up:
//!
//! - `bits`, `lines` and `grid` are the bitboards.
//! - `search` is an exact null-window search, helped by `children`, `follow_up`, `key`, `order`,
//!   `table` and `book`. `driver` repeats it with other targets until it has the score.
//! - `lookahead` is a depth-limited search with the heuristic of `eval`, for positions that cannot
//!   be solved in time.
//! - `root` shares a budget between the two for each move of a position.
//! - `choose` and `analyse` turn that into a move or an analysis.

mod abdada;
mod analyse;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod bits;
pub(crate) mod book;
mod children;
mod choose;
mod counter;
mod driver;
mod eval;
mod follow_up;
mod grid;
mod kernel;
mod key;
mod lines;
mod lookahead;
mod order;
mod player;
mod root;
mod score;
mod search;
mod skill;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use player::FourPlayer;
pub use solver::{Solution, SolveError, Solver};
pub use threats::threats;
