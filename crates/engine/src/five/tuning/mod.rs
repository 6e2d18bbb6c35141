//! Self-play and regression, which make the weights. The `five_tune` example drives them.

mod fit;
mod games;
mod gradient;
mod prior;
mod samples;

pub use super::weights::{Weights, WeightsError};
pub use fit::{Fitter, Losses};
pub use games::{Contestant, Record, duel, self_play};
pub use prior::prior;
