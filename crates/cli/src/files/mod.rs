//! The subcommands that show and convert games, and the input that others share with them.

mod convert;
mod input;
mod show;

pub use input::GameInput;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a game's board and status
    Show(show::Show),
    /// Write a game in another format
    Convert(convert::Convert),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Show(command) => command.run(),
            Self::Convert(command) => command.run(),
        }
    }
}
