use inarow_rules::{Cell, Color, Position, RuleSet, Variant};
use proptest::prelude::*;

use super::{games, play_both, seeded};
use crate::five::{
    board::Board,
    pattern::{self, Force, Pattern},
    point::{Point, PointSet},
};

fn assert_same(board: &Board, fresh: &Board) {
    assert_eq!(
        (board.key(), board.empty(), board.near()),
        (fresh.key(), fresh.empty(), fresh.near())
    );
    for color in Color::BOTH {
        for point in board.empty() {
            assert_eq!(board.shapes(point, color), fresh.shapes(point, color));
            assert_eq!(
                board.pattern(point, color),
                Pattern::new(fresh.shapes(point, color), fresh.has_fouls(color))
            );
        }
        let with = |test: &dyn Fn(Force) -> bool| -> Vec<Point> {
            board.empty().into_iter().filter(|&at| test(board.pattern(at, color).force())).collect()
        };
        assert_eq!(board.fours(color), with(&|force| force >= Force::Four).into_iter().collect());
        for force in
            [Force::DoubleThree, Force::Four, Force::FourThree, Force::OpenFour, Force::Five]
        {
            assert_eq!(board.count(color, force), with(&|found| found == force).len() as u64);
        }
    }
}

fn fives(position: &Position, color: Color) -> Vec<Cell> {
    let board = position.board();
    board
        .variant()
        .cells()
        .filter(|&cell| board.is_free(cell) && board.wins_at(cell, color))
        .collect()
}

/// The moves that leave the opponent no five to make.
fn blocks(position: &Position) -> Vec<Cell> {
    let (attacker, threats) = (position.turn().other(), fives(position, position.turn().other()));
    let stops = |&cell: &Cell| {
        let next = position.after(cell).unwrap();
        threats.iter().all(|&at| at == cell || !next.board().wins_at(at, attacker))
    };
    position.legal().filter(stops).collect()
}

fn cells(points: impl IntoIterator<Item = Point>) -> Vec<Cell> {
    let mut cells: Vec<_> = points.into_iter().map(Cell::from).collect();
    cells.sort();
    cells
}

fn replayed(variant: Variant, moves: &[Option<Cell>]) -> (Board, Position) {
    let mut position = Position::new(variant);
    let mut board = Board::new(&position);
    moves.iter().for_each(|&step| play_both(&mut board, &mut position, step));
    (board, position)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn playing_and_undoing_match_a_fresh_board((variant, moves) in games()) {
        let (mut board, position) = replayed(variant, &moves);
        assert_same(&board, &Board::new(&position));
        let kept = moves.len() / 2;
        (kept..moves.len()).for_each(|_| board.undo());
        assert_same(&board, &Board::new(&replayed(variant, &moves[..kept]).1));
    }

    #[test]
    fn fives_and_legal_moves_agree_with_the_rules((variant, moves) in games()) {
        let mut position = Position::new(variant);
        let mut board = Board::new(&position);
        for step in moves {
            play_both(&mut board, &mut position, step);
            prop_assert_eq!(cells(board.allowed(board.empty())), position.legal().collect::<Vec<_>>());
        }
        for color in Color::BOTH {
            prop_assert_eq!(cells(board.points(color, Force::Five)), fives(&position, color));
        }
    }

    #[test]
    fn a_force_tells_how_many_fives_a_move_threatens((variant, moves) in games()) {
        let (board, position) = replayed(variant, &moves);
        let (turn, before) = (position.turn(), fives(&position, position.turn()));
        for cell in cells(board.near()).into_iter().filter(|_| before.is_empty()) {
            let Ok(next) = position.after(cell) else { continue };
            let force = board.pattern(cell.into(), turn).force();
            let made = fives(&next, turn).len();
            prop_assert_eq!(force >= Force::Four, made > 0);
            // Black's open four ranks lower while it may be a foul.
            let is_suspect = board.has_fouls(turn) && force == Force::FourThree;
            let is_stopped = || !blocks(&next).is_empty();
            let is_double = made > 1 && !(board.has_walls() && is_stopped());
            prop_assert!(is_suspect || (force == Force::OpenFour) == is_double);
        }
    }

    #[test]
    fn the_blocks_are_the_moves_that_leave_no_five((variant, moves) in games()) {
        let mut position = Position::new(variant);
        let mut board = Board::new(&position);
        for step in moves {
            play_both(&mut board, &mut position, step);
            if board.has_at_least(board.turn().other(), Force::Five) {
                let found = board.blocks().into_iter().flat_map(|blocks| blocks.iter());
                prop_assert_eq!(cells(found), blocks(&position));
            }
        }
    }

    #[test]
    fn the_defences_are_the_moves_that_leave_no_open_four((variant, moves) in games()) {
        let (mut board, _) = replayed(variant, &moves[..moves.len().min(24)]);
        let (own, other) = (board.turn(), board.turn().other());
        if board.is_threatened() && !board.has_at_least(other, Force::Five) {
            let threats: Vec<_> = board.points(other, Force::OpenFour).collect();
            let (fours, empty) = (board.fours(own), board.empty());
            let spoils = |&point: &Point| {
                board.play(point);
                let spoils = threats.iter().all(|&at| board.pattern(at, other).force() != Force::OpenFour);
                board.undo();
                spoils
            };
            let plain = empty.into_iter().filter(spoils).collect::<PointSet>() | fours;
            prop_assert_eq!(cells(board.defences()), cells(plain));
        }
    }
}

#[test]
fn codes_number_the_combinations_in_order() {
    let codes: Vec<_> =
        pattern::combinations().map(|shapes| Pattern::new(shapes, false).code()).collect();
    assert_eq!(codes, (0..3060).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn the_shared_forbidden_points_are_found() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/five/renju-forbidden.txt");
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    assert!(text.lines().count() >= 20, "{path} is cut short");
    let parse = |text: &str| {
        text.split_whitespace().map(|cell| cell.parse().unwrap()).collect::<Vec<Cell>>()
    };
    for (moves, forbidden) in text.lines().filter_map(|line| line.split_once('\t')) {
        let mut board = Board::new(&Position::new(Variant::usual(RuleSet::Renju)));
        parse(moves).into_iter().for_each(|cell| board.play(cell.into()));
        if board.turn() == Color::Second {
            board.pass();
        }
        let found = board.empty().into_iter().filter(|&point| !board.is_allowed(point));
        assert_eq!(cells(found), cells(parse(forbidden).into_iter().map(Point::from)), "{moves}");
    }
}
