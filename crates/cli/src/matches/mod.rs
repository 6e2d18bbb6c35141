//! Matches between protocol engines and our own levels.

mod contestant;
mod journal;
mod openings;
mod process;
mod referee;
mod report;
mod series;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play two engines against each other, each opening with both colours
    Match(series::Series),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Match(series) => series.run(),
        }
    }
}
