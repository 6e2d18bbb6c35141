//! The programs `inarow-cli` and `pbrain-inarow`.

pub mod brain;
pub mod coach;
pub mod files;
pub mod four;
pub mod matches;
mod size;
