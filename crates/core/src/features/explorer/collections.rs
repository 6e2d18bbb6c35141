//! Databases of other people's games. Each has a small head that lists its chunks.

use std::collections::BTreeMap;

use inarow_records::{GameId, MAX_NAME_CHARS, Timestamp};
use inarow_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    chunk::CHUNK_GAMES,
    context::Context,
    error::{AppError, Checked, Ready},
    games::id_of,
    name::checked_name,
    notice::News,
    stored::Stored,
};

const FOLDER: &str = "collections";
const CHUNKS: &str = "chunks";
/// The ending of a deleted collection's head, until the next launch.
const DELETED: &str = ".deleted";

fn file_of(id: GameId) -> String {
    format!("{FOLDER}/{id}.json")
}

pub(super) fn chunk_file(id: GameId, number: usize) -> String {
    format!("{CHUNKS}/{id}.{number}.json")
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Collection {
    pub(super) title: String,
    pub(super) created: Timestamp,
    /// The variant of each chunk, and how many games it has.
    pub(super) chunks: Vec<(Variant, usize)>,
    /// Whether its file was read to the end.
    pub(super) whole: bool,
    /// What tells its file from others.
    pub(super) source: Option<GameId>,
}

impl Stored for Collection {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 8 << 20;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = self.title.chars().count() <= MAX_NAME_CHARS
            && self.chunks.iter().all(|&(_, games)| games <= CHUNK_GAMES);
        if is_sound { Ok(()) } else { Err("it is beyond the limits") }
    }
}

impl Collection {
    pub(super) fn games(&self) -> usize {
        self.chunks.iter().map(|(_, games)| games).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct CollectionTile {
    id: GameId,
    title: String,
    games: usize,
    /// That of most of its games.
    variant: Variant,
    whole: bool,
}

#[derive(Default)]
pub(super) struct Collections {
    pub(super) all: BTreeMap<GameId, Collection>,
    /// The names in the two folders, as far as they have been listed.
    listings: Vec<Vec<String>>,
    is_read: bool,
    /// Those deleted since launch, each with its head's file.
    deleted: BTreeMap<GameId, (Collection, String)>,
}

impl Collections {
    /// Reads the heads, and removes what is left of the collections that were deleted earlier.
    pub(super) fn read(&mut self, cx: &mut Context) -> Ready {
        if self.is_read {
            return Ok(());
        }
        for folder in [FOLDER, CHUNKS].into_iter().skip(self.listings.len()) {
            self.listings.push(cx.store.list(folder)?.into_iter().map(|it| it.name).collect());
        }
        let (heads, chunks) = (&self.listings[0], &self.listings[1]);
        let ids: Vec<_> = heads.iter().filter_map(|name| id_of(name)).collect();
        cx.store.prefetch::<Collection>(ids.iter().copied().map(file_of))?;
        for &id in &ids {
            self.all.extend(cx.store.get(&file_of(id))?.found().map(|head| (id, head)));
        }
        let owner = |name: &String| name.split('.').next().and_then(|id| id.parse::<GameId>().ok());
        for head in heads.iter().filter(|name| name.ends_with(DELETED)) {
            let gone = owner(head).filter(|id| !ids.contains(id));
            let own = chunks.iter().filter(|name| gone.is_some() && owner(name) == gone);
            own.for_each(|name| cx.store.remove(&format!("{CHUNKS}/{name}")));
            cx.store.remove(&format!("{FOLDER}/{head}"));
        }
        (self.listings, self.is_read) = (Vec::new(), true);
        Ok(())
    }

    /// The newest first.
    pub(super) fn tiles(&self) -> Option<Vec<CollectionTile>> {
        let mut all: Vec<_> = self.is_read.then(|| self.all.iter().collect())?;
        all.sort_by_key(|(_, collection)| std::cmp::Reverse(collection.created));
        let tile = |(&id, collection): (_, &Collection)| {
            let (variant, _) = *collection.chunks.iter().max_by_key(|(_, games)| games)?;
            let (title, games) = (collection.title.clone(), collection.games());
            Some(CollectionTile { id, title, games, variant, whole: collection.whole })
        };
        Some(all.into_iter().filter_map(tile).collect())
    }

    /// Every chunk that it lists must be on the disk.
    pub(super) fn put(&mut self, cx: &mut Context, id: GameId, collection: Collection) {
        cx.store.put(&file_of(id), &collection);
        self.all.insert(id, collection);
    }

    pub(super) fn knows(&self, id: GameId) -> bool {
        self.all.contains_key(&id) || self.deleted.contains_key(&id)
    }

    pub(super) fn rename(&mut self, cx: &mut Context, id: GameId, title: &str) -> Checked {
        let old = self.all.get(&id).ok_or(AppError::StudyNotFound)?;
        self.put(cx, id, Collection { title: checked_name(title)?, ..old.clone() });
        Ok(())
    }

    pub(super) fn delete(&mut self, cx: &mut Context, id: GameId) -> Checked {
        let collection = self.all.remove(&id).ok_or(AppError::StudyNotFound)?;
        let file = format!("{FOLDER}/{id}.{}{DELETED}", cx.games().next_order());
        cx.store.rename(&file_of(id), file.clone());
        cx.notices.post(News::StudyDeleted { id, title: collection.title.clone() });
        self.deleted.insert(id, (collection, file));
        Ok(())
    }

    pub(super) fn undelete(&mut self, cx: &mut Context, id: GameId) -> Checked {
        let (collection, file) = self.deleted.remove(&id).ok_or(AppError::StudyNotFound)?;
        cx.notices
            .withdraw(|news| matches!(news, News::StudyDeleted { id: own, .. } if *own == id));
        cx.store.rename(&file, file_of(id));
        self.put(cx, id, collection);
        Ok(())
    }
}
