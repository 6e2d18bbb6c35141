//! Values that others have published.

use std::{collections::HashSet, fs, path::Path};

use inarow_engine::four::Solver;
use inarow_rules::{Position, Variant};
use rand::seq::IteratorRandom;

use crate::fixtures::{SMALL, played, rng, unlimited};

/// Solves a sample of each of Pascal Pons's sets, smaller where the set is slower.
fn check_test_sets(mut solver: Solver, samples: [usize; 6]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/four");
    let sets = ["L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3"];
    for (set, sample) in sets.into_iter().zip(samples) {
        let path = folder.join(format!("Test_{set}"));
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let lines = text.lines().choose_multiple(&mut rng(1), sample);
        assert_eq!(lines.len(), sample);
        for line in lines {
            let (moves, score) = line.split_once(' ').unwrap();
            let solution = solver.solve(&played(Variant::FOUR, moves), &unlimited()).unwrap();
            assert_eq!(solution.score.to_string(), score, "{moves}");
        }
    }
}

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn test_sets_with_the_book() {
    check_test_sets(Solver::new(SMALL), [1000, 1000, 200, 1000, 200, 200]);
}

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn test_sets_without_the_book() {
    check_test_sets(Solver::without_book(SMALL), [200, 200, 200, 200, 20, 2]);
}

/// The counts are from markus7800/Connect4-Strong-Solver. Every one of these scores is the minimax
/// of 12-disc scores, so this checks the book as a whole.
#[test]
fn the_outcomes_after_eight_moves() {
    let mut positions = HashSet::from([Position::new(Variant::FOUR)]);
    for _ in 0..8 {
        let next = positions.iter().flat_map(|p| p.legal().map(|cell| p.after(cell).unwrap()));
        positions = next.collect();
    }
    let (mut solver, limits) = (Solver::new(SMALL), unlimited());
    let mut wins_draws_losses = [0; 3];
    for position in &positions {
        let score = match position.outcome() {
            Some(_) => -1,
            None => solver.solve(position, &limits).unwrap().score,
        };
        wins_draws_losses[(1 - score.signum()) as usize] += 1;
    }
    assert_eq!(wins_draws_losses, [124_624, 14_676, 44_975]);
}
