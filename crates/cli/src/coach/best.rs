use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Context;
use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::Family;

use crate::files::GameInput;

/// About a second's search. A clock would let the load on the machine change a seeded answer.
const fn nodes(family: Family) -> u64 {
    match family {
        Family::Four => 10_000_000,
        Family::Five => 1_000_000,
    }
}

#[derive(clap::Args)]
pub(crate) struct Best {
    #[command(flatten)]
    input: GameInput,
    /// How well to play, from 1 to 8
    #[arg(long, value_name = "1-8", default_value_t = Level::MAX)]
    level: Level,
    /// Decides among the moves that the level would play, repeatably [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Think for this many milliseconds at most, instead of a fixed number of positions
    #[arg(long, value_name = "MS")]
    time: Option<u32>,
}

impl Best {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = self.input.load()?.game;
        let budget = match self.time {
            Some(time) => Budget::Time(Duration::from_millis(time.into())),
            None => Budget::Nodes(nodes(game.variant().rules().family())),
        };
        let seed = self.seed.unwrap_or_else(rand::random);
        let action = Engine::new(Resources::default())
            .choose(&game, self.level, seed, &Limits::new(budget))
            .context("the game is already over")?;
        Ok(writeln!(io::stdout(), "{action}")?)
    }
}
