//! Faults that players meet in other apps.

mod support;

use std::collections::BTreeSet;

use inarow_rules::{
    Action, Cell, Color, Direction, Ending, Foul, Game, MoveError, Outcome, Position, RuleSet,
    Start, Status, Stone, Variant,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use support::*;

fn lines(variant: Variant) -> Vec<Vec<Cell>> {
    let length = variant.rules().line_length() as i32;
    let line = |start: Cell, way| -> Option<Vec<Cell>> {
        (0..length).map(|steps| start.step(way, steps).filter(|&c| variant.contains(c))).collect()
    };
    variant.cells().flat_map(|start| Direction::ALL.map(|way| line(start, way))).flatten().collect()
}

/// `line` without `last`, on discs coloured so that no other line is made, now or by `last`.
fn propped_up(line: &[Cell], last: Cell, color: Color) -> Position {
    let below =
        |top: &Cell| (0..top.row()).map(|row| Cell::new(top.column(), row)).collect::<Vec<_>>();
    let props: BTreeSet<_> =
        line.iter().flat_map(below).filter(|cell| !line.contains(cell)).collect();
    let own = line.iter().filter(|&&cell| cell != last).map(|&cell| Stone { cell, color });
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut positions = (0..1000).filter_map(|_| {
        let props =
            props.iter().map(|&cell| Stone { cell, color: Color::BOTH[rng.random_range(0..2)] });
        let stones: Vec<_> = props.chain(own.clone()).collect();
        Position::from_stones(Variant::FOUR, &stones, color).ok()
    });
    let is_quiet = |position: &Position| {
        let crosses = |way| {
            let run = position.board().run(last, way, color);
            run.len() >= 4 && run != line
        };
        position.outcome().is_none() && !Direction::ALL.into_iter().any(crosses)
    };
    positions.find(is_quiet).unwrap_or_else(|| panic!("no props for {line:?} at {last}"))
}

#[test]
fn all_69_lines_win_for_both_colours_whichever_disc_comes_last() {
    let lines = lines(Variant::FOUR);
    assert_eq!(lines.len(), 69);
    for line in &lines {
        let is_topmost =
            |cell: &&Cell| cell.step(Direction::Column, 1).is_none_or(|c| !line.contains(&c));
        for &last in line.iter().filter(is_topmost) {
            for color in Color::BOTH {
                let won = propped_up(line, last, color).after(last).unwrap();
                assert_eq!(won.outcome(), Some(Outcome::win(color, Ending::Line)), "{line:?}");
                assert_eq!(won.view(None).winning_lines, std::slice::from_ref(line));
            }
        }
    }
}

#[test]
fn move_strings_end_as_they_should() {
    for (columns, status) in [
        ("1122334", Status::FirstWon),
        ("76655454424", Status::FirstWon),
        ("1665545442417", Status::FirstWon),
        ("241344352", Status::Playing),
        ("447714757754116262275616526615134254233333", Status::Draw),
    ] {
        assert_eq!(dropped(columns).status(), status, "{columns}");
    }
}

#[test]
fn five_discs_are_one_win_with_all_marked() {
    assert_eq!(dropped("112244553").view().winning_lines, [cells("a1 b1 c1 d1 e1")]);
}

#[test]
fn a_line_on_the_last_free_cell_is_a_win() {
    for variant in [Variant::FOUR, Variant::usual(RuleSet::Freestyle)] {
        let (top, length) = (variant.height() - 1, variant.rules().line_length() as u8);
        let color = |cell: Cell| match (cell.row() == top, cell.column()) {
            (true, column) if column <= length => Color::BOTH[usize::from(column == length)],
            (_, column) => Color::BOTH[usize::from(column + cell.row() / 2 + top / 2) % 2],
        };
        let last = Cell::new(1, top);
        let setup =
            variant.cells().filter(|&c| c != last).map(|cell| Stone { cell, color: color(cell) });
        let start = Start { setup: setup.collect(), ..Start::new(variant) };
        for (turn, outcome) in [
            (Color::First, Outcome::win(Color::First, Ending::Line)),
            (Color::Second, Outcome::draw(Ending::FullBoard)),
        ] {
            let mut game = Game::from_start(Start { turn, ..start.clone() }).unwrap();
            game.play(Action::Place(last)).unwrap();
            assert_eq!(game.outcome(), Some(outcome), "{game:?}");
        }
    }
}

#[test]
fn a_full_column_is_refused_and_the_turn_stays() {
    let mut game = dropped("111111");
    assert_eq!(game.position().aim(cell("a3")), Err(MoveError::ColumnFull { column: 1 }));
    assert_eq!(game.play(place("a7")), Err(MoveError::OffBoard { cell: cell("a7") }));
    assert_eq!(game.play(place("b2")), Err(MoveError::Floating { cell: cell("b2") }));
    assert_eq!(game, dropped("111111"));
}

#[test]
fn six_in_a_row_depends_on_the_rule_set() {
    let before = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1";
    let after = |rules| played(rules, &format!("{before} f8")).view();
    let (freestyle, standard) = (after(RuleSet::Freestyle), after(RuleSet::Standard));
    let six = vec![cells("c8 d8 e8 f8 g8 h8")];
    assert_eq!((freestyle.status, &freestyle.winning_lines), (Status::FirstWon, &six));
    assert_eq!((standard.status, &standard.overlines), (Status::Playing, &six));
    let refusal = MoveError::Forbidden { cell: cell("f8"), foul: Foul::Overline };
    assert_eq!(played(RuleSet::Renju, before).play(place("f8")), Err(refusal));
}

#[test]
fn no_line_wraps_round_an_edge() {
    let (wide, tall) = ((RuleSet::Four, 9, 4), (RuleSet::Four, 4, 9));
    for ((rules, width, height), first, second) in [
        (wide, "h1 i1 a2 b2", "a1 b1"),
        (wide, "a3 a4 b1 b2", "a1 a2"),
        (tall, "c1 d1 a2 b2", "a1 b1"),
        ((RuleSet::Freestyle, 15, 15), "m1 n1 o1 a2 b2", "a13 a14 a15 b1 c1"),
        ((RuleSet::Freestyle, 20, 20), "r1 s1 t1 a2 b2", "c18 c19 c20 d1 d2"),
    ] {
        let variant = Variant::new(rules, width, height).unwrap();
        let position = Position::from_stones(variant, &stones(first, second), Color::First);
        assert_eq!(position.unwrap().status(), Status::Playing, "{first}");
    }
}

#[test]
fn taking_back_a_win_reopens_the_game() {
    let mut won = dropped("1122334");
    assert_eq!(won.play(place("e1")), Err(MoveError::GameOver));
    assert_eq!(won.rewound(6), dropped("112233"));
}
