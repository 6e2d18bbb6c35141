//! The computer's part in an opening: it places stones evenly, and takes the better colour.

use inarow_rules::{Action, Cell, Choice, Color, Position, Prompt};
use rand::{Rng, seq::IndexedRandom};

use super::{
    board::Board,
    counter::NodeCounter,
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

/// The answer to `prompt`. `search` gives a position's score for the side to move.
pub(super) fn act(
    position: &Position,
    prompt: &Prompt,
    counter: &NodeCounter,
    rng: &mut impl Rng,
    search: &mut dyn FnMut(&Position, NodeCounter) -> Score,
) -> Action {
    if !prompt.choices.is_empty() {
        let take = |color| match color {
            Color::First => Choice::TakeFirst,
            Color::Second => Choice::TakeSecond,
        };
        return Action::Choose(match search(position, counter.part(1)) {
            score if score.abs() < EVEN && prompt.choices.contains(&Choice::AddTwo) => {
                Choice::AddTwo
            }
            0.. => take(position.turn()),
            _ => take(position.turn().other()),
        });
    }
    let cells = places(position);
    let is_last_stone = prompt.stones == 1;
    let cell = if is_last_stone {
        most_even(position, cells, counter, search)
    } else {
        cells.choose(rng).copied()
    };
    Action::Place(cell.expect("an opening leaves room on the board"))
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
    counter: &NodeCounter,
    search: &mut dyn FnMut(&Position, NodeCounter) -> Score,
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
    let scored =
        openings.map(|(cell, next)| (search(&next, counter.part(SHORTLIST as u32)).abs(), cell));
    scored.min().map(|(_, cell)| cell)
}
