//! Writing a game, and saying what the format leaves out.

use inarow_rules::{Action, Color, Ending, Game, Opening, Start};

use crate::{Format, Loss, PlayerKind, Record, WriteError, draft, json, moves, psq, sgf};

/// The text of a file, to be saved as UTF-8.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    /// What this game has and the format does not keep.
    pub losses: Vec<Loss>,
}

/// Writes `record`. It fails only where the text would show another game.
pub fn write(record: &Record, format: Format) -> Result<Written, WriteError> {
    match format {
        Format::Json => Ok(Written { text: json::write(record), losses: Vec::new() }),
        Format::Moves => moves::write(record),
        Format::Psq => psq::write(record),
        Format::Sgf => Ok(sgf::write(record)),
        Format::Lib | Format::Pos | Format::Bdt | Format::Playok | Format::Rif | Format::Sav => {
            Err(WriteError::NotWritten { format })
        }
    }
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

/// The game as stones and passes that alternate from an empty board, for formats that know nothing
/// else. Setup stones become opening moves if that leads to the same position.
pub(crate) fn plain_actions(game: &Game, format: Format) -> Result<Vec<Action>, WriteError> {
    let cannot = || WriteError::CannotHoldSetup { format };
    let setup = &game.start().setup;
    let mut by_color = Color::BOTH.map(|color| setup.iter().filter(move |s| s.color == color));
    let mut actions = (0..setup.len())
        .map(|turn| by_color[turn % 2].next().map(|stone| Action::Place(stone.cell)))
        .collect::<Option<Vec<_>>>()
        .ok_or_else(cannot)?;
    actions.extend(game.actions().iter().filter(|action| !matches!(action, Action::Choose(_))));
    match draft::replay(Start::new(game.variant()), &actions) {
        Ok(plain) if plain.position() == game.position() => Ok(actions),
        _ => Err(cannot()),
    }
}
