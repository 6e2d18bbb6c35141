use inarow_rules::{Action, Game, Position};

use crate::{Analysis, Level, Limits};

/// What the app, the coach and the command line ask of either game's engine.
pub trait Player {
    /// A legal action for whoever must act, openings and passes included; `None` only when the
    /// game is over. The budget is what level 8 may spend, and lower levels take their share of it.
    /// A stopped search still answers. `seed` decides among the moves that the level would play.
    fn choose(&mut self, game: &Game, level: Level, seed: u64, limits: &Limits) -> Option<Action>;

    /// Values every column, or the best few points, calling `progress` whenever more is known.
    fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis;
}
