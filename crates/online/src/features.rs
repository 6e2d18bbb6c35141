//! What has been added since the first release, and how each end says what it knows of that.

use inarow_rules::{Action, Game, Opening, RuleSet, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{RoomExtras, RoomOptions};

/// Each is a bit of [`Features`]. The first eight are the names of rule sets and openings.
const NAMES: [&str; 12] = [
    "caro",
    "rif",
    "yamaguchi",
    "soosyrv-8",
    "taraguchi-10",
    "pro",
    "long-pro",
    "swap1",
    "pass",
    "tournaments",
    "pairing",
    "phrases",
];

/// A set of the things that a client or server of the first release cannot read. It serialises as
/// a list of names, and a name from a later version is ignored.
///
/// ```
/// use inarow_online::{Features, RoomOptions};
/// use inarow_rules::{RuleSet, Variant};
///
/// let caro = Features::of_room(&RoomOptions::new(Variant::usual(RuleSet::Caro)));
/// assert!(Features::ALL.contains(caro) && !Features::NONE.contains(caro));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(u16);

impl Features {
    /// What the first release knows.
    pub const NONE: Self = Self(0);
    /// What this version knows.
    pub const ALL: Self = Self((1 << NAMES.len()) - 1);
    /// A pass by a player who has a legal move, and the draw by two passes.
    pub const PASS: Self = Self(1 << 8);
    pub const TOURNAMENTS: Self = Self(1 << 9);
    /// [`Request::Pair`](crate::Request::Pair).
    pub const PAIRING: Self = Self(1 << 10);
    /// [`Request::Say`](crate::Request::Say).
    pub const PHRASES: Self = Self(1 << 11);

    /// What it takes to read a room with these options, before any move.
    pub fn of_room(options: &RoomOptions) -> Self {
        Self::of_terms(options.variant.rules(), options.opening)
    }

    /// What it takes to read `game` as it stands.
    pub fn of_game(game: &Game) -> Self {
        let terms = Self::of_terms(game.variant().rules(), game.start().opening);
        let mut passes = game.actions().iter().enumerate().filter(|it| *it.1 == Action::Pass);
        let has_free_pass = passes.any(|(index, _)| !game.rewound(index).must_pass());
        if has_free_pass { terms.union(Self::PASS) } else { terms }
    }

    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// What this version knows and the set lacks.
    #[must_use]
    pub const fn complement(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }

    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn of_terms(rules: RuleSet, opening: Opening) -> Self {
        Self::named(rules.name()).union(Self::named(opening.name()))
    }

    fn named(name: &str) -> Self {
        Self(NAMES.iter().position(|&known| known == name).map_or(0, |bit| 1 << bit))
    }

    fn is_empty(&self) -> bool {
        *self == Self::NONE
    }
}

impl Serialize for Features {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(NAMES.into_iter().filter(|name| self.contains(Self::named(name))))
    }
}

impl<'de> Deserialize<'de> for Features {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let names = Option::<Vec<String>>::deserialize(deserializer)?.unwrap_or_default();
        Ok(names.iter().fold(Self::NONE, |all, name| all.union(Self::named(name))))
    }
}

/// A [`Request`](crate::Request) or a [`Reply`](crate::Reply) with the key `features` beside its
/// own. That is the client's in `hello`, the server's in `welcome`, and in `room` what the server
/// and both players know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Envelope<T> {
    #[serde(flatten)]
    pub message: T,
    #[serde(default, skip_serializing_if = "Features::is_empty")]
    pub features: Features,
    /// Only in `room`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extras: Option<RoomExtras>,
    /// Only in `profile`: the account's seat in each of its recent games.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Seat>,
    /// Only in `welcome`: whether the server runs in someone's app, and so takes no tournament
    /// but theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hosted: bool,
}

impl<T> Envelope<T> {
    pub const fn new(message: T, features: Features) -> Self {
        Self { message, features, extras: None, seats: Vec::new(), hosted: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A rule set or opening without a name here would be sent to clients that cannot read it.
    #[test]
    fn only_what_the_first_release_had_needs_no_feature() {
        let mut plain = Vec::new();
        for rules in RuleSet::ALL {
            let is_plain = |it: &&Opening| Features::of_terms(rules, **it).is_empty();
            let openings = rules.descriptor().openings.iter().filter(is_plain);
            plain.extend(openings.map(|opening| format!("{rules} {}", opening.name())));
        }
        assert_eq!(
            plain.join(", "),
            "four free, freestyle free, freestyle swap2, standard free, standard swap2, renju free"
        );
    }

    #[test]
    fn a_name_from_a_later_version_is_ignored() {
        let read = |text| serde_json::from_str::<Features>(text).unwrap();
        assert_eq!(read(r#"["connect6", "pass", "pass"]"#), Features::PASS);
        assert_eq!(read("null"), Features::NONE);
    }
}
