//! Picks a move as a level would.

use inarow_rules::{Cell, Position, Variant};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    bits::Bits,
    grid::{Grid, Node, cell},
    meter::Meter,
    profile::Profile,
    prover::{Prover, Searchable},
    score::win_in,
    solver::Solver,
    survey::{FREE_DEPTH, Goal, Move, Survey},
};
use crate::{Budget, Level, Limits};

/// What a level below 8 may spend. It is ample on 7x6, and keeps large boards from running long.
const LESSER_LEVEL_NODES: u64 = 3_000_000;

/// `position` is an unfinished game of four in a row.
pub(super) fn choose<B: Searchable>(
    solver: &mut Solver,
    position: &Position,
    level: Level,
    seed: u64,
    limits: &Limits,
) -> Option<Cell> {
    let (variant, profile) = (position.variant(), Profile::of(level));
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let whims: [i32; 9] = std::array::from_fn(|_| rng.random_range(0..=profile.whim << 8));
    let grid = Grid::<B>::new(variant);
    let node = Node::of(&grid, position);
    let moves = considered(&grid, &profile.perceive(&node, &mut rng), &profile);
    let mut survey = Survey::new(grid, node, moves);

    if let Some(depth) = profile.depth.filter(|_| moves.rest().any()) {
        let is_perfect = level == Level::MAX && variant == Variant::FOUR;
        let budget = if is_perfect { Budget::Unlimited } else { limits.budget };
        let whole = Meter::new(Limits { budget, stop: limits.stop.clone() });
        let meter = whole.part(if level == Level::MAX {
            budget
        } else {
            Budget::Nodes(LESSER_LEVEL_NODES)
        });
        survey.look_ahead(depth.min(FREE_DEPTH), &meter);
        if profile.horizon == 0 {
            survey.look_ahead(depth, &meter);
        } else {
            let prover = solver.prover(variant);
            survey.glance(&prover);
            if (1..profile.theory).contains(&node.discs().count()) && prover.book.is_some() {
                keep_to_theory(&mut survey, &prover, &meter);
            }
            let goal = Goal::Best { faintest: win_in(profile.horizon, node.free).max(1) };
            survey.work(&prover, goal, if is_perfect { 0 } else { depth }, &meter, &mut |_| {});
        }
    }
    // Whims are in fractions of a point, so that equal moves hardly ever tie.
    let appeal = |m: &&Move<B>| (i64::from(m.merit()) << 8) + i64::from(whims[m.disc.column()]);
    survey.moves.iter().max_by_key(appeal).map(|m| cell(m.disc))
}

/// The moves that a player who sees the board as `seen` would think about.
fn considered<B: Bits>(grid: &Grid<B>, seen: &Node<B>, profile: &Profile) -> B {
    let safe = seen.safe(grid);
    let takes_care = profile.looks_above && safe.any() && !seen.wins(grid).any();
    if takes_care { safe } else { seen.sensible(grid) }
}

/// Drops the moves that throw away a win or a draw, however long the rest may take.
fn keep_to_theory<B: Searchable>(survey: &mut Survey<B>, prover: &Prover<B>, meter: &Meter) {
    survey.work(prover, Goal::All, 0, meter, &mut |_| {});
    if survey.is_solved() {
        let outcome = survey.assured().signum();
        survey.moves.retain(|m| m.bounds.low.signum() == outcome);
    }
}
