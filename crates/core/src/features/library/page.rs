//! The part of the Library that is on screen. It follows each change without searching again.

use std::collections::HashMap;

use inarow_records::{GameId, Timestamp};
use inarow_rules::BoardView;
use serde::Serialize;
use ts_rs::TS;

use super::{
    bin::Bin,
    query::{Filter, Shelf},
};
use crate::{
    context::Context,
    entry::{Entry, Summary},
    error::Ready,
};

const PAGE_SIZE: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Page {
    shelf: Shelf,
    /// Newest first.
    games: Vec<Listing>,
    page: usize,
    pages: usize,
    matches: usize,
    total: usize,
    /// How many games the shelf `deleted` holds.
    deleted: usize,
    /// No game has an earlier date, so a search for dates can start here.
    since: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Listing {
    summary: Summary,
    board: BoardView,
}

/// All that a page is drawn from.
pub(super) struct Stock<'a> {
    pub(super) games: &'a HashMap<GameId, Summary>,
    pub(super) bin: &'a Bin,
    pub(super) since: Option<Timestamp>,
}

pub(super) struct Pager {
    filter: Filter,
    /// The number of the page that was asked for.
    wanted: usize,
    /// The places of the games that match, oldest first; `None` until they have been sought.
    matches: Option<Vec<(u64, GameId)>>,
    /// The boards on the page, but for those of games that have changed since.
    boards: HashMap<GameId, BoardView>,
    page: Option<Page>,
    is_stale: bool,
}

impl Pager {
    /// The page of `before` stays on show until the new one is ready.
    pub(super) fn new(filter: Filter, wanted: usize, before: Option<Self>) -> Self {
        let (matches, boards, page) = match before {
            Some(it) => (it.matches.filter(|_| it.filter == filter), it.boards, it.page),
            None => Default::default(),
        };
        Self { filter, wanted, matches, boards, page, is_stale: true }
    }

    pub(super) fn page(&self) -> Option<&Page> {
        self.page.as_ref()
    }

    pub(super) fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub(super) fn follow_bin(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn follow(&mut self, id: GameId, old: Option<&Summary>, new: Option<&Summary>) {
        self.is_stale = true;
        self.boards.remove(&id);
        let Some(matches) = &mut self.matches else { return };
        if let Some(Ok(index)) = old.map(|old| matches.binary_search(&old.place())) {
            matches.remove(index);
        }
        if let Some(new) = new.filter(|new| self.filter.finds(new)) {
            matches.insert(matches.partition_point(|&place| place < new.place()), new.place());
        }
    }

    /// Brings the page up to date. A game whose file turns out to be gone is left off it.
    pub(super) fn refresh(&mut self, cx: &mut Context, stock: &Stock) -> Ready {
        let shelf = self.filter.shelf();
        let (games, matches) = match shelf {
            Shelf::Deleted => self.list_deleted(stock.bin),
            _ => self.list_kept(cx, stock.games)?,
        };
        let (page, pages) = paging(self.wanted, matches);
        let (total, deleted, since) = (stock.games.len(), stock.bin.listed().count(), stock.since);
        self.page = Some(Page { shelf, games, page, pages, matches, total, deleted, since });
        self.is_stale = false;
        Ok(())
    }

    /// The games on the page, and how many match in all.
    fn list_kept(
        &mut self,
        cx: &mut Context,
        games: &HashMap<GameId, Summary>,
    ) -> Ready<(Vec<Listing>, usize)> {
        let matches = self.matches.get_or_insert_with(|| {
            let found = games.values().filter(|game| self.filter.finds(game));
            let mut places: Vec<_> = found.map(Summary::place).collect();
            places.sort_unstable();
            places
        });
        let ids: Vec<_> = on_page(self.wanted, matches.iter().rev()).map(|it| it.1).collect();
        self.boards.retain(|id, _| ids.contains(id));
        let missing: Vec<_> =
            ids.iter().copied().filter(|id| !self.boards.contains_key(id)).collect();
        cx.games().prefetch(missing.iter().copied())?;
        for id in missing {
            if let Some(entry) = cx.games().get(id)?.found() {
                self.boards.insert(id, thumbnail(&entry));
            }
        }
        let listing = |id| {
            Some(Listing { summary: games.get(id)?.clone(), board: self.boards.get(id)?.clone() })
        };
        Ok((ids.iter().filter_map(listing).collect(), matches.len()))
    }

    /// Likewise for the bin, which is small enough to be searched each time.
    fn list_deleted(&self, bin: &Bin) -> (Vec<Listing>, usize) {
        let found = bin.listed().filter_map(|entry| Some((Summary::of(entry)?, entry)));
        let found: Vec<_> = found.filter(|(summary, _)| self.filter.finds(summary)).collect();
        let count = found.len();
        let listing = |(summary, entry)| Listing { summary, board: thumbnail(entry) };
        (on_page(self.wanted, found.into_iter()).map(listing).collect(), count)
    }
}

/// The page that is shown for the one `wanted`, and how many there are.
fn paging(wanted: usize, matches: usize) -> (usize, usize) {
    let pages = matches.div_ceil(PAGE_SIZE).max(1);
    (wanted.min(pages - 1), pages)
}

fn on_page<T>(wanted: usize, all: impl ExactSizeIterator<Item = T>) -> impl Iterator<Item = T> {
    let (page, _) = paging(wanted, all.len());
    all.skip(page * PAGE_SIZE).take(PAGE_SIZE)
}

fn thumbnail(entry: &Entry) -> BoardView {
    let mut board = entry.game().view();
    board.legal.clear();
    board.forbidden.clear();
    board
}
