//! Reading and writing games.

mod error;
mod json;
mod name;
mod record;

pub use error::ReadError;
pub use name::{MAX_NAME_CHARS, tidy_name};
pub use record::{GameId, Player, PlayerKind, Record, Timestamp};
