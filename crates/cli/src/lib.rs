//! The programs `inarow-cli` and `pbrain-inarow`.

mod brain;
mod coach;
mod command;
mod files;
mod gomocup;
mod matches;
mod notation;
mod size;
mod solve;

pub use brain::run_brain;
pub use command::run_cli;
