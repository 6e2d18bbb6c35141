//! Ids that follow from a game's content, so that the same game is found again when it comes twice.

use std::hash::{DefaultHasher, Hash, Hasher};

use inarow_records::GameId;

use super::Entry;

impl Entry {
    /// The id of a game whose file gave it none.
    pub(crate) fn id_from_content(&self) -> GameId {
        let game = self.game();
        let names = self.players.each_ref().map(|player| &player.name);
        digest(&(game.position(), game.actions(), game.outcome(), names, &self.title))
    }

    /// The id that this game takes where another one has `taken`.
    pub(crate) fn id_beside(&self, taken: GameId) -> GameId {
        digest(&(taken, self.id_from_content()))
    }
}

/// Only duplicates hang on this hash: should it change, a game is at worst listed twice.
pub(crate) fn digest(content: &impl Hash) -> GameId {
    let [high, low] = [0u8, 1].map(|half| {
        let mut hasher = DefaultHasher::new();
        (half, content).hash(&mut hasher);
        hasher.finish()
    });
    format!("{high:016x}{low:016x}").parse().expect("32 hex digits are a UUID")
}
