//! Four in a row: an exact [`Solver`], and the player that plays and analyses with it.
//!
//! From the bottom up:
//!
//! - `bits`, `lines` and `grid` are the bitboards.
//! - `search` is an exact null-window search, helped by `children`, `follow_up`, `key`, `order`,
//!   `queue`, `table` and `book`. `driver` repeats it with other targets until it has the score.
//! - `lookahead` is a depth-limited search with the heuristic of `eval`, for positions that cannot
//!   be solved in time.
//! - `root` shares a budget between the two for each move of a position.
//! - `choose` and `analyse` turn that into a move or an analysis. `small_book` has level 8's first
//!   moves on other boards than 7x6.
//! - `counterfactual` is a small solver of its own, for rules that the coach has altered.

mod abdada;
mod analyse;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bits;
pub(crate) mod book;
mod children;
pub(crate) mod choose;
mod counter;
mod counterfactual;
mod driver;
mod eval;
mod follow_up;
mod grid;
mod kernel;
mod key;
mod lines;
mod lookahead;
mod order;
#[cfg(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
))]
mod pair;
mod player;
mod queue;
mod reachable;
mod root;
mod score;
mod search;
mod skill;
mod small_book;
pub(crate) mod solver;
mod table;
#[cfg(test)]
mod tests;
mod threats;

pub use counterfactual::{Counterfactual, wins_if};
pub(crate) use player::FourPlayer;
pub use solver::{Solution, SolveError, Solver};
pub use threats::threats;
