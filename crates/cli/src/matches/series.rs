//! The `match` subcommand.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::PathBuf,
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use inarow_engine::Budget;
use inarow_rules::{Game, Opening, RuleSet, Start, Variant};
use indicatif::ProgressBar;

use super::{
    log::MatchLog,
    openings::{self, Openings},
    referee::{Adjudication, FinishedGame, Side},
    report,
    spec::EngineSpec,
    sprt::{self, Hypotheses, Sprt},
    workers::Schedule,
};

const HOUR_MS: u64 = 3_600_000;
const DEFAULT_GAMES: u32 = 100;
const MOST_GAMES: u32 = 100_000;
/// A sequential test gives up once this many pairs, and most of all pairs, have had a fault.
const FAULTY_PAIRS: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Series {
    /// `level:1` to `level:8`, or the command that starts a Gomocup engine
    first: EngineSpec,
    /// The opponent, named in the same way
    second: EngineSpec,
    /// four, freestyle, standard, renju or caro
    #[arg(long, value_name = "R", default_value = "freestyle")]
    rules: RuleSet,
    /// The board's size [default: 15x15, or 7x6 for four]
    #[arg(long, value_name = "WxH", value_parser = crate::size::parse)]
    size: Option<(u8, u8)>,
    /// A move string a line, up to 4 MB; generated openings follow if more games are asked for
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Have two levels play each game from an empty board under this opening rule, such as taraguchi-10
    #[arg(long, value_name = "NAME", conflicts_with = "openings", value_parser = parse_opening)]
    opening_rule: Option<Opening>,
    /// Under Caro, let six or more in a row win too, as Gomocup's rule 8 does
    #[arg(long)]
    overlines_win: bool,
    /// Call a game drawn once it has this many pieces and no winner
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
    draw_after: Option<u16>,
    /// An even number up to 100,000 [default: twice the file's openings, or 100; with --sprt, 100,000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=i64::from(MOST_GAMES)))]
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
    /// Play up to 64 games at once, each with engines of its own
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=64))]
    concurrency: u32,
    /// Stop when a sequential test decides whether the first engine leads by ELO0 or by ELO1
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Hypotheses>,
    /// The chance that the sequential test accepts the wrong one
    #[arg(long, value_name = "P", default_value_t = 0.05, requires = "sprt", value_parser = sprt::parse_error_rate)]
    sprt_error: f64,
}

fn parse_opening(name: &str) -> Result<Opening, String> {
    Opening::from_name(name).ok_or_else(|| {
        let names: Vec<_> = Opening::ALL.iter().map(|it| it.name()).collect();
        format!("use one of {}", names.join(", "))
    })
}

impl Series {
    pub(crate) fn run(self) -> Result<()> {
        let usual = Variant::usual(self.rules);
        let (width, height) = self.size.unwrap_or((usual.width(), usual.height()));
        let variant = Variant::new(self.rules, width, height)?;
        let given =
            self.openings.as_deref().map(|path| openings::read(path, variant)).transpose()?;
        let games = self.games.unwrap_or(match (&self.sprt, &given) {
            (Some(_), _) => MOST_GAMES,
            (None, Some(all)) => 2 * all.len() as u32,
            (None, None) => DEFAULT_GAMES,
        });
        ensure!(
            games.is_multiple_of(2),
            "--games must be even: each opening is played with both colours"
        );
        ensure!(
            !self.overlines_win || self.rules == RuleSet::Caro,
            "--overlines-win needs --rules caro"
        );
        let ruled = self.ruled_start(variant)?;
        let openings = Openings::new(given.unwrap_or_default(), ruled, variant, self.seed);
        let mut workers = self.workers(games, variant)?;
        let mut log = MatchLog::open(self.log.as_deref(), &self.terms(variant))?;
        let done = log.games().len();
        if done < games as usize && !self.is_over(log.games()) {
            let progress = ProgressBar::new(games.into()).with_position(done as u64);
            let schedule = Schedule {
                games: done..games as usize,
                openings: &openings,
                seed: self.seed,
                adjudication: Adjudication {
                    overlines_win: self.overlines_win,
                    draw_after: self.draw_after,
                },
            };
            schedule.play(&mut workers, |game| {
                log.add(game)?;
                progress.inc(1);
                Ok(if self.is_over(log.games()) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                })
            })?;
            progress.finish_and_clear();
        }
        Ok(write!(io::stdout().lock(), "{}", self.report(&workers, log.games()))?)
    }

    fn ruled_start(&self, variant: Variant) -> Result<Option<Game>> {
        let Some(opening) = self.opening_rule else { return Ok(None) };
        ensure!(
            [&self.first, &self.second].iter().all(|spec| matches!(spec, EngineSpec::Level(_))),
            "--opening-rule needs two levels, since the Gomocup protocol has no opening rules"
        );
        Ok(Some(Game::from_start(Start { opening, ..Start::new(variant) })?))
    }

    fn side(&self, spec: &EngineSpec, ms: u64, variant: Variant) -> Result<Side> {
        let time = Duration::from_millis(ms);
        let budget = self.nodes.map_or(Budget::Time(time), Budget::Nodes);
        let deadline = self.nodes.is_none().then(|| time + Duration::from_millis(self.grace));
        let contestant = spec
            .start(variant, self.overlines_win, budget, deadline)
            .with_context(|| spec.to_string())?;
        Ok(Side { name: spec.to_string(), contestant, deadline })
    }

    /// Both engines, once for each game that is played at a time.
    fn workers(&self, games: u32, variant: Variant) -> Result<Vec<[Side; 2]>> {
        let count = self.concurrency.min(games / 2) as usize;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        if count > cores && self.nodes.is_none() {
            eprintln!(
                "warning: {count} games at once on {cores} cores leave each less than its time"
            );
        }
        let second_ms = self.second_ms.unwrap_or(self.ms);
        let start = |_| {
            Ok([
                self.side(&self.first, self.ms, variant)?,
                self.side(&self.second, second_ms, variant)?,
            ])
        };
        (0..count).map(start).collect()
    }

    fn sprt(&self) -> Option<Sprt> {
        self.sprt.map(|hypotheses| Sprt { hypotheses, error_rate: self.sprt_error })
    }

    /// Whether the sequential test ends the match after `games`.
    fn is_over(&self, games: &[FinishedGame]) -> bool {
        let Some(sprt) = self.sprt().filter(|_| games.len().is_multiple_of(2)) else {
            return false;
        };
        let counts = report::pair_counts(games);
        let clean = counts.iter().sum::<u32>() as usize;
        let faulty = games.len() / 2 - clean;
        sprt.state(counts).accepted().is_some() || faulty >= FAULTY_PAIRS.max(clean + 1)
    }

    fn report(&self, workers: &[[Side; 2]], games: &[FinishedGame]) -> String {
        let names = [&self.first, &self.second].map(EngineSpec::to_string);
        let warnings =
            [0, 1].map(|side| workers.iter().find_map(|sides| sides[side].contestant.warning()));
        let mut text = report::report(&names, warnings, games);
        if self.opening_rule.is_some() {
            text += &report::starter(games);
        }
        if let Some(sprt) = self.sprt() {
            text += &format!("{}\n", sprt.state(report::pair_counts(games)));
        }
        text
    }

    /// What must be the same for games to belong to one match.
    fn terms(&self, variant: Variant) -> serde_json::Value {
        let mut terms = serde_json::json!({
            "version": 1,
            "engines": [self.first.to_string(), self.second.to_string()],
            "variant": variant,
            "openings": self.openings.as_ref().map(|path| path.to_string_lossy()),
            "ms": [self.ms, self.second_ms.unwrap_or(self.ms)],
            "nodes": self.nodes,
            "grace": self.grace,
            "seed": self.seed,
        });
        // Left out otherwise, so that a log from before these options goes on.
        if let Some(opening) = self.opening_rule {
            terms["openingRule"] = opening.name().into();
        }
        if self.overlines_win {
            terms["overlinesWin"] = true.into();
        }
        if let Some(pieces) = self.draw_after {
            terms["drawAfter"] = pieces.into();
        }
        terms
    }
}
