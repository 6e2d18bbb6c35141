//! Swap2, setups, passes and declared endings.

#![expect(deprecated, reason = "it holds the first release's interface to its meaning")]

mod support;

use inarow_rules::{
    Action, Cell, Choice, Color, Ending, Game, MAX_ACTIONS, MoveError, Opening, Outcome, RuleSet,
    Seat, SetupError, Start, Status, Stone, Swap2Step, Variant,
};
use support::*;

fn swap2(rules: RuleSet, starter: Seat) -> Start {
    Start { opening: Opening::Swap2, starter, ..Start::new(Variant::usual(rules)) }
}

fn set_up(rules: RuleSet, setup: Vec<Stone>, turn: Color) -> Result<Game, SetupError> {
    Game::from_start(Start { setup, turn, ..Start::new(Variant::usual(rules)) })
}

#[test]
fn each_way_through_swap2_gives_the_right_seats_their_turns() {
    let [black, white, add] =
        [Choice::TakeFirst, Choice::TakeSecond, Choice::AddTwo].map(Action::Choose);
    for starter in Seat::BOTH {
        let other = starter.other();
        let two_more = [(other, add), (other, place("a1")), (other, place("b1"))];
        for (rest, holds_black) in [
            (vec![(other, black)], other),
            (vec![(other, white)], starter),
            ([&two_more[..], &[(starter, black)]].concat(), starter),
            ([&two_more[..], &[(starter, white)]].concat(), other),
        ] {
            let mut game = Game::from_start(swap2(RuleSet::Standard, starter)).unwrap();
            let three = ["h8", "i9", "j10"].map(|name| (starter, place(name)));
            for (actor, action) in three.into_iter().chain(rest) {
                assert_eq!(game.seat_to_act(), Some(actor), "{action:?}");
                game.play(action).unwrap();
            }
            assert_eq!((game.swap2_step(), game.position().turn()), (None, Color::Second));
            assert_eq!(game.seat_of(Color::First), holds_black);
            assert_eq!(game.seat_to_act(), Some(holds_black.other()));
            assert_eq!(game.rewound(3).swap2_step(), Some(Swap2Step::ChooseOrAdd));
            assert_eq!(game.rewound(3).seat_of(Color::First), starter);
        }
    }
}

#[test]
fn swap2_refuses_actions_out_of_order() {
    let mut game = Game::from_start(swap2(RuleSet::Freestyle, Seat::One)).unwrap();
    assert_eq!(game.play(Action::Choose(Choice::TakeFirst)), Err(MoveError::ChoiceUnavailable));
    assert_eq!(game.replay(Action::Pass), Err(MoveError::CannotPass));
    ["h8", "i9", "j10"].into_iter().for_each(|name| game.play(place(name)).unwrap());
    assert_eq!(game.play(place("a1")), Err(MoveError::ChoiceExpected));
    assert_eq!(game.view().legal, []);
    for action in [Action::Choose(Choice::AddTwo), place("a1"), place("b1")] {
        game.play(action).unwrap();
    }
    assert_eq!(game.play(Action::Choose(Choice::AddTwo)), Err(MoveError::ChoiceUnavailable));
}

#[test]
fn swap2_needs_an_empty_freestyle_or_standard_board() {
    let usual = swap2(RuleSet::Freestyle, Seat::One);
    for start in [
        swap2(RuleSet::Four, Seat::One),
        swap2(RuleSet::Renju, Seat::One),
        Start { setup: stones("h8", ""), ..usual.clone() },
        Start { turn: Color::Second, ..usual },
    ] {
        assert_eq!(Game::from_start(start), Err(SetupError::Swap2Unavailable));
    }
}

#[test]
fn a_setup_is_played_on_and_outlasts_undo() {
    let start = set_up(RuleSet::Four, stones("a2 a3", "a1 b1 c1"), Color::Second).unwrap();
    let mut game = start.clone();
    game.play(place("d1")).unwrap();
    assert_eq!((game.status(), game.actions().len()), (Status::SecondWon, 1));
    assert_eq!(game.rewound(0), start);
    let won = set_up(RuleSet::Four, stones("a1 a2 a3 a4", ""), Color::Second);
    assert_eq!(won.unwrap().status(), Status::FirstWon);
}

#[test]
fn an_impossible_setup_is_refused() {
    for (first, second, error) in [
        ("h1", "", SetupError::SetupOffBoard { cell: cell("h1") }),
        ("a1", "a1", SetupError::SetupRepeated { cell: cell("a1") }),
        ("a1 a3", "", SetupError::SetupFloating { cell: cell("a3") }),
        ("a1 a2 a3 a4", "b1 b2 b3 b4", SetupError::SetupBothWon),
    ] {
        assert_eq!(set_up(RuleSet::Four, stones(first, second), Color::First), Err(error));
    }
}

#[test]
fn a_pass_stands_in_a_record_of_five_in_a_row_only() {
    let mut game = played(RuleSet::Freestyle, "h8");
    assert_eq!(game.play(Action::Pass), Err(MoveError::CannotPass));
    game.replay(Action::Pass).unwrap();
    assert_eq!((game.position().turn(), game.view().last), (Color::First, Some(cell("h8"))));
    assert_eq!(dropped("4").replay(Action::Pass), Err(MoveError::CannotPass));

    (2..MAX_ACTIONS).for_each(|_| game.replay(Action::Pass).unwrap());
    assert_eq!(game.replay(Action::Pass), Err(MoveError::TooManyMoves));
}

#[test]
fn black_passes_when_only_a_forbidden_point_is_free() {
    let color = |cell: Cell| match (cell.row(), cell.column()) {
        (0, column @ 0..=6) => Color::BOTH[usize::from(column == 6)],
        (row, column) => Color::BOTH[usize::from(column + row / 2) % 2],
    };
    let filled = Variant::usual(RuleSet::Renju).cells().filter(|&at| at != cell("c1"));
    let setup = filled.map(|cell| Stone { cell, color: color(cell) }).collect();
    let mut game = set_up(RuleSet::Renju, setup, Color::First).unwrap();
    assert!(game.must_pass());
    game.play(Action::Pass).unwrap();
    game.play(place("c1")).unwrap();
    assert_eq!(game.status(), Status::Draw);
}

#[test]
fn a_declared_ending_stops_play_until_it_is_taken_back() {
    let (mut game, resigned) = (dropped("44"), Outcome::win(Color::Second, Ending::Resignation));
    game.declare(resigned).unwrap();
    assert_eq!((game.status(), game.seat_to_act()), (Status::SecondWon, None));
    assert_eq!(game.play(place("a1")), Err(MoveError::GameOver));
    assert_eq!(game.declare(resigned), Err(MoveError::GameOver));
    assert_eq!(game.rewound(2), dropped("44"));
}

#[test]
fn a_refused_size_names_the_sizes_that_would_do() {
    let refusal = |rules| Variant::new(rules, 21, 21).unwrap_err().to_string();
    assert_eq!(refusal(RuleSet::Renju), "renju is not played on 21x21: its board is always 15x15");
    assert_eq!(
        refusal(RuleSet::Caro),
        "caro is not played on 21x21: each side must be from 9 to 20"
    );
}
