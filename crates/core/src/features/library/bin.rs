//! Deleted games. Their files move to a folder and back, which takes no space, so a full disk
//! cannot cost a game whose deletion is undone.

use std::collections::{HashSet, VecDeque};

use inarow_records::GameId;

use crate::{
    context::Context,
    entry::{Entry, Summary},
    error::{AppError, Done},
    games,
    notice::News,
    store::Loaded,
};

const FOLDER: &str = "deleted";
/// How many deleted games are kept.
const MOST: usize = 100;

#[derive(Default)]
pub(super) struct Bin {
    /// The games deleted since launch, each with its file, the latest last.
    games: VecDeque<(Entry, String)>,
    is_pruned: bool,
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
        if self.games.len() > MOST {
            self.games.pop_front().iter().for_each(|(_, file)| cx.store.remove(file));
        }
    }

    pub(super) fn undelete(&mut self, cx: &mut Context, id: GameId) -> Done {
        let place = self.games.iter().rposition(|(entry, _)| entry.id == id);
        let place = place.ok_or(AppError::GameNotFound)?;
        // Opening a file or a backup may have brought the id back, and play gone on under it.
        let held = cx.games().get(id)?;
        let (mut entry, file) = self.games.remove(place).ok_or(AppError::GameNotFound)?;
        cx.notices.withdraw(|news| matches!(news, News::Deleted { game, .. } if *game == id));
        match held {
            Loaded::Absent => {}
            Loaded::Found(held) if held.is_listed() && is_same(&held, &entry) => return Ok(()),
            Loaded::Found(held)
                if held.by_message().is_some()
                    && held.holds(entry.game())
                    && entry.game().outcome().is_none() =>
            {
                return Ok(());
            }
            Loaded::Found(_) | Loaded::Unreadable => entry.id = cx.new_id(),
        }
        cx.store.rename(&file, games::file_of(entry.id));
        cx.games().put(&entry);
        Ok(())
    }

    /// Removes the oldest files of earlier launches, as far as there are too many. Once is enough.
    pub(super) fn prune(&mut self, cx: &mut Context) {
        let Some(Ok(files)) = (!self.is_pruned).then(|| cx.store.list(FOLDER)) else { return };
        let files = files.into_iter().map(|it| format!("{FOLDER}/{}", it.name));
        let is_own = |file: &String| self.games.iter().any(|(_, own)| own == file);
        let mut old: Vec<_> = files.filter(|it| !is_own(it) && !cx.store.is_pending(it)).collect();
        old.sort_unstable();
        old.iter().rev().skip(MOST - self.games.len()).for_each(|file| cx.store.remove(file));
        self.is_pruned = true;
    }
}

fn is_same(one: &Entry, other: &Entry) -> bool {
    (one.game(), one.redone(), one.own) == (other.game(), other.redone(), other.own)
        && one.tree.ply_count() >= other.tree.ply_count()
}
