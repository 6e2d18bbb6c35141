//! A result as a file states it.

use inarow_rules::{Color, Ending, Game, Outcome};

use crate::{ReadNote, text::excerpt};

/// Ends `game` for a file that names the winner and not the reason: by `likely`, or by agreement if
/// it is a draw. A result on the board outranks the file's, which is `written` there.
pub(crate) fn settle(
    game: &mut Game,
    winner: Option<Color>,
    likely: Ending,
    written: &str,
) -> Option<ReadNote> {
    let ending = if winner.is_some() { likely } else { Ending::Agreement };
    if winner.is_none() {
        game.settle_passes();
    }
    if game.declare(Outcome { winner, ending }).is_ok() {
        return Some(ReadNote::EndingAssumed);
    }
    let agrees = game.outcome().is_some_and(|on_board| on_board.winner == winner);
    (!agrees).then(|| ReadNote::ResultLeftOut { result: excerpt(written) })
}
