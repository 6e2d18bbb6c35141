//! Picks a move as a level would.

use inarow_rules::{Cell, Position, Variant};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    bits::Bits,
    counter::SharedCounter,
    driver::{Driver, Searchable},
    grid::{Grid, Node, cell, is_narrow},
    reachable::is_reachable,
    root::{FREE_DEPTH, ProofGoal, RootColumn, RootSearch},
    score::win_in,
    skill::FourSkill,
    small_book,
    solver::Solver,
};
use crate::{Budget, Level, Limits};

/// What a level below 8 may spend. It is ample on 7x6, and keeps large boards from running long.
const LESSER_LEVEL_NODES: u64 = 3_000_000;
/// On a small board, level 8 spends one part in this many on finding all the best moves and on
/// estimates to fall back on. The rest goes on proving one.
const CHOICE_SHARE: u32 = 8;

/// `position` is an unfinished game of four in a row.
pub(super) fn choose<B: Searchable>(
    solver: &mut Solver,
    position: &Position,
    level: Level,
    seed: u64,
    limits: &Limits,
) -> Option<Cell> {
    let (variant, skill) = (position.variant(), FourSkill::of(level));
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let noise: [i32; 9] = std::array::from_fn(|_| rng.random_range(0..=skill.noise << 8));
    let grid = Grid::<B>::new(variant);
    let node = Node::of(&grid, position);
    let mut moves = considered(&grid, &skill.perceive(&node, &mut rng), &skill);
    let aims_at_proof = level == Level::MAX && variant.area() <= small_book::MOST_CELLS;
    if aims_at_proof && let Some(best) = small_book::best_moves(variant, &grid, &node) {
        moves = best.singles().max_by_key(|disc| noise[disc.column()])?;
    }
    let mut root = RootSearch::new(grid, node, moves);

    if let Some(depth) = skill.depth.filter(|_| moves.rest().any()) {
        let is_perfect = is_perfect(level, position);
        let budget = if is_perfect { Budget::Unlimited } else { limits.budget };
        let whole = SharedCounter::new(Limits { budget, stop: limits.stop.clone() });
        let counter = whole.part(if level == Level::MAX {
            budget
        } else {
            Budget::Nodes(LESSER_LEVEL_NODES)
        });
        root.look_ahead(depth.min(FREE_DEPTH), &counter);
        if skill.horizon == 0 {
            root.look_ahead(depth, &counter);
        } else {
            let driver = solver.driver(variant);
            root.load_static_bounds(&driver);
            if (1..skill.theory).contains(&node.discs().count()) && driver.book.is_some() {
                keep_to_theory(&mut root, &driver, &counter);
            }
            let goal = ProofGoal::Best { threshold: win_in(skill.horizon, node.free).max(1) };
            if is_perfect {
                root.work(&driver, goal, 0, &counter, &mut |_| {});
            } else if aims_at_proof {
                root.work(&driver, goal, depth, &counter.share(CHOICE_SHARE), &mut |_| {});
                if root.moves.len() > 1 {
                    root.prove_one_best(&driver, &counter);
                }
            } else {
                root.work(&driver, goal, depth, &counter, &mut |_| {});
            }
        }
    }
    // The noise is in 256ths of a point, so that equal moves hardly ever tie.
    let noisy_eval =
        |m: &&RootColumn<B>| (i64::from(m.eval()) << 8) + i64::from(noise[m.disc.column()]);
    root.moves.iter().max_by_key(noisy_eval).map(|m| cell(m.disc))
}

/// A best move and its score, found as level 8 finds one on a small board outside its book, or
/// `None` if the limits do not allow it. `position` is an unfinished game of four in a row.
pub fn proven_move(
    solver: &mut Solver,
    position: &Position,
    limits: &Limits,
) -> Option<(Cell, i32)> {
    fn prove<B: Searchable>(
        solver: &mut Solver,
        position: &Position,
        counter: &SharedCounter,
    ) -> Option<(Cell, i32)> {
        let driver = solver.driver::<B>(position.variant());
        let (grid, node) = (driver.grid, Node::of(&driver.grid, position));
        let mut root =
            RootSearch::new(grid, node, considered(&grid, &node, &FourSkill::of(Level::MAX)));
        root.load_static_bounds(&driver);
        let best = root.prove_one_best(&driver, counter).then(|| &root.moves[0])?;
        Some((cell(best.disc), best.bounds.low))
    }
    let prove = if is_narrow(position.variant()) { prove::<u64> } else { prove::<u128> };
    prove(solver, position, &SharedCounter::new(limits.clone()))
}

/// Whether `level` solves `position` whatever its budget. The book makes that quick only for the
/// positions that a game on 7x6 can reach; any other set-up may take many seconds.
fn is_perfect(level: Level, position: &Position) -> bool {
    level == Level::MAX && position.variant() == Variant::FOUR && is_reachable(position)
}

/// The moves that a player who sees the board as `seen` would think about.
fn considered<B: Bits>(grid: &Grid<B>, seen: &Node<B>, skill: &FourSkill) -> B {
    let safe = seen.safe(grid);
    let takes_care = skill.looks_above && safe.any() && !seen.wins(grid).any();
    if takes_care { safe } else { seen.sensible(grid) }
}

/// Drops the moves that throw away a win or a draw, however long the rest may take.
fn keep_to_theory<B: Searchable>(
    root: &mut RootSearch<B>,
    driver: &Driver<B>,
    counter: &SharedCounter,
) {
    root.work(driver, ProofGoal::All, 0, counter, &mut |_| {});
    if root.is_solved() {
        let outcome = root.best_lower_bound().signum();
        root.moves.retain(|m| m.bounds.low.signum() == outcome);
    }
}

#[cfg(test)]
mod tests {
    use inarow_rules::{Color, Stone};

    use super::*;
    use crate::Resources;

    fn set_up(first: &[&str], second: &[&str], turn: Color) -> Position {
        let stone = |cell: &str, color| Stone { cell: cell.parse().unwrap(), color };
        let first = first.iter().map(|cell| stone(cell, Color::First));
        let stones: Vec<_> =
            first.chain(second.iter().map(|cell| stone(cell, Color::Second))).collect();
        Position::from_stones(Variant::FOUR, &stones, turn).unwrap()
    }

    #[test]
    fn level_8_keeps_to_its_budget_in_a_set_up_that_no_game_reaches() {
        assert!(is_perfect(Level::MAX, &set_up(&["a1"], &["a2"], Color::First)));
        let mut solver = Solver::new(Resources::default());
        let limits = Limits::new(Budget::Nodes(1000));
        for position in [
            set_up(&["a1", "g1"], &[], Color::Second),
            set_up(&["a1"], &[], Color::First),
            set_up(&["a2"], &["a1"], Color::First),
        ] {
            assert!(!is_perfect(Level::MAX, &position), "{position:?}");
            let cell = choose::<u64>(&mut solver, &position, Level::MAX, 1, &limits).unwrap();
            assert_eq!(position.check(cell), Ok(()));
        }
    }
}
