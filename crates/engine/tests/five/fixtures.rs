//! Positions and shorthands that the tests share.

use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Action, Cell, Color, Game, Position, RuleSet, Start, Stone, Variant};

pub(crate) const FIVE_RULES: [RuleSet; 4] =
    [RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju, RuleSet::Caro];

pub(crate) fn player() -> Engine {
    Engine::new(Resources { threads: 1, table_bytes: 1 << 20 })
}

pub(crate) fn nodes(count: u64) -> Limits {
    Limits::new(Budget::Nodes(count))
}

pub(crate) fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

pub(crate) fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub(crate) fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

pub(crate) fn played(rules: RuleSet, moves: &str) -> Game {
    let mut game = Game::new(Variant::usual(rules));
    cells(moves).into_iter().for_each(|cell| game.play(Action::Place(cell)).unwrap());
    game
}

pub(crate) fn set_up(rules: RuleSet, black: &str, white: &str, turn: Color) -> Game {
    let stones = |text, color| cells(text).into_iter().map(move |cell| Stone { cell, color });
    let setup = stones(black, Color::First).chain(stones(white, Color::Second)).collect();
    Game::from_start(Start { setup, turn, ..Start::new(Variant::usual(rules)) }).unwrap()
}

/// The cell that a level plays.
pub(crate) fn reply(player: &mut Engine, game: &Game, level: Level, seed: u64) -> Cell {
    player.choose(game, level, seed, &nodes(3_000)).and_then(Action::cell).unwrap()
}

/// Stones that make no line longer than two, for filling a board.
pub(crate) fn filler(cell: Cell) -> Stone {
    Stone { cell, color: Color::BOTH[usize::from(cell.column() / 2 + cell.row()) % 2] }
}

/// Whether `line` is legal from `position` and ends in a win for `winner`.
pub(crate) fn ends_in_win(position: &Position, line: &[Cell], winner: Color) -> bool {
    let end = line.iter().try_fold(position.clone(), |position, &cell| position.after(cell));
    end.is_ok_and(|end| end.outcome().is_some_and(|outcome| outcome.winner == Some(winner)))
}
