//! A game for the formats that know only moves.

use inarow_rules::{Action, Color, Game, Start};

use crate::{Format, WriteError, draft};

/// The game as stones and passes that alternate from an empty board. Setup stones become opening
/// moves if that leads to the same position.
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
