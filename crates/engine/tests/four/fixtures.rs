//! Positions and players for the tests.

use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Cell, Color, Game, Position, RuleSet, Start, Stone, Variant};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::oracle::{can_win, free};

pub(crate) const SMALL: Resources = Resources { threads: 1, table_bytes: 16 << 20 };

pub(crate) fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub(crate) fn unlimited() -> Limits {
    Limits::new(Budget::Unlimited)
}

pub(crate) fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

pub(crate) fn size(width: u8, height: u8) -> Variant {
    Variant::new(RuleSet::Four, width, height).unwrap()
}

pub(crate) fn all_sizes() -> impl Iterator<Item = Variant> {
    (4..=9).flat_map(|width| (4..=9).map(move |height| size(width, height)))
}

pub(crate) fn played(variant: Variant, moves: &str) -> Position {
    moves.bytes().fold(Position::new(variant), |position, digit| {
        position.after(position.landing(digit - b'1').unwrap()).unwrap()
    })
}

/// A game that starts from `position` as a setup.
pub(crate) fn game_at(position: &Position) -> Game {
    let start =
        Start { setup: stones(position), turn: position.turn(), ..Start::new(position.variant()) };
    Game::from_start(start).unwrap()
}

pub(crate) fn stones(position: &Position) -> Vec<Stone> {
    position.board().stones().map(|(cell, color)| Stone { cell, color }).collect()
}

pub(crate) fn choice(player: &mut Engine, position: &Position, level: Level, seed: u64) -> Cell {
    player.choose(&game_at(position), level, seed, &unlimited()).unwrap().cell().unwrap()
}

/// A position after `discs` random moves, in which nobody has had a win to take.
pub(crate) fn opening(discs: usize, rng: &mut impl Rng) -> Position {
    loop {
        let step = |position: Position, _| {
            let next = position.legal().map(|cell| position.after(cell).unwrap());
            next.filter(|next| !can_win(next)).choose(rng)
        };
        if let Some(position) = (0..discs).try_fold(Position::new(Variant::FOUR), step) {
            return position;
        }
    }
}

/// A setup of discs in random colours, with `left` free cells and no win at once for the mover.
pub(crate) fn setup(variant: Variant, left: i32, rng: &mut impl Rng) -> Position {
    let mut position = Position::new(variant);
    while free(&position) > left || can_win(&position) {
        let options =
            position.legal().flat_map(|cell| Color::BOTH.map(|color| Stone { cell, color }));
        let quiet = options.filter(|stone| !position.board().wins_at(stone.cell, stone.color));
        let mut all = stones(&position);
        match quiet.choose(rng).filter(|_| free(&position) > left) {
            Some(stone) => all.push(stone),
            // At a dead end, the upper rows are built again.
            None => {
                let kept = rng.random_range(0..variant.height());
                all.retain(|stone| stone.cell.row() < kept);
            }
        }
        position =
            Position::from_stones(variant, &all, Color::BOTH[rng.random_range(0..2)]).unwrap();
    }
    position
}
