//! The part of the Library that is on screen.

use std::cmp::Reverse;

use inarow_rules::BoardView;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Reader, Summary};

const PAGE_SIZE: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shelf {
    All,
    Saved,
    Unfinished,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub(crate) struct Query {
    shelf: Shelf,
    /// Part of a title or of a player's name, in any letter case.
    search: String,
    /// From 0; one past the end means the last.
    page: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Page {
    /// Newest first.
    games: Vec<Listing>,
    page: usize,
    pages: usize,
    matches: usize,
    total: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Listing {
    summary: Summary,
    board: BoardView,
}

impl Query {
    pub(super) fn run<'a>(
        &self,
        games: impl ExactSizeIterator<Item = &'a Summary>,
        mut reader: Reader,
    ) -> Page {
        let total = games.len();
        let search = self.search.trim().to_lowercase();
        let mut found: Vec<_> =
            games.filter(|game| self.shelf.holds(game) && mentions(game, &search)).collect();
        found.sort_unstable_by_key(|game| (Reverse(game.updated), game.id));
        let pages = found.len().div_ceil(PAGE_SIZE).max(1);
        let page = self.page.min(pages - 1);
        let games = found.iter().skip(page * PAGE_SIZE).take(PAGE_SIZE).filter_map(|&summary| {
            let mut board = reader.read(summary.id).ok()??.game().view();
            board.legal.clear();
            board.forbidden.clear();
            Some(Listing { summary: summary.clone(), board })
        });
        Page { games: games.collect(), page, pages, matches: found.len(), total }
    }
}

impl Shelf {
    fn holds(self, game: &Summary) -> bool {
        match self {
            Self::All => true,
            Self::Saved => game.saved,
            Self::Unfinished => !game.saved && game.outcome.is_none(),
            Self::Finished => !game.saved && game.outcome.is_some(),
        }
    }
}

fn mentions(game: &Summary, search: &str) -> bool {
    let texts = [&game.title, &game.players[0].name, &game.players[1].name];
    search.is_empty() || texts.iter().any(|text| text.to_lowercase().contains(search))
}
