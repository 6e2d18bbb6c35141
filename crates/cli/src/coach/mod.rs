//! The subcommands that give advice on a game.

mod best;
mod english;
mod review;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the move that the computer would play
    Best(best::Best),
    /// Judge every move of a game, and say why each mistake was one
    Review(review::ReviewGame),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Best(command) => command.run(),
            Self::Review(command) => command.run(),
        }
    }
}
