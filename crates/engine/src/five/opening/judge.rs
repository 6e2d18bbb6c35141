//! What every opening asks of a search, and of the game.

use inarow_rules::{Cell, Choice, Game, Position, Prompt};

use crate::five::{counter::NodeCounter, score::Score};

/// An opening within this of even (54%) is not worth either colour.
pub(super) const EVEN: Score = 30;

/// The searches that an opening is judged by, at the strength of the level that plays.
pub(in crate::five) trait Judge {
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

/// For the last choice before free play. If neither colour is better, Swap2 adds two stones.
pub(super) fn better_colour(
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
pub(in crate::five) fn allowed(game: &Game) -> Vec<Cell> {
    game.position().legal().filter(|&cell| game.action_at(cell).is_ok()).collect()
}

pub(super) fn after(position: &Position, cell: Cell) -> Position {
    position.after(cell).expect("the cell is legal")
}
