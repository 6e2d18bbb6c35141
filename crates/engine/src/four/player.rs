//! The computer player.

use inarow_rules::{Action, Game, Position};

use super::{
    analyse::analyse,
    choose::choose,
    grid::{Node, is_narrow},
    meter::Meter,
    prover::Searchable,
    solver::{Solver, check},
};
use crate::{Analysis, Level, Limits, Player, Resources};

/// Plays and analyses four in a row on boards from 4x4 to 9x9. It treats a game of any other rule
/// set as over.
pub(crate) struct FourPlayer {
    solver: Solver,
}

impl FourPlayer {
    pub(crate) fn new(resources: Resources) -> Self {
        Self { solver: Solver::new(resources) }
    }

    fn analyse_as<B: Searchable>(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let meter = Meter::new(limits.clone());
        let prover = self.solver.prover::<B>(position.variant());
        analyse(&prover, Node::of(&prover.grid, position), &meter, progress)
    }
}

impl Player for FourPlayer {
    fn choose(&mut self, game: &Game, level: Level, seed: u64, limits: &Limits) -> Option<Action> {
        let position = game.position();
        if game.outcome().is_some() || check(position).is_err() {
            return None;
        }
        let choose = if is_narrow(game.variant()) { choose::<u64> } else { choose::<u128> };
        choose(&mut self.solver, position, level, seed, limits).map(Action::Place)
    }

    fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if check(position).is_err() {
            Analysis { candidates: Vec::new(), complete: true }
        } else if is_narrow(position.variant()) {
            self.analyse_as::<u64>(position, limits, progress)
        } else {
            self.analyse_as::<u128>(position, limits, progress)
        }
    }
}
