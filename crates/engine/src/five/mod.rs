//! Five in a row: the player, a prover of forced wins, and the threats on a board.
//!
//! ```
//! use inarow_engine::{Budget, Limits, five::{self, Proof}};
//! use inarow_rules::{Position, RuleSet, Variant};
//!
//! let mut position = Position::new(Variant::usual(RuleSet::Freestyle));
//! for cell in ["h8", "a1", "i8", "a3", "j8", "o15"] {
//!     position.play(cell.parse()?)?;
//! }
//! let limits = Limits::new(Budget::Nodes(10_000));
//! assert!(matches!(five::prove(&position, 2, &limits), Proof::Proved { moves: 2, .. }));
//! assert_eq!(five::prove(&position, 1, &limits), Proof::Disproved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod counter;
mod explain;
mod levels;
mod lines;
mod network;
mod opening;
mod pattern;
mod player;
mod point;
mod policy;
mod prover;
mod sampling;
mod score;
mod search;
mod sequence;
mod shape;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;
pub(crate) mod training;

pub(crate) use player::FivePlayer;
pub use prover::{Attack, Proof, prove, prove_by, prove_move};
pub use sequence::{win_by_fours, win_by_threats};
pub use threats::{Threat, ThreatKind, threats};
