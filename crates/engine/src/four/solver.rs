//! Exact scores of whole positions.

use inarow_rules::{Family, Position, Variant};

use super::{
    book::Book,
    counter::SharedCounter,
    driver::{Driver, Searchable, portable},
    grid::{Grid, Node, is_narrow},
    table::BoundsTable,
};
use crate::{Limits, Resources};

/// Solves four in a row on boards from 4x4 to 9x9, remembering what it learns from call to call.
///
/// ```
/// use inarow_engine::{Budget, Limits, Resources, four::Solver};
/// use inarow_rules::{Position, Variant};
///
/// let mut solver = Solver::new(Resources::default());
/// let solution = solver.solve(&Position::new(Variant::FOUR), &Limits::new(Budget::Unlimited))?;
/// assert_eq!(solution.score, 1); // The first player wins with their last disc.
/// # Ok::<(), inarow_engine::four::SolveError>(())
/// ```
pub struct Solver {
    resources: Resources,
    uses_book: bool,
    table: Option<BoundsTable>,
    /// The board that the table's entries belong to, if it has any.
    variant: Option<Variant>,
    /// Whether to pass over the vector kernels.
    is_portable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// For the side to move: 0 is a draw; a win is 1 more than the number of turns that the winner
    /// would still have had (on 7x6, 22 minus the winner's discs); a loss is the negative of that.
    pub score: i32,
    /// The positions searched, by all threads together.
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error("only four in a row can be solved")]
    NotFour,
    #[error("the game is already over")]
    GameOver,
    #[error("the search was stopped or ran out of budget")]
    Interrupted,
}

impl Solver {
    /// More threads than this are not started.
    pub const MAX_THREADS: usize = 64;

    /// The table takes `table_bytes` rounded down to a power of two from 16 MB to 1 GB. Each
    /// thread takes 256 kB more.
    pub fn new(resources: Resources) -> Self {
        let resources =
            Resources { threads: resources.threads.min(Self::MAX_THREADS), ..resources };
        Self { resources, uses_book: true, table: None, variant: None, is_portable: false }
    }

    /// A solver that searches even the openings of 7x6.
    pub fn without_book(resources: Resources) -> Self {
        Self { uses_book: false, ..Self::new(resources) }
    }

    /// Forgets all earlier searches. It allocates the table too, so the next search need not.
    pub fn clear(&mut self) {
        let Resources { threads, table_bytes } = self.resources;
        self.table.get_or_insert_with(|| BoundsTable::new(table_bytes, threads)).clear();
        self.variant = None;
    }

    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Result<Solution, SolveError> {
        check(position)?;
        let counter = SharedCounter::new(limits.clone());
        let score = if is_narrow(position.variant()) {
            self.score::<u64>(position, &counter)
        } else {
            self.score::<u128>(position, &counter)
        };
        Ok(Solution { score: score.ok_or(SolveError::Interrupted)?, nodes: counter.nodes() })
    }

    fn score<B: Searchable>(
        &mut self,
        position: &Position,
        counter: &SharedCounter,
    ) -> Option<i32> {
        let driver = self.driver::<B>(position.variant());
        driver.solve(&Node::of(&driver.grid, position), counter)
    }

    pub(super) fn driver<B: Searchable>(&mut self, variant: Variant) -> Driver<'_, B> {
        if self.variant.replace(variant).is_some_and(|earlier| earlier != variant) {
            // Fresh pages cost nothing until they are used, whereas clearing cannot be stopped.
            self.table = None;
        }
        let Resources { threads, table_bytes } = self.resources;
        Driver {
            grid: Grid::new(variant),
            table: self.table.get_or_insert_with(|| BoundsTable::new(table_bytes, threads)),
            book: (self.uses_book && variant == Variant::FOUR).then(Book::built_in),
            threads,
            search: if self.is_portable { portable } else { B::search },
        }
    }
}

/// [`Solver::without_book`] on the portable kernel, to compare the vector kernels with.
pub fn portable_solver(resources: Resources) -> Solver {
    Solver { is_portable: true, ..Solver::without_book(resources) }
}

/// Whether `position` is an unfinished game of four in a row.
pub(super) fn check(position: &Position) -> Result<(), SolveError> {
    if position.variant().rules().family() != Family::Four {
        Err(SolveError::NotFour)
    } else if position.outcome().is_some() {
        Err(SolveError::GameOver)
    } else {
        Ok(())
    }
}
