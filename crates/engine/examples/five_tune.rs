//! Makes the five-in-a-row weights from the engine's own games.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use inarow_engine::tools::{self, Contestant, Fitter, Record, Weights};
use inarow_rules::RuleSet;
use indicatif::ProgressIterator;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Makes the five-in-a-row weights from the engine's own games.
#[derive(Parser)]
struct Arguments {
    #[arg(long, global = true, default_value = "freestyle")]
    rules: RuleSet,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Writes the untuned weights.
    Prior { out: PathBuf },
    /// Prints self-play games, one a line.
    Play {
        weights: PathBuf,
        #[command(flatten)]
        series: Series,
    },
    /// Fits weights to files of games.
    Fit {
        weights: PathBuf,
        out: PathBuf,
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 8)]
        epochs: u16,
        /// The first epoch's step; it falls to nothing by the last.
        #[arg(long, default_value_t = 0.01)]
        rate: f32,
        /// Start the Renju weights from the freestyle ones.
        #[arg(long)]
        seed_renju: bool,
    },
    /// Prints the score of one set of weights against another.
    Duel {
        first: PathBuf,
        second: PathBuf,
        #[command(flatten)]
        series: Series,
    },
}

#[derive(clap::Args)]
struct Series {
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes a move.
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

impl Series {
    fn seeds(&self, count: u32) -> impl Iterator<Item = u64> {
        (0..count).progress().map(|game| u64::from(self.seed) << 32 | u64::from(game))
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("five_tune: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { rules, command }: Arguments) -> Result<()> {
    if rules == RuleSet::Four {
        return Err("four in a row has no weights".into());
    }
    match command {
        Command::Prior { out } => save(&tools::prior(), &out),
        Command::Play { weights, series } => {
            let mut player = Contestant::new(&load(&weights)?, rules, series.nodes);
            let mut out = io::stdout().lock();
            for seed in series.seeds(series.games) {
                writeln!(out, "{}", format_game(&tools::self_play(&mut player, seed)))?;
            }
            Ok(())
        }
        Command::Fit { weights, out, games, epochs, rate, seed_renju } => {
            let mut fitter = Fitter::new(load(&weights)?, rules);
            if seed_renju {
                fitter.seed_renju();
            }
            games.iter().try_for_each(|path| add_games(&mut fitter, path))?;
            println!("{} positions: {:.4?}", fitter.positions(), fitter.losses());
            for epoch in 0..epochs {
                fitter.epoch(rate * (1.0 - f32::from(epoch) / f32::from(epochs)).powi(2));
                println!("epoch {}: {:.4?}", epoch + 1, fitter.losses());
            }
            save(fitter.weights(), &out)
        }
        Command::Duel { first, second, series } => {
            let weights = [load(&first)?, load(&second)?];
            let mut players = weights.map(|weights| Contestant::new(&weights, rules, series.nodes));
            let seeds = series.seeds(series.games.div_ceil(2).max(2));
            let scores: Vec<_> = seeds.map(|seed| tools::duel(&mut players, seed) * 50.0).collect();
            let pairs = scores.len() as f64;
            let mean = scores.iter().sum::<f64>() / pairs;
            let variance =
                scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (pairs - 1.0);
            println!(
                "{mean:.1}% ± {:.1} over {} games",
                1.96 * (variance / pairs).sqrt(),
                2.0 * pairs
            );
            Ok(())
        }
    }
}

fn load(path: &Path) -> Result<Weights> {
    let read = || -> Result<_> { Ok(Weights::from_bytes(&fs::read(path)?)?) };
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

fn save(weights: &Weights, path: &Path) -> Result<()> {
    fs::write(path, weights.to_bytes())
        .map_err(|error| format!("{}: {error}", path.display()).into())
}

fn add_games(fitter: &mut Fitter, path: &Path) -> Result<()> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let added = parse_game(line).and_then(|record| Ok(fitter.add(&record)?));
        added.map_err(|error| format!("{}, line {number}: {error}", path.display()))?;
    }
    Ok(())
}

/// The rule set, then `PLAYED` or `PLAYED:BEST:SCORE` for each move.
fn format_game(record: &Record) -> String {
    let moves = record.moves.iter().map(|(cell, searched)| match searched {
        Some((best, score)) => format!(" {cell}:{best}:{score}"),
        None => format!(" {cell}"),
    });
    record.rules.to_string() + &moves.collect::<String>()
}

fn parse_game(line: &str) -> Result<Record> {
    let mut words = line.split_whitespace();
    let rules = words.next().unwrap_or_default().parse()?;
    if rules == RuleSet::Four {
        return Err("this is a game of four in a row".into());
    }
    let parse_move = |word: &str| match word.split(':').collect::<Vec<_>>()[..] {
        [cell] => Ok((cell.parse()?, None)),
        [cell, best, score] => {
            Ok((cell.parse()?, Some((best.parse()?, score.parse::<i16>()?.into()))))
        }
        _ => Err(format!("{word:?} is not PLAYED or PLAYED:BEST:SCORE").into()),
    };
    Ok(Record { rules, moves: words.map(parse_move).collect::<Result<_>>()? })
}
