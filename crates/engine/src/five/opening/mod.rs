//! The computer's part in an opening: it places stones evenly, and takes the better colour.

mod even;
mod judge;
mod renju;

use inarow_rules::{Action, Game, Opening, Prompt, Task};
use rand::Rng;

use self::judge::better_colour;
pub(super) use self::judge::{Judge, allowed};
use super::counter::NodeCounter;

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
