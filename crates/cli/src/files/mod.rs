//! The subcommands that show, convert and draw games, and the input that others share with them.

mod convert;
mod diagram;
mod input;
mod output;
mod show;

pub(crate) use convert::Convert;
pub(crate) use diagram::Diagram;
pub(crate) use input::GameInput;
pub(crate) use show::Show;
