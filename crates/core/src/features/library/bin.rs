//! Deleted games. Their files move to a folder and back, which takes no space, so a full disk
//! cannot cost a game whose deletion is undone.

use std::collections::{HashSet, VecDeque};

use inarow_records::GameId;

use crate::{
    context::Context,
    entry::{Entry, Summary},
    error::{AppError, Done, Ready},
    games,
    notice::News,
    store::Loaded,
    stored::{Stored, decode},
};

const FOLDER: &str = "deleted";
/// How many deleted games are kept.
const MOST: usize = 100;

#[derive(Default)]
pub(super) struct Bin {
    /// Each with its file, the latest last.
    games: VecDeque<(Entry, String)>,
    /// The files of earlier launches that are still to be read, once the folder has been listed.
    unread: Option<Vec<String>>,
}

impl Bin {
    /// The latest first. Of two with one id only the later, which is the one that comes back next.
    pub(super) fn listed(&self) -> impl Iterator<Item = &Entry> {
        let mut seen = HashSet::new();
        let entries = self.games.iter().rev().map(|(entry, _)| entry);
        entries.filter(move |entry| seen.insert(entry.id) && entry.is_listed())
    }

    pub(super) fn delete(&mut self, cx: &mut Context, entry: Entry) {
        let file = format!("{FOLDER}/{:016}-{}.json", cx.games().next_order(), entry.id);
        cx.games().move_out(entry.id, file.clone());
        let summary = Summary::of(&entry).map(Box::new);
        cx.notices.post(News::Deleted { game: entry.id, summary });
        self.games.push_back((entry, file));
        self.trim(cx);
    }

    fn trim(&mut self, cx: &mut Context) {
        let excess = self.games.len().saturating_sub(MOST);
        self.games.drain(..excess).for_each(|(_, file)| cx.store.remove(&file));
    }

    pub(super) fn undelete(&mut self, cx: &mut Context, id: GameId) -> Done {
        self.read(cx)?;
        let place = self.games.iter().rposition(|(entry, _)| entry.id == id);
        let place = place.ok_or(AppError::GameNotFound)?;
        // Opening a file or a backup may have brought the id back, and play gone on under it.
        let held = cx.games().get(id)?;
        let (mut entry, file) = self.games.remove(place).ok_or(AppError::GameNotFound)?;
        cx.notices.withdraw(|news| matches!(news, News::Deleted { game, .. } if *game == id));
        match held {
            Loaded::Absent => {}
            Loaded::Found(held) if makes_needless(&held, &entry) => {
                cx.store.remove(&file);
                return Ok(());
            }
            Loaded::Found(_) | Loaded::Unreadable => entry.id = cx.new_id(),
        }
        cx.store.rename(&file, games::file_of(entry.id));
        cx.games().put(&entry);
        Ok(())
    }

    /// Takes in the games that earlier launches deleted. A file that holds none is passed over.
    pub(super) fn read(&mut self, cx: &mut Context) -> Ready {
        if self.unread.is_none() {
            self.unread = Some(self.earlier_files(cx)?);
        }
        let unread = self.unread.get_or_insert_default();
        cx.store.prefetch::<Entry>(unread.iter())?;
        while let Some(file) = unread.last() {
            let bytes = cx.store.bytes(file, Entry::MAX_BYTES)?;
            if let Some(game) = bytes.and_then(|bytes| decode(&bytes).ok()).zip(unread.pop()) {
                self.games.push_front(game);
            }
        }
        self.trim(cx);
        Ok(())
    }

    /// The files of earlier launches, the latest last. The oldest go, as far as there are too many.
    fn earlier_files(&self, cx: &mut Context) -> Ready<Vec<String>> {
        let files = cx.store.list(FOLDER)?.into_iter().map(|it| format!("{FOLDER}/{}", it.name));
        let is_own = |file: &String| self.games.iter().any(|(_, own)| own == file);
        let mut old: Vec<_> = files.filter(|it| !is_own(it) && !cx.store.is_pending(it)).collect();
        old.sort_unstable();
        let excess = old.len().saturating_sub(MOST - self.games.len());
        old.drain(..excess).for_each(|file| cx.store.remove(&file));
        Ok(old)
    }
}

/// Whether the Library's game `held` leaves nothing of `deleted` to bring back.
fn makes_needless(held: &Entry, deleted: &Entry) -> bool {
    let has_gone_on = held.by_message().is_some()
        && held.holds(deleted.game())
        && deleted.game().outcome().is_none();
    has_gone_on || (held.is_listed() && is_same(held, deleted))
}

fn is_same(one: &Entry, other: &Entry) -> bool {
    (one.game(), one.redone(), one.own) == (other.game(), other.redone(), other.own)
        && one.tree.ply_count() >= other.tree.ply_count()
}
