use std::fmt;

use inarow_rules::{Action, Choice, Game, Opening};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::digest::digest;

/// Raise this when a change to the coach or an engine should replace the cached reviews of the
/// same release.
const REVISION: u32 = 5;

/// Names a review by the game's start, its actions and the version of the coach and engines.
/// [`ReviewKey::of`] gives 32 hexadecimal digits, which are safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct ReviewKey(String);

impl ReviewKey {
    pub fn of(game: &Game) -> Self {
        let start = game.start();
        let word = |action: &Action| match action {
            Action::Place(cell) => cell.to_string(),
            Action::Pass => "pass".to_owned(),
            Action::Choose(Choice::TakeFirst) => "first".to_owned(),
            Action::Choose(Choice::TakeSecond) => "second".to_owned(),
            Action::Choose(Choice::AddTwo) => "add".to_owned(),
            Action::Choose(choice) => choice.to_string(),
        };
        // The spellings are those that cached reviews are already stored under.
        let opening = match start.opening {
            Opening::Free => "false",
            Opening::Swap2 => "true",
            opening => opening.name(),
        };
        let rest = format!(
            "{}.{REVISION} {opening} {} {}",
            env!("CARGO_PKG_VERSION"),
            start.starter.index(),
            game.actions().iter().map(word).collect::<Vec<_>>().join(" "),
        );
        Self(digest(game.rewound(0).position(), &rest))
    }
}

impl fmt::Display for ReviewKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
