//! The computer player.

use inarow_rules::{Action, Cell, Game, MoveError, Position};

use super::{
    analyse::analyse,
    choose::choose,
    counter::SharedCounter,
    driver::Searchable,
    grid::{Node, is_narrow},
    solver::{Solver, check},
};
use crate::{Analysis, Candidate, Level, Limits, Player, Resources};

/// Plays and analyses four in a row on boards from 4x4 to 9x9. It treats a game of any other rule
/// set as over.
pub(crate) struct FourPlayer {
    solver: Solver,
}

impl FourPlayer {
    pub(crate) fn new(resources: Resources) -> Self {
        Self { solver: Solver::new(resources) }
    }

    /// The value of playing `cell`, from an analysis of every column.
    pub(crate) fn analyse_move(
        &mut self,
        position: &Position,
        cell: Cell,
        limits: &Limits,
    ) -> Result<Candidate, MoveError> {
        position.check(cell)?;
        let mut columns = self.analyse(position, limits, &mut |_| ()).candidates.into_iter();
        Ok(columns.find(|found| found.cell == cell).expect("every playable column is valued"))
    }

    fn analyse_as<B: Searchable>(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let counter = SharedCounter::new(limits.clone());
        let driver = self.solver.driver::<B>(position.variant());
        analyse(&driver, Node::of(&driver.grid, position), &counter, progress)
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
