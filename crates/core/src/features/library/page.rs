//! The part of the Library that is on screen. It follows each change without searching again.

use std::collections::HashMap;

use inarow_records::GameId;
use inarow_rules::BoardView;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{context::Context, entry::Summary, error::Ready};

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

pub(super) struct Pager {
    query: Query,
    /// The ranks of the games that match, oldest first; `None` until they have been sought.
    matches: Option<Vec<(u64, GameId)>>,
    /// The boards on the page, but for those of games that have changed since.
    boards: HashMap<GameId, BoardView>,
    page: Option<Page>,
    is_stale: bool,
}

impl Pager {
    /// The page of `before` stays on show until the new one is ready.
    pub(super) fn new(query: &Query, before: Option<Self>) -> Self {
        let query = Query { search: query.search.trim().to_lowercase(), ..*query };
        let Some(before) = before else {
            return Self {
                query,
                matches: None,
                boards: HashMap::new(),
                page: None,
                is_stale: true,
            };
        };
        let is_same = (before.query.shelf, &before.query.search) == (query.shelf, &query.search);
        Self { query, matches: before.matches.filter(|_| is_same), is_stale: true, ..before }
    }

    pub(super) fn page(&self) -> Option<&Page> {
        self.page.as_ref()
    }

    pub(super) fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub(super) fn follow(&mut self, id: GameId, old: Option<&Summary>, new: Option<&Summary>) {
        self.is_stale = true;
        self.boards.remove(&id);
        let Some(matches) = &mut self.matches else { return };
        if let Some(Ok(place)) = old.map(|old| matches.binary_search(&old.rank())) {
            matches.remove(place);
        }
        if let Some(new) = new.filter(|new| self.query.finds(new)) {
            matches.insert(matches.partition_point(|&rank| rank < new.rank()), new.rank());
        }
    }

    /// Brings the page up to date. A game whose file turns out to be gone is left off it.
    pub(super) fn refresh(&mut self, cx: &mut Context, games: &HashMap<GameId, Summary>) -> Ready {
        let matches = self.matches.get_or_insert_with(|| {
            let found = games.values().filter(|game| self.query.finds(game));
            let mut ranks: Vec<_> = found.map(Summary::rank).collect();
            ranks.sort_unstable();
            ranks
        });
        let pages = matches.len().div_ceil(PAGE_SIZE).max(1);
        let page = self.query.page.min(pages - 1);
        let ids: Vec<_> =
            matches.iter().rev().skip(page * PAGE_SIZE).take(PAGE_SIZE).map(|it| it.1).collect();
        self.boards.retain(|id, _| ids.contains(id));
        let missing: Vec<_> =
            ids.iter().copied().filter(|id| !self.boards.contains_key(id)).collect();
        cx.games().prefetch(missing.iter().copied())?;
        for id in missing {
            if let Some(entry) = cx.games().get(id)?.found() {
                let mut board = entry.game().view();
                board.legal.clear();
                board.forbidden.clear();
                self.boards.insert(id, board);
            }
        }
        let listing = |id| {
            Some(Listing { summary: games.get(id)?.clone(), board: self.boards.get(id)?.clone() })
        };
        let (listings, matches) = (ids.iter().filter_map(listing).collect(), matches.len());
        self.page = Some(Page { games: listings, page, pages, matches, total: games.len() });
        self.is_stale = false;
        Ok(())
    }
}

impl Query {
    /// `search` must be in lower case.
    fn finds(&self, game: &Summary) -> bool {
        let texts = [&game.title, &game.players[0].name, &game.players[1].name];
        let mentions = |text: &&String| text.to_lowercase().contains(&self.search);
        self.shelf.holds(game) && (self.search.is_empty() || texts.iter().any(mentions))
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
