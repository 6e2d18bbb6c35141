//! What the player looks for in the Library.
//!
//! The core holds no wording, so the UI looks the search up in its own language and calendar, and
//! says what each part of it can mean.

use std::collections::HashSet;

use inarow_records::{GameId, MAX_NAME_CHARS, PlayerKind, Timestamp};
use inarow_rules::{Color, Family, Opening, OpeningName, RuleSet, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    entry::Summary,
    error::{AppError, Checked},
};

/// A search of the greatest length has no more words than this.
const MOST_WORDS: usize = MAX_NAME_CHARS;
const MOST_FACTS: usize = 2_000;
const MOST_PERIODS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shelf {
    All,
    Saved,
    Unfinished,
    Finished,
    /// The games that `undelete` can bring back. They are on no other shelf.
    Deleted,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub(crate) struct Query {
    pub(super) shelf: Shelf,
    /// Part of a title or of a player's name, in any letter case.
    search: String,
    /// From 0; one past the end means the last.
    pub(super) page: usize,
    /// Takes the place of `search`. A game must match every term.
    #[ts(optional)]
    terms: Option<Vec<SearchTerm>>,
}

/// A word of a search, or words that belong together. A game matches it in any of three ways.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
struct SearchTerm {
    /// Each of these is part of the game's title or of a player's name, in any letter case.
    words: Vec<String>,
    /// One of these is true of the game.
    facts: HashSet<GameFact>,
    /// The game last changed within one of these, from its start to just before its end.
    periods: Vec<(Timestamp, Timestamp)>,
}

/// Something that can be true of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum GameFact {
    /// It is true of every game.
    Any,
    Id {
        id: GameId,
    },
    Rules {
        rules: RuleSet,
    },
    Opening {
        opening: Opening,
    },
    OpeningName {
        name: OpeningName,
    },
    Size {
        width: u8,
        height: u8,
    },
    Moves {
        count: usize,
    },
    Computer {
        level: u8,
    },
    /// The player's one seat has no name.
    You,
    /// Somebody else without a name has this colour.
    Unnamed {
        family: Family,
        color: Color,
    },
    /// The player's one seat won.
    Won,
    Lost,
    /// There is a winner, and the player had both seats or neither.
    Decided,
    Drawn,
    Unfinished,
    Saved,
    Star,
    /// It is another ending of a game that had ended, and does not count.
    Replayed,
}

/// A query, but for its page, in the form that is tried on each game.
#[derive(PartialEq)]
pub(super) struct Filter {
    shelf: Shelf,
    terms: Vec<SearchTerm>,
}

impl Filter {
    pub(super) fn of(query: &Query) -> Checked<Self> {
        let plain = || {
            let search = Some(query.search.trim()).filter(|search| !search.is_empty());
            let term = |it: &str| SearchTerm { words: vec![it.into()], ..SearchTerm::default() };
            search.map(term).into_iter().collect()
        };
        let mut terms = query.terms.clone().unwrap_or_else(plain);
        check_count("words", terms.iter().map(|it| it.words.len().max(1)).sum(), MOST_WORDS)?;
        for term in &mut terms {
            check_count("facts in a term", term.facts.len(), MOST_FACTS)?;
            check_count("periods in a term", term.periods.len(), MOST_PERIODS)?;
            term.words.iter_mut().for_each(|word| *word = word.to_lowercase());
            join_overlaps(&mut term.periods);
        }
        Ok(Self { shelf: query.shelf, terms })
    }

    pub(super) fn shelf(&self) -> Shelf {
        self.shelf
    }

    pub(super) fn finds(&self, game: &Summary) -> bool {
        self.shelf.holds(game) && self.terms.iter().all(|term| term.finds(game))
    }
}

fn check_count(things: &str, count: usize, most: usize) -> Checked {
    if count > most {
        return Err(AppError::BadCommand { detail: format!("more than {most} {things}") });
    }
    Ok(())
}

/// Leaves the periods in order and apart, for a binary search.
fn join_overlaps(periods: &mut Vec<(Timestamp, Timestamp)>) {
    periods.retain(|(start, end)| start < end);
    periods.sort_unstable();
    periods.dedup_by(|later, earlier| {
        let overlaps = later.0 <= earlier.1;
        if overlaps {
            earlier.1 = earlier.1.max(later.1);
        }
        overlaps
    });
}

impl SearchTerm {
    fn finds(&self, game: &Summary) -> bool {
        self.covers(game.updated)
            || (!self.facts.is_empty() && facts_of(game).any(|fact| self.facts.contains(&fact)))
            || self.is_written_on(game)
    }

    fn covers(&self, time: Timestamp) -> bool {
        let first_to_end_later = self.periods.partition_point(|&(_, end)| end <= time);
        self.periods.get(first_to_end_later).is_some_and(|&(start, _)| start <= time)
    }

    fn is_written_on(&self, game: &Summary) -> bool {
        let texts = [&game.title, &game.players[0].name, &game.players[1].name];
        let texts = texts.map(|text| text.to_lowercase());
        let is_written = |word: &String| texts.iter().any(|text| text.contains(word));
        !self.words.is_empty() && self.words.iter().all(is_written)
    }
}

fn facts_of(game: &Summary) -> impl Iterator<Item = GameFact> {
    use GameFact as F;
    let (rules, own) = (game.variant.rules(), game.own.only());
    let color_of = |seat| if seat == game.first { Color::First } else { Color::Second };
    let sitter = |seat: Seat| {
        let player = &game.players[seat.index()];
        match player.kind {
            PlayerKind::Computer { level } => Some(F::Computer { level }),
            _ if !player.name.is_empty() => None,
            _ if own == Some(seat) => Some(F::You),
            _ => Some(F::Unnamed { family: rules.family(), color: color_of(seat) }),
        }
    };
    let result = match (game.outcome.map(|outcome| outcome.winner), own) {
        (None, _) => F::Unfinished,
        (Some(None), _) => F::Drawn,
        (Some(Some(_)), None) => F::Decided,
        (Some(Some(winner)), Some(seat)) if winner == color_of(seat) => F::Won,
        (Some(Some(_)), Some(_)) => F::Lost,
    };
    let size = F::Size { width: game.variant.width(), height: game.variant.height() };
    let moves = F::Moves { count: game.moves };
    let of_all = [F::Any, F::Id { id: game.id }, F::Rules { rules }, size, moves, result];
    let marks = [
        game.saved.then_some(F::Saved),
        game.star.then_some(F::Star),
        game.replayed.then_some(F::Replayed),
        Some(F::Opening { opening: game.opening }),
        game.opening_name.map(|name| F::OpeningName { name }),
    ];
    let of_some = [sitter(Seat::One), sitter(Seat::Two)].into_iter().chain(marks).flatten();
    of_all.into_iter().chain(of_some)
}

impl Shelf {
    fn holds(self, game: &Summary) -> bool {
        match self {
            Self::All | Self::Deleted => true,
            Self::Saved => game.saved,
            Self::Unfinished => game.outcome.is_none(),
            Self::Finished => !game.saved && game.outcome.is_some(),
        }
    }
}
