use std::{io, process::ExitCode};

use clap::Parser;
use inarow_cli::{coach, files, four, matches};

/// Four and five in a row at the command line.
#[derive(Parser)]
#[command(name = "inarow-cli", version)]
enum Command {
    #[command(flatten)]
    Files(files::Command),
    #[command(flatten)]
    Four(four::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Matches(matches::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Files(command) => command.run(),
        Command::Four(command) => command.run(),
        Command::Coach(command) => command.run(),
        Command::Matches(command) => command.run(),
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
