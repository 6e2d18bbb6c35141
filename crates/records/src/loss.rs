use std::fmt;

use inarow_rules::{Ending, Opening};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{PlayerKind, Record};

/// Something in a game that the chosen format does not keep. Only our JSON keeps the game's id,
/// which is not counted as a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "code")]
pub enum Loss {
    /// The rule set is not the one that a reader will assume.
    #[serde(rename = "lost-rules")]
    Rules,
    /// The size is not the one that a reader will assume.
    #[serde(rename = "lost-size")]
    Size,
    /// The setup stones are written as opening moves.
    #[serde(rename = "lost-setup")]
    Setup,
    /// Swap2's choices. Its stones stay.
    #[serde(rename = "lost-swap2")]
    Swap2,
    /// An ending that the moves do not show.
    #[serde(rename = "lost-ending")]
    Ending,
    /// The title and the players' names.
    #[serde(rename = "lost-names")]
    Names,
    #[serde(rename = "lost-dates")]
    Dates,
    /// The day on which the game began stays.
    #[serde(rename = "lost-time-of-day")]
    TimeOfDay,
    #[serde(rename = "lost-move-times")]
    MoveTimes,
    /// Who was a computer or a remote player, and the hints and undos used.
    #[serde(rename = "lost-details")]
    Details,
    #[serde(rename = "lost-side-lines")]
    SideLines,
    /// The main line's moves after a five or a forbidden move.
    #[serde(rename = "lost-moves-past-end")]
    MovesPastEnd,
    #[serde(rename = "lost-comments")]
    Comments,
    #[serde(rename = "lost-labels")]
    Labels,
    /// Some or all of the marks.
    #[serde(rename = "lost-marks")]
    Marks,
    /// Text is written as UTF-8, which Inarow reads again and RenLib shows garbled.
    #[serde(rename = "lost-code-page")]
    CodePage,
    /// An opening rule other than Swap2, with its swaps and offered moves. Its stones stay.
    #[serde(rename = "lost-opening")]
    Opening,
}

/// Those of `unkept` that `record` has anything to lose by. The rule set, the size and the time of
/// day always count, so a writer lists them only when they would not come back.
pub(crate) fn losses(record: &Record, unkept: impl IntoIterator<Item = Loss>) -> Vec<Loss> {
    let Record { title, players, game, .. } = record;
    let has = |loss: &Loss| match loss {
        Loss::Rules | Loss::Size | Loss::TimeOfDay => true,
        Loss::SideLines
        | Loss::MovesPastEnd
        | Loss::Comments
        | Loss::Labels
        | Loss::Marks
        | Loss::CodePage => false,
        Loss::Setup => !game.start().setup.is_empty(),
        Loss::Swap2 => game.start().opening == Opening::Swap2,
        Loss::Opening => !matches!(game.start().opening, Opening::Free | Opening::Swap2),
        Loss::Ending => {
            game.outcome().is_some_and(|it| !it.ending.is_on_board() && it.ending != Ending::Passes)
        }
        Loss::Names => !title.is_empty() || players.iter().any(|player| !player.name.is_empty()),
        Loss::Dates => record.created != 0 || record.updated != 0,
        Loss::MoveTimes => record.times.iter().any(Option::is_some),
        Loss::Details => {
            record.hints != 0
                || record.undos != 0
                || players.iter().any(|player| player.kind != PlayerKind::Person)
        }
    };
    unkept.into_iter().filter(has).collect()
}

/// Completes "the format does not keep …".
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rules => "the rule set",
            Self::Size => "the board's size",
            Self::Setup => "which stones were set up (they become moves)",
            Self::Swap2 => "the Swap2 choices",
            Self::Opening => "the opening rule, its swaps and its offered moves",
            Self::Ending => "how the game ended",
            Self::Names => "the title and names",
            Self::Dates => "the dates",
            Self::TimeOfDay => "the time of day",
            Self::MoveTimes => "the time spent on each move",
            Self::Details => "the kinds of player, hints and undos",
            Self::SideLines => "the side lines",
            Self::MovesPastEnd => "the moves after the game's end",
            Self::Comments => "the comments",
            Self::Labels => "the labels",
            Self::Marks => "all of the marks",
            Self::CodePage => {
                "this text in a code page (it is UTF-8, which Inarow reads and RenLib garbles)"
            }
        })
    }
}
