//! Counts the positions in which the analysis proves a win in time.

use std::{
    error::Error,
    fs,
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use clap::Parser;
use inarow_engine::{Analysis, Budget, Engine, Limits, Player, Resources, Value};
use inarow_rules::{Position, RuleSet, Variant};

/// Counts the 15x15 freestyle positions in which the analysis proves a win in time.
#[derive(Parser)]
struct Arguments {
    /// A position a line: its moves between spaces, then optionally a tab and anything else
    file: PathBuf,
    /// Milliseconds a position
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    #[arg(long, default_value_t = 1)]
    threads: u8,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("five_tactics: {}: {error}", arguments.file.display());
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(&arguments.file)?;
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    let (mut proved, mut count, mut slowest) = (0, 0, Duration::ZERO);
    for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
        let position = parse(line).map_err(|error| format!("line {number}: {error}"))?;
        let mut player =
            Engine::new(Resources { threads: arguments.threads.into(), ..Resources::default() });
        let limits = Limits::new(Budget::Time(Duration::from_millis(arguments.ms)));
        let started = Instant::now();
        let analysis = player.analyse(&position, &limits, &mut |analysis| {
            if is_win(analysis) {
                limits.stop.raise();
            }
        });
        let time = started.elapsed();
        let best = analysis.candidates.first().ok_or(format!("line {number}: the game is over"))?;
        println!("{number}\t{}\t{:?}\t{} ms", best.cell, best.value, time.as_millis());
        count += 1;
        if is_win(&analysis) {
            (proved, slowest) = (proved + 1, slowest.max(time));
        }
    }
    println!("{proved} of {count} proved, the slowest in {} ms", slowest.as_millis());
    Ok(())
}

fn is_win(analysis: &Analysis) -> bool {
    analysis.candidates.first().is_some_and(|best| matches!(best.value, Value::Win { .. }))
}

fn parse(line: &str) -> Result<Position, Box<dyn Error>> {
    let mut position = Position::new(Variant::usual(RuleSet::Freestyle));
    for cell in line.split('\t').next().unwrap_or_default().split_whitespace() {
        position.play(cell.parse()?)?;
    }
    Ok(position)
}
