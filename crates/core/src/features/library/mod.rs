//! Every game that the player has: listing, saving, renaming and deleting.

mod bin;
mod page;
mod query;
mod scan;

use std::collections::{HashMap, HashSet};

use inarow_records::{GameId, Timestamp};
use inarow_rules::Variant;

use self::{
    bin::Bin,
    page::{Pager, Stock},
    query::Filter,
    scan::Scan,
};
pub(crate) use self::{page::Page, query::Query};
use crate::{
    context::Context,
    entry::{Entry, Summary},
    error::{Checked, Done, Ready},
    name::checked_name,
    notice::News,
    statistics::Statistics,
};

#[derive(Default)]
pub(crate) struct Library {
    /// All of them once the index has been read, which is when it is first needed.
    games: HashMap<GameId, Summary>,
    index: Index,
    /// The games that changed before then. What is known of them outranks the index.
    changed_early: HashSet<GameId>,
    statistics: Statistics,
    /// The earliest date of any game that has been listed since launch.
    since: Option<Timestamp>,
    pager: Option<Pager>,
    bin: Bin,
    /// Named copies on their way to the disk.
    unannounced: Vec<(GameId, String)>,
}

#[derive(Default)]
enum Index {
    #[default]
    Unread,
    Reading(Box<Scan>),
    Read,
}

/// What reading the index brought up for others to see to.
#[derive(Default)]
pub(crate) struct Discoveries {
    /// Files that were put among the games by hand, under names that are no ids.
    pub(crate) strays: Vec<String>,
    /// Games that were given a later place.
    pub(crate) reordered: Vec<Entry>,
}

impl Library {
    /// Has the index read, the first time that it is called.
    pub(crate) fn open(&mut self) {
        if matches!(self.index, Index::Unread) {
            self.index = Index::Reading(Box::default());
        }
    }

    fn is_read(&self) -> bool {
        matches!(self.index, Index::Read)
    }

    pub(crate) fn statistics(&self) -> Option<&Statistics> {
        self.is_read().then_some(&self.statistics)
    }

    /// Whether it lists `id` as a game that the player sat in.
    pub(crate) fn is_own(&self, id: GameId) -> bool {
        self.games.get(&id).is_some_and(|game| game.own.any())
    }

    /// Every game in no order, once the index has been read.
    pub(crate) fn summaries(&self) -> Option<impl Iterator<Item = &Summary>> {
        self.is_read().then(|| self.games.values())
    }

    /// Which game `id` is, if the player sat in it.
    pub(crate) fn own_family(&self, id: GameId) -> Option<inarow_rules::Family> {
        self.games.get(&id).filter(|game| game.own.any()).map(|it| it.variant.rules().family())
    }

    /// Every game, oldest first, once the index has been read.
    pub(crate) fn all(&self) -> Option<Vec<GameId>> {
        let mut ranks: Vec<_> =
            self.is_read().then(|| self.games.values().map(Summary::rank))?.collect();
        ranks.sort_unstable();
        Some(ranks.into_iter().map(|(_, id)| id).collect())
    }

    /// The games of `variant`, once the index has been read.
    pub(crate) fn of_variant(&self, variant: Variant) -> Option<Vec<GameId>> {
        let games = self.games.values().filter(|game| game.variant == variant);
        self.is_read().then(|| games.map(|game| game.id).collect())
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.pager.as_ref()?.page()
    }

    /// Keeps a page for `query` up to date, or with `None` stops doing so.
    pub(crate) fn browse(&mut self, query: Option<&Query>) -> Checked {
        self.pager = match query {
            Some(query) => Some(Pager::new(Filter::of(query)?, query.page, self.pager.take())),
            None => None,
        };
        self.open();
        Ok(())
    }

    /// Keeps a named copy of `current`. The player is told once it is on the disk.
    pub(crate) fn save(&mut self, cx: &mut Context, current: &Entry, title: &str) -> Checked {
        let (title, id) = (checked_name(title)?, cx.new_id());
        let mut copy = Entry { id, title, saved: true, copy_of: None, ..current.clone() };
        cx.games().update(&mut copy);
        self.unannounced.push((id, copy.title));
        Ok(())
    }

    pub(crate) fn rename(cx: &mut Context, id: GameId, title: &str) -> Done<Entry> {
        let mut entry = cx.games().require(id)?;
        entry.title = checked_name(title)?;
        cx.games().put(&entry);
        Ok(entry)
    }

    pub(crate) fn delete(&mut self, cx: &mut Context, id: GameId) -> Done {
        let entry = cx.games().require(id)?;
        self.unannounced.retain(|(copy, _)| *copy != id);
        self.bin.delete(cx, entry);
        self.pager.iter_mut().for_each(Pager::follow_bin);
        Ok(())
    }

    pub(crate) fn undelete(&mut self, cx: &mut Context, id: GameId) -> Done {
        self.bin.undelete(cx, id)?;
        self.pager.iter_mut().for_each(Pager::follow_bin);
        Ok(())
    }

    /// Lists the game `id` as `summary`, or no longer.
    pub(crate) fn follow(&mut self, id: GameId, summary: Option<Summary>) {
        let old = self.games.remove(&id);
        if !self.is_read() {
            self.changed_early.insert(id);
        } else if old.is_some() || summary.is_some() {
            old.iter().for_each(|old| self.statistics.remove(old));
            summary.iter().for_each(|new| self.statistics.add(new));
            self.pager
                .iter_mut()
                .for_each(|pager| pager.follow(id, old.as_ref(), summary.as_ref()));
        }
        self.since = summary.iter().map(|game| game.updated).chain(self.since).min();
        self.games.extend(summary.map(|summary| (id, summary)));
    }

    /// Reads on in the index, if that is under way.
    pub(crate) fn read_index(&mut self, cx: &mut Context) -> Ready<Discoveries> {
        let Index::Reading(scan) = &mut self.index else { return Ok(Discoveries::default()) };
        scan.advance(cx, |summary| {
            if !self.changed_early.contains(&summary.id) {
                self.games.insert(summary.id, summary);
            }
        })?;
        let late = cx.games().misplaced(self.games.values());
        cx.games().prefetch(late.iter().copied())?;
        let reordered = late.iter().map(|&id| Ok(cx.games().get(id)?.found()));
        let mut reordered: Vec<_> =
            reordered.filter_map(Result::transpose).collect::<Ready<_>>()?;
        for entry in &mut reordered {
            cx.games().make_newest(entry);
            cx.games().put(entry);
        }
        let strays = std::mem::take(&mut scan.strays);
        (self.index, self.changed_early) = (Index::Read, HashSet::new());
        self.statistics = Statistics::of(self.games.values());
        self.since = self.games.values().map(|game| game.updated).chain(self.since).min();
        Ok(Discoveries { strays, reordered })
    }

    pub(crate) fn is_page_stale(&self) -> bool {
        self.is_read() && self.pager.as_ref().is_some_and(Pager::is_stale)
    }

    pub(crate) fn refresh_page(&mut self, cx: &mut Context) -> Ready {
        self.bin.read(cx)?;
        let stock = Stock { games: &self.games, bin: &self.bin, since: self.since };
        self.pager.as_mut().map_or(Ok(()), |pager| pager.refresh(cx, &stock))
    }

    /// Reports the named copies that have reached the disk, and keeps the bin within its limit.
    pub(crate) fn direct(&mut self, cx: &mut Context) {
        let written: Vec<_> =
            self.unannounced.extract_if(.., |(id, _)| cx.games().is_written(*id)).collect();
        written.into_iter().for_each(|(_, title)| cx.notices.post(News::Saved { title }));
        if self.is_read() {
            // If it has to wait for a file, it is tried again after the next event.
            let _ = self.bin.read(cx);
        }
    }
}
