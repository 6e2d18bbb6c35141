use inarow_coach::{MoveReview, Review, ReviewStep, Reviewer};
use inarow_engine::{Engine, Resources, Stop};
use inarow_rules::{Action, Cell, Color, Game, RuleSet, Start, Stone, Variant};

pub(crate) fn engine() -> Engine {
    Engine::new(Resources { threads: 1, table_bytes: 16 << 20 })
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

/// Four in a row on 7x6, from columns counted from 1.
pub(crate) fn four(columns: &str) -> Game {
    four_on(Variant::FOUR, columns)
}

pub(crate) fn four_on(variant: Variant, columns: &str) -> Game {
    let mut game = Game::new(variant);
    for digit in columns.bytes() {
        game.play(Action::Place(game.position().landing(digit - b'1').unwrap())).unwrap();
    }
    game
}

/// Five in a row from setup stones, with `turn` to make the first of `actions`.
pub(crate) fn five(rules: RuleSet, [black, white]: [&str; 2], turn: Color, actions: &str) -> Game {
    let stones = |names, color| cells(names).into_iter().map(move |cell| Stone { cell, color });
    let setup = stones(black, Color::First).chain(stones(white, Color::Second)).collect();
    replay(Start { setup, turn, ..Start::new(Variant::usual(rules)) }, actions)
}

pub(crate) fn replay(start: Start, actions: &str) -> Game {
    let mut game = Game::from_start(start).unwrap();
    for word in actions.split_whitespace() {
        game.replay(serde_json::from_value(word.into()).unwrap()).unwrap();
    }
    game
}

pub(crate) fn review(game: &Game) -> Review {
    Review::of(game, &mut engine(), &Stop::default()).unwrap()
}

pub(crate) fn last_move(game: &Game) -> MoveReview {
    match Reviewer::new(game).step(&mut engine(), &Stop::default()).unwrap() {
        ReviewStep::Move(last) => last,
        ReviewStep::Done(_) => panic!("the game has no moves"),
    }
}
