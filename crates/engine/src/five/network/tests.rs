use std::array;

use inarow_rules::{Position, RuleSet};
use proptest::prelude::*;

use super::{
    Evaluator, FIRST_LIVE, Kernel, LANES, Network, PER_NAT,
    layout::{self, Place},
    weights::{self, TERMS, Weights},
};
use crate::five::{
    board::Board,
    point::Point,
    score::{self, PER_LOGIT},
    tests::{games, play_both, seeded},
};

type Row = [f32; LANES];

fn plus(a: Row, b: Row) -> Row {
    array::from_fn(|i| a[i] + b[i])
}

fn times(a: Row, b: Row) -> Row {
    array::from_fn(|i| a[i] * b[i])
}

fn positive(row: Row) -> Row {
    row.map(|it| it.max(0.0))
}

fn dot(a: Row, b: Row) -> f32 {
    times(a, b).iter().sum()
}

/// The mover's log-odds and each empty point's logit in floating point, straight from the file.
fn plain(board: &Board) -> (f32, Vec<f32>) {
    let (file, mover) = (Weights::builtin(), board.turn());
    let rows =
        |name, count| file.rows::<LANES>(weights::side(board.rules(), mover), name, count).unwrap();
    let layer = |name, inputs: &[f32]| {
        let rows = rows(name, inputs.len() + 1);
        inputs
            .iter()
            .zip(&rows)
            .fold(rows[inputs.len()], |sum, (&it, &row)| plus(sum, times([it; LANES], row)))
    };
    let (terms, edges) = ([rows("own", TERMS), rows("other", TERMS)], rows("edges", layout::EDGES));
    let place = |point| Place::of(point, board.side());
    let features = |point| {
        let mut sum = edges[usize::from(place(point).edge)];
        for (color, rows) in [mover, mover.other()].into_iter().zip(&terms) {
            let mut shapes = board.shapes(point, color);
            shapes.sort();
            if board.pattern(point, color).code() >= FIRST_LIVE {
                sum = weights::terms(shapes).map(|term| rows[term]).into_iter().fold(sum, plus);
            }
        }
        positive(sum)
    };
    let through = |point| {
        let (own, other) = (board.shapes(point, mover), board.shapes(point, mover.other()));
        [0, 1, 2, 3]
            .map(|i| (usize::from(place(point).lines[i]), own[i] as usize + 16 * other[i] as usize))
    };
    let (to_line, from_line) = (rows("to_line", 256), rows("from_line", 256));
    let mut lines = vec![rows("empty_line", 1)[0]; layout::lines(board.side())];
    for point in board.empty() {
        for (line, shapes) in through(point) {
            lines[line] = plus(lines[line], times(features(point), to_line[shapes]));
        }
    }
    let lines: Vec<_> = lines.into_iter().map(positive).collect();
    let pooled = [
        board.empty().into_iter().map(features).fold([0.0; LANES], plus),
        lines.iter().copied().fold([0.0; LANES], plus),
    ];
    let first = positive(layer("first", pooled.map(|row| row.map(|it| it / 8.0)).as_flattened()));
    let (second, value) = (positive(layer("second", &first)), rows("value", 3));
    let (alone, joined) = (layer("alone", &first), layer("joined", &first));
    let logit = |point: Point| {
        let gathered = through(point).map(|(line, shapes)| times(lines[line], from_line[shapes]));
        dot(features(point), alone)
            + dot(positive(gathered.into_iter().fold(features(point), plus)), joined)
    };
    let odds = dot(first, value[0]) + dot(second, value[1]) + value[2].iter().sum::<f32>();
    (odds, board.empty().into_iter().map(logit).collect())
}

fn answers(evaluator: &mut Evaluator, board: &Board) -> (i32, Vec<i32>) {
    let mut logits = Vec::new();
    evaluator.logits(board, board.empty(), &mut logits);
    (evaluator.evaluate(board), logits)
}

fn fresh_answers(position: &Position) -> (i32, Vec<i32>) {
    let board = Board::new(position);
    answers(&mut Evaluator::new(Network::builtin(board.rules()), &board), &board)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_kernel_keeps_sums_along_a_path_that_equal_fresh_ones((variant, moves) in games()) {
        for kernel in Kernel::available() {
            let network = Network::new(&Weights::builtin(), variant.rules()).unwrap().with_kernel(kernel);
            let mut position = Position::new(variant);
            let mut board = Board::new(&position);
            let mut evaluator = Evaluator::new(&network, &board);
            for (count, &step) in moves.iter().enumerate() {
                board.play(board.empty().into_iter().next().unwrap());
                evaluator.evaluate(&board);
                board.undo();
                play_both(&mut board, &mut position, step);
                if count % 3 == 0 {
                    prop_assert_eq!(answers(&mut evaluator, &board), fresh_answers(&position));
                }
            }
        }
    }

    #[test]
    fn whole_numbers_give_nearly_what_floating_point_does((variant, moves) in games()) {
        let mut position = Position::new(variant);
        let mut board = Board::new(&position);
        moves.into_iter().take(20).for_each(|step| play_both(&mut board, &mut position, step));
        let ((score, logits), (odds, plain_logits)) = (fresh_answers(&position), plain(&board));
        let error = score::chance(score) - score::chance((odds * PER_LOGIT) as i32);
        prop_assert!(error.abs() < 0.04, "{score} against {odds}");
        for (logit, plain) in logits.into_iter().zip(plain_logits) {
            prop_assert!((logit as f32 / PER_NAT - plain).abs() < 0.3, "{logit} against {plain}");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_or_of_another_version_or_shape_is_refused_with_its_cause() {
    let file = include_bytes!("../../../data/five.safetensors");
    let changed = |from: &[u8], to: &[u8]| {
        let at = file.windows(from.len()).position(|it| it == from).unwrap();
        [&file[..at], to, &file[at + from.len()..]].concat()
    };
    let cause = |bytes: &[u8]| {
        let network = Weights::from_bytes(bytes).and_then(|it| Network::new(&it, RuleSet::Caro));
        network.err().unwrap().to_string()
    };
    assert!(cause(&file[..file.len() - 1]).starts_with("it is not a safetensors file"));
    assert!(cause(&changed(br#""version":"2""#, br#""version":"3""#)).contains(r#"version "3""#));
    assert!(cause(&changed(b"caro.first", b"caro.third")).contains("caro.first is missing"));
}
