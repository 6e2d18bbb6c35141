use inarow_rules::Position;
use proptest::prelude::*;

use super::{games, play_both, seeded};
use crate::five::{
    board::Board,
    network::{Evaluator, Network},
    score::{self, MOST_ESTIMATE, PER_LOGIT},
    weights::{self, INPUTS, LANES, Weights},
};

/// The evaluation in floating point, summed over the whole board.
fn plain_evaluation(weights: &Weights, board: &Board) -> i32 {
    let side =
        |color: inarow_rules::Color| &weights.0[weights::sides(board.rules())[color.index()]];
    let mut sums = [0.0; INPUTS];
    for (half, color) in sums.chunks_mut(LANES).zip([board.turn(), board.turn().other()]) {
        for point in board.empty() {
            let mut shapes = board.shapes(point, color);
            shapes.sort();
            half.iter_mut()
                .zip(weights::row(side(color), shapes))
                .for_each(|(sum, lane)| *sum += lane);
        }
    }
    ((weights::forward(side(board.turn()), &sums).1 * PER_LOGIT) as i32)
        .clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn sums_kept_along_a_path_equal_fresh_ones((variant, moves) in games()) {
        let network = Network::builtin(variant.rules());
        let mut position = Position::new(variant);
        let mut board = Board::new(&position);
        let mut evaluator = Evaluator::new(network, &board);
        for (count, step) in moves.into_iter().enumerate() {
            board.play(board.empty().into_iter().next().unwrap());
            evaluator.evaluate(&board);
            board.undo();
            play_both(&mut board, &mut position, step);
            if count % 3 == 0 {
                let fresh = Board::new(&position);
                prop_assert_eq!(evaluator.evaluate(&board), Evaluator::new(network, &fresh).evaluate(&fresh));
            }
        }
    }

    #[test]
    fn rounding_the_lanes_moves_a_chance_little((variant, moves) in games()) {
        let mut position = Position::new(variant);
        let mut board = Board::new(&position);
        moves.into_iter().take(20).for_each(|step| play_both(&mut board, &mut position, step));
        let board = Board::new(&position);
        let fast = Evaluator::new(Network::builtin(variant.rules()), &board).evaluate(&board);
        let plain = plain_evaluation(&Weights::builtin(), &board);
        prop_assert!((score::chance(fast) - score::chance(plain)).abs() < 0.05, "{fast} against {plain}");
    }
}

#[test]
fn weights_survive_their_file_and_a_short_file_is_refused() {
    let bytes = Weights::builtin().to_bytes();
    assert_eq!(Weights::from_bytes(&bytes), Ok(Weights::builtin()));
    assert!(Weights::from_bytes(&bytes[..10]).unwrap_err().to_string().ends_with("bytes, not 10"));
}
