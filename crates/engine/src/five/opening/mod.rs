//! The computer's part in an opening: it places stones evenly, and takes the better colour.

mod even;
mod renju;

use inarow_rules::{Action, Cell, Choice, Game, Opening, Position, Prompt, Task};
use rand::Rng;

use super::{counter::NodeCounter, score::Score};

/// An opening within this of even (54%) is not worth either colour.
const EVEN: Score = 30;

/// The searches that an opening is judged by, at the strength of the level that plays.
pub(super) trait Judge {
    /// The best `lines` of `cells`, or of all sensible moves, each with its score for the side to
    /// move. They come best first, and there is at least one.
    fn rank(
        &mut self,
        position: &Position,
        cells: Option<&[Cell]>,
        lines: usize,
        counter: NodeCounter,
    ) -> Vec<(Cell, Score)>;

    fn score(&mut self, position: &Position, counter: NodeCounter) -> Score {
        self.rank(position, None, 1, counter)[0].1
    }
}

/// Whether `prompt` asks for the best move that it allows, since the colours will not change.
pub(super) fn wants_best_move(prompt: &Prompt) -> bool {
    prompt.task == Task::Offer || matches!(prompt.opening, Opening::Pro | Opening::LongPro)
}

/// The answer to any other prompt.
pub(super) fn act(
    game: &Game,
    prompt: &Prompt,
    counter: &NodeCounter,
    rng: &mut impl Rng,
    judge: &mut impl Judge,
) -> Action {
    let position = game.position();
    match (prompt.opening, prompt.task) {
        (Opening::Swap2 | Opening::Swap1, Task::Choose) => {
            Action::Choose(better_colour(position, prompt, counter, judge))
        }
        (Opening::Swap2, _) => Action::Place(even::swap2(position, prompt, counter, rng, judge)),
        (Opening::Swap1, _) => Action::Place(even::last_stone(game, counter, rng, judge)),
        _ => renju::act(game, prompt, counter, rng, judge),
    }
}

/// For the last choice before free play. If neither colour is better, Swap2 adds two stones.
fn better_colour(
    position: &Position,
    prompt: &Prompt,
    counter: &NodeCounter,
    judge: &mut impl Judge,
) -> Choice {
    match judge.score(position, counter.part(1)) {
        score if score.abs() < EVEN && prompt.choices.contains(&Choice::AddTwo) => Choice::AddTwo,
        0.. => Choice::take(position.turn()),
        _ => Choice::take(position.turn().other()),
    }
}

/// The points that the opening allows now.
pub(super) fn allowed(game: &Game) -> Vec<Cell> {
    game.position().legal().filter(|&cell| game.action_at(cell).is_ok()).collect()
}

fn after(position: &Position, cell: Cell) -> Position {
    position.after(cell).expect("the cell is legal")
}
