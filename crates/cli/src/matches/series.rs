//! The `match` subcommand.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use inarow_engine::Budget;
use inarow_rules::{Color, RuleSet, Variant};
use indicatif::ProgressBar;

use super::{
    contestant::EngineSpec,
    log::MatchLog,
    openings::{self, Openings},
    referee::{self, Side},
    report,
};

const HOUR_MS: u64 = 3_600_000;
const DEFAULT_GAMES: u32 = 100;

#[derive(clap::Args)]
pub(crate) struct Series {
    /// `level:1` to `level:8`, or the command that starts a Gomocup engine
    first: EngineSpec,
    /// The opponent, named in the same way
    second: EngineSpec,
    /// four, freestyle, standard or renju
    #[arg(long, value_name = "R", default_value = "freestyle")]
    rules: RuleSet,
    /// The board's size [default: 15x15, or 7x6 for four]
    #[arg(long, value_name = "WxH", value_parser = crate::size::parse)]
    size: Option<(u8, u8)>,
    /// A move string a line, up to 4 MB; generated openings follow if more games are asked for
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// An even number up to 100,000 [default: twice the file's openings, or 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=100_000))]
    games: Option<u32>,
    /// Milliseconds a move, up to an hour; a level takes its share of them
    #[arg(long, value_name = "MS", default_value_t = 100, value_parser = value_parser!(u64).range(..=HOUR_MS))]
    ms: u64,
    /// The second engine's milliseconds, where it keeps more or less of them back
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=HOUR_MS))]
    second_ms: Option<u64>,
    /// Give two levels this many nodes a move instead of a time, which makes a match repeatable
    #[arg(long, value_name = "N", conflicts_with_all = ["ms", "second_ms"])]
    nodes: Option<u64>,
    /// Milliseconds by which a move may be late before it loses
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u64).range(..=HOUR_MS))]
    grace: u64,
    /// Decides the generated openings and the levels' random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Add each game to this file as a line of JSON, and go on from the games already in it
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

impl Series {
    pub(crate) fn run(self) -> Result<()> {
        let usual = Variant::usual(self.rules);
        let (width, height) = self.size.unwrap_or((usual.width(), usual.height()));
        let variant = Variant::new(self.rules, width, height)?;
        let given =
            self.openings.as_deref().map(|path| openings::read(path, variant)).transpose()?;
        let games =
            self.games.unwrap_or(given.as_ref().map_or(DEFAULT_GAMES, |all| 2 * all.len() as u32));
        ensure!(
            games.is_multiple_of(2),
            "--games must be even: each opening is played with both colours"
        );
        let mut openings = Openings::new(given.unwrap_or_default(), variant, self.seed);
        let second_ms = self.second_ms.unwrap_or(self.ms);
        let mut sides = [
            self.side(&self.first, self.ms, variant)?,
            self.side(&self.second, second_ms, variant)?,
        ];
        let mut log = MatchLog::open(self.log.as_deref(), &self.terms(variant))?;
        let done = log.games().len() as u64;
        let progress = ProgressBar::new(games.into()).with_position(done);
        for number in done..games.into() {
            let (opening, color) =
                (openings.get(number as usize / 2), Color::BOTH[number as usize % 2]);
            let game =
                referee::play(opening, &mut sides, color, self.seed.rotate_left(32) ^ number)?;
            log.add(game)?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        let names = [&self.first, &self.second].map(EngineSpec::to_string);
        Ok(write!(io::stdout().lock(), "{}", report::report(&names, log.games()))?)
    }

    fn side(&self, spec: &EngineSpec, ms: u64, variant: Variant) -> Result<Side> {
        let time = Duration::from_millis(ms);
        let budget = self.nodes.map_or(Budget::Time(time), Budget::Nodes);
        let deadline = self.nodes.is_none().then(|| time + Duration::from_millis(self.grace));
        let contestant = spec.start(variant, budget, deadline).with_context(|| spec.to_string())?;
        Ok(Side { name: spec.to_string(), contestant, deadline })
    }

    /// What must be the same for games to belong to one match.
    fn terms(&self, variant: Variant) -> serde_json::Value {
        serde_json::json!({
            "version": 1,
            "engines": [self.first.to_string(), self.second.to_string()],
            "variant": variant,
            "openings": self.openings.as_ref().map(|path| path.to_string_lossy()),
            "ms": [self.ms, self.second_ms.unwrap_or(self.ms)],
            "nodes": self.nodes,
            "grace": self.grace,
            "seed": self.seed,
        })
    }
}
