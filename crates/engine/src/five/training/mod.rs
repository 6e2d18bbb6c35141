//! Self-play, and its positions as tensors. The `five_train` example hands them to `training/`.

mod batch;
mod games;
mod samples;

pub use super::network::weights::{Weights, WeightsError};
pub use batch::{Batches, pattern_terms};
pub use games::{Contestant, duel, self_play};
pub use samples::{Losses, Record, TrainingGame};
