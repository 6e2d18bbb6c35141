//! Openings: who acts before free play begins, and what they must do.
//!
//! An opening is a table of steps, and [`Progress`] walks any such table. Stones alternate in
//! colour throughout, so a position needs to know nothing of it.

mod equivalence;
mod gomoku;
mod progress;
mod prompt;
mod renju;
mod step;
mod swap2;

pub(crate) use self::progress::Progress;
pub use self::{
    prompt::{Prompt, Task, Zone},
    renju::MAX_FIFTHS,
    swap2::Swap2Step,
};
