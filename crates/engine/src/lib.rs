//! Computer players for four and five in a row.

mod analysis;
#[cfg(target_arch = "x86_64")]
mod cpu;
mod draw;
mod engine;
pub mod five;
pub mod four;
mod level;
mod limits;
mod memory;
mod player;
#[cfg(feature = "worker")]
pub mod worker;

pub use analysis::{Analysis, Candidate, Value};
pub use engine::Engine;
pub use level::{Level, LevelError};
pub use limits::{Budget, Limits, Resources, Stop};
pub use player::Player;

/// What the examples need to make the book and the weights, and to compare kernels. Unstable: any
/// release may change it.
#[doc(hidden)]
pub mod tools {
    pub use crate::{
        five::training::{
            Batches, Contestant, Losses, Record, TrainingGame, Weights, WeightsError, duel,
            pattern_terms, self_play,
        },
        four::{book::compile_book, choose::proven_move, solver::portable_solver},
    };
}
