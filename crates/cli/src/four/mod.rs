//! The subcommand that solves four in a row.

mod line;
mod solve;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve four-in-a-row positions exactly
    ///
    /// Each input line starts with a move string such as 4453 (columns from 1; `-` is the empty
    /// board), and the rest of the line is ignored. Blank lines and lines that start with `#` are
    /// skipped. Each output line is MOVES SCORE NODES MICROSECONDS.
    ///
    /// The score is for the side to move: 0 is a draw, a win is positive and a loss negative. On
    /// 7x6 its size is 22 minus the number of discs that the winner plays.
    ///
    /// A bad line is reported with its number, the rest are solved, and the exit status is 1.
    Solve(solve::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Solve(options) => solve::run(&options),
        }
    }
}
