//! Shorthand that the tests share.
#![allow(dead_code, reason = "each test file uses a part")]

use inarow_rules::{Action, Cell, Color, Game, Opening, RuleSet, Start, Stone, Variant};

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

pub(crate) fn place(name: &str) -> Action {
    Action::Place(cell(name))
}

pub(crate) fn stones(first: &str, second: &str) -> Vec<Stone> {
    let of = |names, color| cells(names).into_iter().map(move |cell| Stone { cell, color });
    of(first, Color::First).chain(of(second, Color::Second)).collect()
}

/// Four in a row on 7x6 after `columns`, which count from 1.
pub(crate) fn dropped(columns: &str) -> Game {
    let mut game = Game::new(Variant::FOUR);
    for digit in columns.bytes() {
        let cell = game.position().landing(digit - b'1').unwrap();
        game.play(Action::Place(cell)).unwrap();
    }
    game
}

pub(crate) fn played(rules: RuleSet, moves: &str) -> Game {
    let mut game = Game::new(Variant::usual(rules));
    cells(moves).into_iter().for_each(|cell| game.play(Action::Place(cell)).unwrap());
    game
}

/// An action as files spell it.
pub(crate) fn action(word: &str) -> Action {
    serde_json::from_value(word.into()).unwrap()
}

/// A game of Renju, or of Standard if only that has the opening.
pub(crate) fn opened(opening: Opening, actions: &str) -> Game {
    let is_renju = RuleSet::Renju.descriptor().openings.contains(&opening);
    let variant = Variant::usual(if is_renju { RuleSet::Renju } else { RuleSet::Standard });
    let mut game = Game::from_start(Start { opening, ..Start::new(variant) }).unwrap();
    actions.split_whitespace().for_each(|word| game.play(action(word)).unwrap());
    game
}
