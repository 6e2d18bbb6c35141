//! The programs `inarow-cli` and `pbrain-inarow`.

mod brain;
mod coach;
mod command;
mod files;
mod four;
mod matches;
mod size;

pub use brain::run_brain;
pub use command::run_cli;
