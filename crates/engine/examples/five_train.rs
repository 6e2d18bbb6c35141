//! The engine's part in training the five-in-a-row network. `training/train.py` drives it.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use inarow_engine::tools::{self, Batches, Contestant, Record, TrainingGame, Weights};
use inarow_rules::RuleSet;
use indicatif::ProgressIterator;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// One game in this many of each file is never trained on.
const HELD_OUT: usize = 40;

/// The engine's part in training the five-in-a-row network.
#[derive(Parser)]
struct Arguments {
    #[arg(long, global = true, default_value = "freestyle")]
    rules: RuleSet,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Prints self-play games, one a line.
    Play {
        weights: PathBuf,
        #[command(flatten)]
        series: Series,
    },
    /// Writes the patterns' terms, then batches of samples without end. Each is a line with its
    /// name and length, then that many bytes of safetensors.
    Batches {
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 256)]
        size: u16,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Prints the losses of the value and the policy on the games that batches leave out.
    Losses { weights: PathBuf, games: Vec<PathBuf> },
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
            eprintln!("five_train: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Arguments { rules, command }: Arguments) -> Result<()> {
    if rules == RuleSet::Four {
        return Err("four in a row has no network".into());
    }
    let mut out = io::stdout().lock();
    match command {
        Command::Play { weights, series } => {
            let mut player = contestant(&weights, rules, series.nodes)?;
            for seed in series.seeds(series.games) {
                writeln!(out, "{}", format_game(&tools::self_play(&mut player, seed)))?;
            }
        }
        Command::Batches { games, size, seed } => {
            let games = read_games(&games, false)?;
            let batches = Batches::new(&games, size.into(), seed);
            for (name, bytes) in [("terms", tools::pattern_terms())].into_iter().chain(batches) {
                writeln!(out, "{name} {}", bytes.len())?;
                out.write_all(&bytes)?;
                out.flush()?;
            }
            return Err("the games hold no position to learn from".into());
        }
        Command::Losses { weights, games } => {
            let losses = contestant(&weights, rules, 0)?.losses(read_games(&games, true)?.iter());
            let (value, policy) = losses.means();
            writeln!(out, "value {value:.4}, policy {policy:.4}")?;
        }
        Command::Duel { first, second, series } => {
            let player = |path| contestant(path, rules, series.nodes);
            let mut players = [player(&first)?, player(&second)?];
            let seeds = series.seeds(series.games.div_ceil(2).max(2));
            let scores: Vec<_> = seeds.map(|seed| tools::duel(&mut players, seed) * 50.0).collect();
            let pairs = scores.len() as f64;
            let mean = scores.iter().sum::<f64>() / pairs;
            let variance =
                scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (pairs - 1.0);
            let error = 1.96 * (variance / pairs).sqrt();
            writeln!(out, "{mean:.1}% ± {error:.1} over {} games", 2.0 * pairs)?;
        }
    }
    Ok(())
}

fn contestant(path: &Path, rules: RuleSet, nodes: u64) -> Result<Contestant> {
    let read = || -> Result<_> {
        Ok(Contestant::new(&Weights::from_bytes(&fs::read(path)?)?, rules, nodes)?)
    };
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

fn read_games(paths: &[PathBuf], are_held_out: bool) -> Result<Vec<TrainingGame>> {
    let mut games = Vec::new();
    for path in paths {
        let text =
            fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        for (line, number) in text.lines().zip(1_usize..) {
            if !line.trim().is_empty() && number.is_multiple_of(HELD_OUT) == are_held_out {
                let game = parse_game(line).and_then(|record| Ok(TrainingGame::new(&record)?));
                games.push(
                    game.map_err(|error| format!("{}, line {number}: {error}", path.display()))?,
                );
            }
        }
    }
    Ok(games)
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
