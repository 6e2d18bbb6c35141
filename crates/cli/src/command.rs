//! The subcommands of `inarow-cli`.

use std::{io, process::ExitCode};

use clap::Parser;

use crate::{
    coach::{Best, Puzzles, ReviewGame},
    files::{Convert, Diagram, Show},
    matches::Series,
    solve::Solve,
};

/// Four and five in a row at the command line.
#[derive(Parser)]
#[command(name = "inarow-cli", version)]
enum Command {
    /// Print a game's board and status
    Show(Show),
    /// Write a game or a tree of variations in another format
    Convert(Convert),
    /// Draw a numbered diagram for print, as SVG or PNG
    Diagram(Diagram),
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
    Solve(Solve),
    /// Print the move that the computer would play
    Best(Best),
    /// Judge every move of a game, and say why each mistake was one
    Review(ReviewGame),
    /// List the rated puzzles of both games, each with its theme, rating and solution
    Puzzles(Puzzles),
    /// Play two engines against each other, each opening with both colours
    Match(Series),
}

/// Runs `inarow-cli` with the arguments of this process.
pub fn run_cli() -> ExitCode {
    let result = match Command::parse() {
        Command::Show(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Diagram(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Best(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Match(command) => command.run(),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("inarow-cli: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` that has seen enough is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
