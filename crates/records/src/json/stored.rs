//! The shape of our JSON, as `docs/formats.md` describes it.

use inarow_rules::{Action, Color, Game, Opening, Outcome, RuleSet, Seat, Start, Stone, Variant};
use serde::{Deserialize, Serialize, Serializer, de::value::MapDeserializer};
use serde_json::Value;

use super::FORMAT;
use crate::{
    GameId, MAX_NAME_CHARS, Player, PlayerKind, ReadError, Record, Timestamp, draft, error::damaged,
};

const VERSION: u64 = 1;

/// The fields of [`Stored`]. A file's other keys are dropped as it is parsed.
pub(super) const KEYS: &[&str] = &[
    "format", "version", "id", "title", "created", "updated", "rules", "width", "height",
    "opening", "players", "starter", "setup", "turn", "actions", "times", "hints", "undos",
    "outcome",
];

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u64,
    id: GameId,
    title: String,
    created: Timestamp,
    updated: Timestamp,
    rules: RuleSet,
    width: u8,
    height: u8,
    opening: Opening,
    players: [Player; 2],
    starter: Seat,
    setup: Vec<Stone>,
    turn: Color,
    actions: Vec<Action>,
    times: Vec<Option<u32>>,
    hints: u32,
    undos: u32,
    outcome: Option<Outcome>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Start { variant, opening, starter, setup, turn } = self.game.start().clone();
        let stored = Stored {
            format: FORMAT.to_owned(),
            version: VERSION,
            id: self.id,
            title: self.title.clone(),
            created: self.created,
            updated: self.updated,
            rules: variant.rules(),
            width: variant.width(),
            height: variant.height(),
            opening,
            players: self.players.clone(),
            starter,
            setup,
            turn,
            actions: self.game.actions().to_vec(),
            times: self.times.clone(),
            hints: self.hints,
            undos: self.undos,
            outcome: self.game.outcome(),
        };
        stored.serialize(serializer)
    }
}

impl Record {
    /// Reads our JSON, replaying and checking the game. Keys that it does not know are ignored.
    pub fn from_json(value: &Value) -> Result<Self, ReadError> {
        if value["format"] != FORMAT {
            return Err(damaged(format!("its format is not {FORMAT}")));
        }
        if let Some(version) = value["version"].as_u64().filter(|&version| version > VERSION) {
            return Err(ReadError::NewerVersion { version });
        }
        let stored = Stored::parse(value)?;
        stored.check_details()?;
        let game = stored.replay()?;
        let Stored { id, title, created, updated, players, times, hints, undos, .. } = stored;
        Ok(Self { id, title, created, updated, players, game, times, hints, undos })
    }
}

impl Stored {
    /// serde's errors name no key, so the one that it took last is kept for them.
    fn parse(object: &Value) -> Result<Self, ReadError> {
        let (mut fields, mut key) = (object.as_object().into_iter().flatten(), None);
        let watched = std::iter::from_fn(|| {
            let field = fields.next().map(|(key, value)| (key.as_str(), value));
            key = field.map(|(key, _)| key);
            field
        });
        let stored = Self::deserialize(MapDeserializer::new(watched));
        stored.map_err(|error| match key {
            Some(key) => damaged(format!("`{key}`: {error}")),
            None => damaged(error),
        })
    }

    fn check_details(&self) -> Result<(), ReadError> {
        if self.version == 0 {
            return Err(damaged("there is no version 0"));
        }
        let names = [&self.title, &self.players[0].name, &self.players[1].name];
        if names.iter().any(|name| name.chars().count() > MAX_NAME_CHARS) {
            return Err(damaged(format!("a name is longer than {MAX_NAME_CHARS} characters")));
        }
        if self.players.iter().any(|p| matches!(p.kind, PlayerKind::Computer { level: 0 | 9.. })) {
            return Err(damaged("a computer's level is not from 1 to 8"));
        }
        if self.times.len() > self.actions.len() {
            return Err(damaged("there are more times than moves"));
        }
        Ok(())
    }

    fn replay(&self) -> Result<Game, ReadError> {
        let variant = Variant::new(self.rules, self.width, self.height)
            .map_err(|cause| ReadError::BadVariant { cause })?;
        let Self { opening, starter, turn, .. } = *self;
        let start = Start { variant, opening, starter, setup: self.setup.clone(), turn };
        let mut game = draft::replay(start, &self.actions)?;
        if let Some(declared) = self.outcome.filter(|outcome| !outcome.ending.is_on_board()) {
            game.declare(declared).map_err(|_| damaged("the game ended twice"))?;
        }
        if game.outcome() != self.outcome {
            return Err(damaged("the result does not match the moves"));
        }
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_is_written_is_kept_when_read() {
        let written = serde_json::to_value(Record::new(Game::new(Variant::FOUR), 0)).unwrap();
        for key in written.as_object().unwrap().keys() {
            assert!(KEYS.contains(&key.as_str()), "{key}");
        }
    }
}
