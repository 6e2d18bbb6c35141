//! One database on its way into a collection. The head lists a chunk only once that is on the
//! disk, so a stop, a crash or a full disk leaves a sound collection of the games so far.

use inarow_records::{GameId, ReadError, tidy_name};
use inarow_rules::Variant;
use serde::Serialize;
use ts_rs::TS;

use super::collections::{Collection, Collections, chunk_file};
use crate::{
    context::Context,
    effect::Effect,
    error::{AppError, Checked, Ready, Waiting},
    import::Batch,
    notice::News,
    store::SaveState,
    ticket::Ticket,
};

/// The most games in all collections, since the explorer holds those of a variant in memory.
const MOST_GAMES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Collecting {
    title: String,
    games: usize,
    percent: u8,
}

pub(super) struct Intake {
    pub(super) ticket: Ticket,
    pub(super) id: GameId,
    file: String,
    source: GameId,
    pub(super) progress: Collecting,
    skipped: usize,
    /// What the runtime has delivered, and with the last part how the file ended.
    batch: Option<Batch>,
    end: Option<Checked>,
    /// The chunks that are on their way to the disk.
    writing: Option<Vec<(Variant, usize)>>,
    pub(super) is_stopped: bool,
}

impl Intake {
    pub(super) fn new(ticket: Ticket, id: GameId, file: String, source: GameId) -> Self {
        let title = tidy_name(file.rsplit_once('.').map_or(&file, |(stem, _)| stem));
        let progress = Collecting { title, games: 0, percent: 0 };
        let (skipped, batch, end, writing, is_stopped) = Default::default();
        Self { ticket, id, file, source, progress, skipped, batch, end, writing, is_stopped }
    }

    pub(super) fn take(&mut self, batch: Batch, end: Option<Checked>) {
        (self.batch, self.end) = (Some(batch), end);
    }

    /// Goes on as far as the disk keeps up. It is ready once the player has been told the outcome.
    pub(super) fn advance(&mut self, cx: &mut Context, collections: &mut Collections) -> Ready {
        collections.read(cx)?;
        let is_same = |it: &&Collection| it.whole && it.source == Some(self.source);
        let has_begun = self.writing.is_some() || self.progress.games > 0;
        if let Some(known) = collections.all.values().find(is_same).filter(|_| !has_begun) {
            let (title, games) = (known.title.clone(), known.games());
            cx.notices.post(News::Collected { title, games, skipped: 0, whole: true });
            cx.effects.push(Effect::ImportEnd { ticket: self.ticket });
            return Ok(());
        }
        let ended = self.store(cx, collections)?;
        let listed = collections.all.get(&self.id).map_or(0, |it| it.chunks.len());
        let unlisted = listed..listed + self.writing.as_ref().map_or(0, Vec::len);
        unlisted.for_each(|it| cx.store.remove(&chunk_file(self.id, it)));
        let Collecting { title, games, .. } = self.progress.clone();
        if games > 0 || ended.is_ok() {
            let whole = collections.all.get(&self.id).is_some_and(|it| it.whole);
            cx.notices.post(News::Collected { title, games, skipped: self.skipped, whole });
        }
        if let Err(cause) = ended {
            cx.notices.post(News::NotOpened { file: self.file.clone(), cause });
        }
        cx.effects.push(Effect::ImportEnd { ticket: self.ticket });
        Ok(())
    }

    /// Gives how the import ended, once it has.
    fn store(&mut self, cx: &mut Context, collections: &mut Collections) -> Ready<Checked> {
        let listed = collections.all.get(&self.id).map_or(0, |it| it.chunks.len());
        if let Some(Batch { chunks, skipped, percent, .. }) =
            self.batch.take_if(|_| !self.is_stopped)
        {
            let all = collections.all.values().map(Collection::games).sum::<usize>();
            if all + chunks.iter().map(|chunk| chunk.games.len()).sum::<usize>() > MOST_GAMES {
                return Ok(Err(ReadError::TooManyGames { max: MOST_GAMES }.into()));
            }
            for (number, chunk) in (listed..).zip(&chunks) {
                cx.store.put(&chunk_file(self.id, number), chunk);
            }
            self.writing = Some(chunks.iter().map(|it| (it.variant, it.games.len())).collect());
            (self.skipped, self.progress.percent) = (self.skipped + skipped, percent);
        }
        let Some(writing) = &self.writing else {
            return if self.is_stopped { Ok(Ok(())) } else { Err(Waiting) };
        };
        let mut files = (listed..listed + writing.len()).map(|it| chunk_file(self.id, it));
        if files.any(|file| cx.store.is_pending(&file)) {
            return match cx.store.state() {
                SaveState::Failed { cause } if cx.store.is_idle() => Ok(Err(AppError::File(cause))),
                _ => Err(Waiting),
            };
        }
        self.list(cx, collections);
        match self.end.take() {
            Some(ended) => Ok(ended),
            None if self.is_stopped => Ok(Ok(())),
            None => {
                cx.effects.push(Effect::ImportMore { ticket: self.ticket });
                Err(Waiting)
            }
        }
    }

    /// Adds the chunks that have been written to the head.
    fn list(&mut self, cx: &mut Context, collections: &mut Collections) {
        let mut collection = collections.all.get(&self.id).cloned().unwrap_or_else(|| {
            let (title, source) = (self.progress.title.clone(), Some(self.source));
            Collection { title, source, created: cx.now.date, chunks: Vec::new(), whole: false }
        });
        collection.chunks.extend(self.writing.take().into_iter().flatten());
        collection.whole = self.end == Some(Ok(()));
        self.progress.games = collection.games();
        if self.progress.games > 0 {
            collections.put(cx, self.id, collection);
        }
    }
}
