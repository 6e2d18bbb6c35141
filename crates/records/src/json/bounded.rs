//! Parsing a game's JSON in bounded memory.
//!
//! A [`Value`] can take a hundred times the space of its text. So keys that a game does not have
//! are checked for syntax and dropped, and what is kept is counted against a limit.

use std::{cell::Cell, fmt};

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{GAME_KEY, TREE_KEY, code, stored::KEYS};
use crate::{
    ReadError,
    error::damaged,
    limits::{MAX_JSON_STRING_BYTES, MAX_JSON_VALUES},
};

/// An object with only the keys of a game, or the limit that those exceed. Either way all of its
/// text has been read, so the next game of the file can follow.
pub(super) struct GameObject(pub(super) Result<Value, ReadError>);

impl<'de> Deserialize<'de> for GameObject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let usage = Usage::default();
        let value = Parser { keep: Keep::GameKeys, usage: &usage }.deserialize(deserializer)?;
        Ok(Self(if usage.values.get() > MAX_JSON_VALUES {
            Err(damaged(format!("it holds more than the limit of {MAX_JSON_VALUES} values")))
        } else if usage.has_long_string.get() {
            Err(damaged(format!(
                "a text is longer than the limit of {MAX_JSON_STRING_BYTES} bytes"
            )))
        } else {
            Ok(value)
        }))
    }
}

#[derive(Default)]
struct Usage {
    values: Cell<usize>,
    has_long_string: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Keep {
    GameKeys,
    All,
    /// A string of any length, and nothing within a list or an object.
    Text,
    /// serde's `IgnoredAny` would do the same, but without the limit on depth.
    Nothing,
}

/// Parses one value. What it does not keep comes back as `null`.
#[derive(Clone, Copy)]
struct Parser<'a> {
    keep: Keep,
    usage: &'a Usage,
}

impl Parser<'_> {
    fn keeps(self) -> bool {
        self.keep != Keep::Nothing && self.usage.values.get() <= MAX_JSON_VALUES
    }

    fn keeps_text(self, text: &str) -> bool {
        let is_too_long = self.keep != Keep::Text && text.len() > MAX_JSON_STRING_BYTES;
        if self.keeps() && is_too_long {
            self.usage.has_long_string.set(true);
        }
        self.keeps() && !is_too_long
    }

    fn for_member(self, key: &str) -> Self {
        let keep = match self.keep {
            Keep::GameKeys if key.len() <= MAX_JSON_STRING_BYTES => match &*code(key) {
                GAME_KEY => Keep::GameKeys,
                TREE_KEY => Keep::Text,
                key if KEYS.contains(&key) => Keep::All,
                _ => Keep::Nothing,
            },
            Keep::All if self.keeps_text(key) => Keep::All,
            _ => Keep::Nothing,
        };
        Self { keep, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Parser<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.keeps() {
            self.usage.values.update(|count| count + 1);
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Parser<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(self.keeps_text(text).then_some(text).into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut kept = Vec::new();
        let parser =
            if self.keep == Keep::Text { Self { keep: Keep::Nothing, ..self } } else { self };
        while let Some(item) = items.next_element_seed(parser)? {
            kept.extend(parser.keeps().then_some(item));
        }
        Ok(kept.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut kept = Map::new();
        while let Some(key) = members.next_key::<String>()? {
            let parser = self.for_member(&key);
            let value = members.next_value_seed(parser)?;
            if parser.keeps() {
                kept.insert(key, value);
            }
        }
        Ok(kept.into())
    }
}
