//! One of our levels as a contestant.

use std::time::{Duration, Instant};

use anyhow::Result;
use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Action, Game, Variant};

use super::contestant::{Contestant, Fault};
use crate::gomocup;

pub(super) struct Builtin {
    player: Engine,
    level: Level,
    limits: Limits,
    variant: Variant,
    overlines_win: bool,
}

impl Builtin {
    pub(super) fn new(level: Level, budget: Budget, variant: Variant, overlines_win: bool) -> Self {
        let player = gomocup::engine(Resources::default(), overlines_win);
        Self { player, level, limits: Limits::new(budget), variant, overlines_win }
    }
}

impl Contestant for Builtin {
    /// Builds the player's tables off the clock, as another program does when it starts.
    fn begin(&mut self) -> Result<()> {
        if let Budget::Nodes(_) = self.limits.budget {
            // What is left in the table would make a game depend on which were played before it.
            self.player = gomocup::engine(Resources::default(), self.overlines_win);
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
