//! The computer's part in the Swap2 opening.

use inarow_rules::{Action, Cell, Choice, Position, Swap2Step};
use rand::{Rng, seq::IndexedRandom};

use super::{
    board::Board,
    meter::Meter,
    network::{Evaluator, Network},
    point::Point,
    score::Score,
};

/// An opening within this of even (54%) is not worth either colour, so two stones are added.
const EVEN: Score = 30;
/// How many last stones are searched when levelling an opening.
const SHORTLIST: usize = 8;
/// New stones lie within this distance of another (White's within half), to bear on the game.
const SPREAD: usize = 4;

/// The action for `step`. `judge` gives a position's score for the side to move.
pub(super) fn act(
    position: &Position,
    step: Swap2Step,
    meter: &Meter,
    rng: &mut impl Rng,
    judge: &mut dyn FnMut(&Position, Meter) -> Score,
) -> Action {
    if !step.choices().is_empty() {
        // White is to move after three stones and after five.
        return Action::Choose(match judge(position, meter.part(1)) {
            score if score.abs() < EVEN && step == Swap2Step::ChooseOrAdd => Choice::AddTwo,
            0.. => Choice::TakeSecond,
            _ => Choice::TakeFirst,
        });
    }
    let cells = places(position);
    let is_last_stone = matches!(position.stone_count(), 2 | 4);
    let cell = if is_last_stone {
        most_even(position, cells, meter, judge)
    } else {
        cells.choose(rng).copied()
    };
    Action::Place(cell.expect("a board with four stones has room"))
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

/// The opponent picks a colour next, so the best stone is the one that favours neither.
fn most_even(
    position: &Position,
    mut cells: Vec<Cell>,
    meter: &Meter,
    judge: &mut dyn FnMut(&Position, Meter) -> Score,
) -> Option<Cell> {
    let network = Network::builtin(position.variant().rules());
    let mut board = Board::new(position);
    let mut evaluator = Evaluator::new(network, &board);
    cells.sort_by_cached_key(|&cell| {
        board.play(cell.into());
        let score = evaluator.evaluate(&board);
        board.undo();
        score.abs()
    });
    let openings = cells
        .into_iter()
        .take(SHORTLIST)
        .filter_map(|cell| Some((cell, position.after(cell).ok()?)));
    let judged =
        openings.map(|(cell, next)| (judge(&next, meter.part(SHORTLIST as u32)).abs(), cell));
    judged.min().map(|(_, cell)| cell)
}
