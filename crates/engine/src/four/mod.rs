//! Four in a row: an exact [`Solver`], and the player that plays and analyses with it.
//!
//! From the bottom up: `bits`, `lines` and `grid` are the bitboards; `search` answers one question
//! exactly, helped by `children`, `follow_up`, `key`, `order`, `table` and `book`; `prover` turns
//! answers into scores; `lookahead` guesses where proofs are out of reach; `survey` gathers both for
//! each move; `choose` and `analyse` are what a player sees of it.

mod analyse;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod bits;
pub(crate) mod book;
mod children;
mod choose;
mod crew;
mod follow_up;
mod grid;
mod judgement;
mod kernel;
mod key;
mod lines;
mod lookahead;
mod merit;
mod meter;
mod order;
mod player;
mod profile;
mod prover;
mod score;
mod search;
mod solver;
mod survey;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use player::FourPlayer;
pub use solver::{Solution, SolveError, Solver};
