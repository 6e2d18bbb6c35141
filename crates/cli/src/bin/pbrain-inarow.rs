use std::{io, process::ExitCode};

use clap::Parser;

/// Inarow's five-in-a-row engine. It speaks the Gomocup protocol on standard input and output.
#[derive(Parser)]
#[command(name = "pbrain-inarow", version)]
struct Arguments {}

fn main() -> ExitCode {
    Arguments::parse();
    match inarow_cli::brain::run(io::stdin(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("pbrain-inarow: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
