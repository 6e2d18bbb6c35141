//! Computer players for four and five in a row.

mod analysis;
mod engine;
pub mod five;
pub mod four;
mod level;
mod limits;
mod player;

pub use analysis::{Analysis, Candidate, Value};
pub use engine::Engine;
pub use level::Level;
pub use limits::{Budget, Limits, Resources, Stop};
pub use player::Player;
