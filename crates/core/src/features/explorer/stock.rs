//! The games of one variant in memory: the Library's, and those of every collection.

use std::collections::{BTreeMap, BTreeSet};

use inarow_records::GameId;
use inarow_rules::Variant;

use super::{
    collections::{Collections, chunk_file},
    tally::GameSource,
};
use crate::{chunk::Chunk, context::Context, error::Ready, store::BATCH};

pub(super) struct Stock {
    pub(super) variant: Variant,
    /// Each of the Library's games is a chunk of its own, since it can change.
    library: BTreeMap<GameId, Chunk>,
    unread: BTreeSet<GameId>,
    /// By collection and number. One that cannot be read is `None`, and has been reported.
    chunks: BTreeMap<(GameId, usize), Option<Chunk>>,
    /// Rises with every change.
    pub(super) revision: u64,
}

impl Stock {
    /// `games` are the Library's.
    pub(super) fn new(variant: Variant, games: Vec<GameId>) -> Self {
        let (library, chunks, revision) = Default::default();
        Self { variant, library, unread: games.into_iter().collect(), chunks, revision }
    }

    /// Follows a change in the Library. `variant` is `None` for a game that has left it.
    pub(super) fn follow(&mut self, id: GameId, variant: Option<Variant>) {
        self.revision += u64::from(self.library.remove(&id).is_some());
        match variant == Some(self.variant) {
            true => self.unread.insert(id),
            false => self.unread.remove(&id),
        };
    }

    /// Reads on, and is ready once it has every game.
    pub(super) fn read(&mut self, cx: &mut Context, collections: &Collections) -> Ready {
        while !self.unread.is_empty() {
            let batch: Vec<_> = self.unread.iter().copied().take(BATCH).collect();
            cx.games().prefetch(batch.iter().copied())?;
            for id in batch {
                let record = cx.games().get(id)?.found().map(|entry| entry.record());
                if let Some(record) = record.filter(|it| it.game.variant() == self.variant) {
                    self.library.insert(id, Chunk::of(self.variant, [&record].into_iter()));
                }
                self.unread.remove(&id);
                self.revision += 1;
            }
        }
        let held = self.chunks.len();
        self.chunks.retain(|(id, _), _| collections.all.contains_key(id));
        self.revision += (held - self.chunks.len()) as u64;
        for (&id, collection) in &collections.all {
            for (number, &(variant, _)) in collection.chunks.iter().enumerate() {
                // One at a time, so that no step is long.
                if variant == self.variant && !self.chunks.contains_key(&(id, number)) {
                    let chunk: Option<Chunk> = cx.store.get(&chunk_file(id, number))?.found();
                    self.chunks.insert((id, number), chunk.filter(|it| it.variant == variant));
                    self.revision += 1;
                }
            }
        }
        Ok(())
    }

    /// Those of one collection, or else all. Each comes with the source of its first game.
    pub(super) fn chunks(&self, only: Option<GameId>) -> Vec<(GameSource, &Chunk)> {
        let library = self.library.iter().filter(|_| only.is_none());
        let library = library.map(|(&game, chunk)| (GameSource::Library { game }, chunk));
        let collected = self.chunks.iter().filter_map(|(&(collection, chunk), games)| {
            let source = GameSource::Collection { collection, chunk, number: 0 };
            only.is_none_or(|only| only == collection).then_some((source, games.as_ref()?))
        });
        library.chain(collected).collect()
    }
}
