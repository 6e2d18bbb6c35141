//! Whoever plays in a match: one of our levels, or another program.

use std::{fmt, str::FromStr, time::Duration, time::Instant};

use anyhow::{Result, bail};
use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Action, Family, Game, Variant};
use serde::{Deserialize, Serialize};

use super::program::Program;
use crate::brain::wire;

/// A way to lose that is not on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fault {
    /// A move that the rules forbid, or that was not asked for.
    Illegal(String),
    /// The program ended, or answered with an error.
    Crash(String),
    Time,
}

pub(super) trait Contestant: Send {
    /// Gets ready for a new game. An error ends the match.
    fn begin(&mut self) -> Result<()>;

    /// The action for the side to move and the time that it took. The game goes on, and the
    /// side has a legal move.
    fn act(&mut self, game: &Game, seed: u64) -> Result<(Action, Duration), Fault>;

    /// Ends a game that had no fault so far, and tells of one that shows only now.
    fn finish(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// A fault between games, which the match has worked around.
    fn warning(&self) -> Option<&str> {
        None
    }
}

/// A contestant as named on the command line.
#[derive(Clone)]
pub(super) enum EngineSpec {
    Level(Level),
    Command(String),
}

impl EngineSpec {
    pub(super) fn start(
        &self,
        (variant, overlines_win): (Variant, bool),
        budget: Budget,
        deadline: Option<Duration>,
    ) -> Result<Box<dyn Contestant>> {
        Ok(match (self, budget, deadline) {
            (&Self::Level(level), ..) => {
                let (player, limits) = (engine(overlines_win), Limits::new(budget));
                Box::new(Builtin { player, level, limits, variant, overlines_win })
            }
            (Self::Command(command), Budget::Time(time), Some(deadline)) => {
                match variant.rules().family() {
                    Family::Four => bail!("the Gomocup protocol has no four in a row: use level:N"),
                    Family::Five => {
                        let usual = wire::rule_number(variant.rules());
                        let rule = if overlines_win { wire::CARO_WITH_OVERLINES } else { usual };
                        Box::new(Program::launch(command, variant, rule, time, deadline)?)
                    }
                }
            }
            (Self::Command(_), ..) => bail!("the Gomocup protocol has no limit on nodes: use --ms"),
        })
    }
}

impl FromStr for EngineSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("level:") {
            Some(number) => number.parse().map(Self::Level).map_err(|error| error.to_string()),
            None if text.trim().is_empty() => Err("the command is empty".to_owned()),
            None => Ok(Self::Command(text.to_owned())),
        }
    }
}

impl fmt::Display for EngineSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level:{level}"),
            Self::Command(command) => f.write_str(command),
        }
    }
}

struct Builtin {
    player: Engine,
    level: Level,
    limits: Limits,
    variant: Variant,
    overlines_win: bool,
}

fn engine(overlines_win: bool) -> Engine {
    let engine = Engine::new(Resources::default());
    if overlines_win { engine.with_caro_overlines() } else { engine }
}

impl Contestant for Builtin {
    /// Builds the player's tables off the clock, as another program does when it starts.
    fn begin(&mut self) -> Result<()> {
        if let Budget::Nodes(_) = self.limits.budget {
            // What is left in the table would make a game depend on which were played before it.
            self.player = engine(self.overlines_win);
        }
        self.player.choose(&Game::new(self.variant), self.level, 0, &Limits::new(Budget::Nodes(1)));
        Ok(())
    }

    fn act(&mut self, game: &Game, seed: u64) -> Result<(Action, Duration), Fault> {
        let started = Instant::now();
        let action = self.player.choose(game, self.level, seed, &self.limits);
        Ok((action.ok_or_else(|| Fault::Illegal("no move".to_owned()))?, started.elapsed()))
    }
}
