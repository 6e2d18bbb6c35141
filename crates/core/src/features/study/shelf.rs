//! Every study's head, in memory and on the disk, and the studies that were deleted.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use inarow_records::GameId;

use super::head::{Head, TREES};
use crate::{
    context::Context,
    error::{AppError, Checked, Ready},
    games::id_of,
    notice::News,
    store::BATCH,
};

const FOLDER: &str = "studies";
const BIN: &str = "deleted-studies";
/// How many deleted studies are kept.
const MOST_DELETED: usize = 100;

fn file_of(id: GameId) -> String {
    format!("{FOLDER}/{id}.json")
}

#[derive(Default)]
pub(super) struct Shelf {
    heads: BTreeMap<GameId, Head>,
    /// The names in each folder, as far as they have been listed.
    listings: Vec<Vec<String>>,
    unread: Vec<GameId>,
    is_read: bool,
    /// The heads that wait for their tree's file, which must be on the disk before they name it.
    held_back: BTreeSet<GameId>,
    /// The studies deleted since launch, each with its file, the latest last.
    deleted: VecDeque<(GameId, Head, String)>,
}

impl Shelf {
    /// Reads on, and is ready once it has every head. Nothing else may be done before then.
    pub(super) fn read(&mut self, cx: &mut Context) -> Ready {
        if self.is_read {
            return Ok(());
        }
        for folder in [FOLDER, TREES, BIN].into_iter().skip(self.listings.len()) {
            let names: Vec<_> = cx.store.list(folder)?.into_iter().map(|it| it.name).collect();
            self.unread
                .extend(names.iter().filter(|_| folder == FOLDER).filter_map(|it| id_of(it)));
            self.listings.push(names);
        }
        while !self.unread.is_empty() {
            let batch = self.unread.len().saturating_sub(BATCH);
            cx.store.prefetch::<Head>(self.unread[batch..].iter().copied().map(file_of))?;
            while let Some(&id) = self.unread[batch..].last() {
                self.heads.extend(cx.store.get(&file_of(id))?.found().map(|head| (id, head)));
                self.unread.pop();
            }
        }
        self.sweep(cx);
        self.is_read = true;
        Ok(())
    }

    /// Removes the oldest deleted studies, and the trees that were theirs or have been replaced.
    /// The tree of a head that cannot be read stays.
    fn sweep(&mut self, cx: &mut Context) {
        let Ok([heads, trees, mut bin]) = <[_; 3]>::try_from(std::mem::take(&mut self.listings))
        else {
            return;
        };
        bin.sort_unstable();
        let (gone, kept) = bin.split_at(bin.len().saturating_sub(MOST_DELETED));
        gone.iter().for_each(|name| cx.store.remove(&format!("{BIN}/{name}")));
        for name in trees {
            let Some(id) = name.split('.').next().and_then(|id| id.parse().ok()) else { continue };
            let (file, own) = (format!("{TREES}/{name}"), format!("{id}.json"));
            let is_among = |names: &[String]| names.iter().any(|name| name.ends_with(&own));
            let is_unused = match self.heads.get(&id) {
                Some(head) => head.tree.file(id).as_ref() != Some(&file),
                None => is_among(gone) && !is_among(&heads),
            };
            if is_unused && !is_among(kept) {
                cx.store.remove(&file);
            }
        }
    }

    pub(super) fn is_read(&self) -> bool {
        self.is_read
    }

    pub(super) fn get(&self, id: GameId) -> Checked<&Head> {
        self.heads.get(&id).ok_or(AppError::StudyNotFound)
    }

    /// The latest change first.
    pub(super) fn listed(&self) -> Vec<(GameId, &Head)> {
        let mut heads: Vec<_> = self.heads.iter().map(|(&id, head)| (id, head)).collect();
        heads.sort_by_key(|(_, head)| std::cmp::Reverse(head.updated));
        heads
    }

    pub(super) fn put(&mut self, cx: &mut Context, id: GameId, head: Head) {
        self.heads.insert(id, head);
        self.held_back.insert(id);
        self.direct(cx);
    }

    /// Writes the heads whose trees have reached the disk.
    pub(super) fn direct(&mut self, cx: &mut Context) {
        self.held_back.retain(|&id| {
            let Some(head) = self.heads.get(&id) else { return false };
            let waits = head.tree.file(id).is_some_and(|tree| cx.store.is_pending(&tree));
            if !waits {
                cx.store.put(&file_of(id), head);
            }
            waits
        });
    }

    /// It moves the head's file, which takes no space, so a full disk cannot cost the study.
    pub(super) fn delete(&mut self, cx: &mut Context, id: GameId) -> Checked {
        let head = self.heads.remove(&id).ok_or(AppError::StudyNotFound)?;
        let file = format!("{BIN}/{:016}-{id}.json", cx.games().next_order());
        cx.store.rename(&file_of(id), file.clone());
        cx.notices.post(News::StudyDeleted { id, title: head.title.clone() });
        self.deleted.push_back((id, head, file));
        if self.deleted.len() > MOST_DELETED {
            self.deleted.pop_front();
        }
        Ok(())
    }

    pub(super) fn is_deleted(&self, id: GameId) -> bool {
        self.deleted.iter().any(|(own, ..)| *own == id)
    }

    pub(super) fn undelete(&mut self, cx: &mut Context, id: GameId) -> Checked {
        let place = self.deleted.iter().rposition(|(own, ..)| *own == id);
        let deleted = place.and_then(|place| self.deleted.remove(place));
        let (_, head, file) = deleted.ok_or(AppError::StudyNotFound)?;
        cx.notices
            .withdraw(|news| matches!(news, News::StudyDeleted { id: own, .. } if *own == id));
        cx.store.rename(&file, file_of(id));
        self.put(cx, id, head);
        Ok(())
    }

    /// Whether a study from elsewhere may take that id.
    pub(super) fn is_free(&self, cx: &Context, id: GameId) -> bool {
        !self.heads.contains_key(&id) && !self.is_deleted(id) && cx.store.may_change(&file_of(id))
    }
}
