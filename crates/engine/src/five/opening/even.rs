//! Stones after which the opponent picks a colour, so that the best favours neither.

use inarow_rules::{Cell, Game, Position, Prompt};
use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::judge::{Judge, after, allowed};
use crate::five::{
    board::Board,
    counter::NodeCounter,
    network::{Evaluator, Network},
    point::Point,
};

/// How many last stones are searched when levelling Swap2.
const SHORTLIST: usize = 8;
/// Its stones lie within this distance of another (White's within half), to bear on the game.
const SPREAD: usize = 4;
/// How many stones each round of [`last_stone`] searches. The rounds share the budget equally.
const ROUNDS: [usize; 3] = [32, 10, 3];

pub(super) fn swap2(
    position: &Position,
    prompt: &Prompt,
    counter: &NodeCounter,
    rng: &mut impl Rng,
    judge: &mut impl Judge,
) -> Cell {
    let mut cells = places(position);
    if prompt.stones > 1 {
        return *cells.choose(rng).expect("an opening leaves room on the board");
    }
    sort_by_estimate(position, &mut cells);
    let lead = |cell| judge.score(&after(position, cell), counter.part(SHORTLIST as u32)).abs();
    let shortlist = cells.iter().copied().take(SHORTLIST);
    let best = shortlist.clone().map(lead).zip(shortlist).min();
    best.expect("an opening leaves room on the board").1
}

/// One stone that must level the game by itself. Each round searches fewer points, for longer.
pub(super) fn last_stone(
    game: &Game,
    counter: &NodeCounter,
    rng: &mut impl Rng,
    judge: &mut impl Judge,
) -> Cell {
    let (position, mut cells) = (game.position(), allowed(game));
    cells.shuffle(rng);
    // The estimate knows too little of a lone stone, so those are drawn by lot.
    if position.stone_count() > 0 {
        sort_by_estimate(position, &mut cells);
    }
    for count in ROUNDS {
        cells.truncate(count);
        let share = (ROUNDS.len() * count) as u32;
        cells
            .sort_by_cached_key(|&it| judge.score(&after(position, it), counter.part(share)).abs());
    }
    cells[0]
}

fn places(position: &Position) -> Vec<Cell> {
    let side = position.variant().width();
    let is_inside =
        |cell: &Cell| [cell.column(), cell.row()].iter().all(|at| (1..side - 1).contains(at));
    let spread = if position.stone_count() % 2 == 1 { SPREAD / 2 } else { SPREAD };
    let is_close = |cell: &Cell| {
        let distances =
            position.board().stones().map(|(at, _)| Point::from(at).distance((*cell).into()));
        distances.min().is_none_or(|distance| distance <= spread)
    };
    position.legal().filter(is_inside).filter(is_close).collect()
}

/// Puts first the stones that look most even without a search.
fn sort_by_estimate(position: &Position, cells: &mut [Cell]) {
    let network = Network::builtin(position.variant().rules());
    let mut board = Board::new(position);
    let mut evaluator = Evaluator::new(network, &board);
    cells.sort_by_cached_key(|&cell| {
        board.play(cell.into());
        let score = evaluator.evaluate(&board);
        board.undo();
        score.abs()
    });
}
