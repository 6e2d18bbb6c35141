//! The subcommands that show and convert games, and the input that others share with them.

mod convert;
mod input;
mod show;

pub(crate) use convert::Convert;
pub(crate) use input::GameInput;
pub(crate) use show::Show;
