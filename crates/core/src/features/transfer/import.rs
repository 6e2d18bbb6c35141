//! One file on its way into the Library, a batch at a time.

use std::collections::VecDeque;

use inarow_records::{GameId, ReadNote};

use super::{
    Arrival, Transfer, TransferKind,
    admit::{self, Restored},
    parts::Parts,
};
use crate::{
    context::Context,
    effect::Effect,
    entry::Entry,
    error::{AppError, Checked, Ready, Waiting},
    import::{Content, ImportPart},
    notice::News,
    section::Sections,
    store::{BATCH, SaveState},
    ticket::Ticket,
};

pub(super) enum Source {
    /// A file that the runtime reads. Its first game goes on the board.
    Chosen(Ticket),
    /// Likewise for text.
    Pasted,
    /// A file among the games' own. It moves to `imported/` once its games are safe.
    Stray,
}

enum Tally {
    Nothing,
    Opened { count: usize, notes: Vec<ReadNote> },
    Restored { added: usize, known: usize, damaged: usize },
}

pub(super) struct Import {
    source: Source,
    file: String,
    queue: VecDeque<Entry>,
    parts: Parts,
    tally: Tally,
    /// Whether the runtime owes the next part.
    awaits_part: bool,
    end: Option<Checked>,
}

impl Import {
    pub(super) fn new(source: Source, part: ImportPart) -> Self {
        let (file, queue, tally) = (part.file.clone(), VecDeque::new(), Tally::Nothing);
        let parts = Parts::default();
        let mut import = Self { source, file, queue, parts, tally, awaits_part: true, end: None };
        import.take(part);
        import
    }

    pub(super) fn is_from(&self, ticket: Ticket) -> bool {
        matches!(self.source, Source::Chosen(own) if own == ticket)
    }

    pub(super) fn is_stray(&self) -> bool {
        matches!(self.source, Source::Stray)
    }

    pub(super) fn take(&mut self, part: ImportPart) {
        (self.awaits_part, self.end) = (false, part.end);
        match (part.content, &mut self.tally) {
            (Content::Nothing | Content::Study(_) | Content::Collection(_), _) => {}
            (Content::Games { games, notes }, tally) => {
                *tally = Tally::Opened { count: 0, notes };
                self.queue.extend(games);
            }
            (Content::Backup { games, damaged: more, parts }, Tally::Restored { damaged, .. }) => {
                self.parts.extend(parts);
                *damaged += more;
                self.queue.extend(games);
            }
            (Content::Backup { games, damaged, parts }, tally) => {
                self.parts.extend(parts);
                *tally = Tally::Restored { added: 0, known: 0, damaged };
                self.queue.extend(games);
            }
        }
    }

    /// Nothing for a file that is in after one batch.
    pub(super) fn progress(&self) -> Option<Transfer> {
        let (kind, games) = match self.tally {
            Tally::Nothing => return None,
            Tally::Opened { count, .. } => (TransferKind::Opening, count),
            Tally::Restored { added, known, .. } => (TransferKind::Restoring, added + known),
        };
        (games >= BATCH).then_some(Transfer { kind, games })
    }

    /// Whether the game that goes on the board has yet to be admitted.
    pub(super) fn owes_first_game(&self) -> bool {
        matches!(self.tally, Tally::Opened { count: 0, .. }) && !self.is_stray()
    }

    /// Admits that game, whatever the state of the disk, and gives it.
    pub(super) fn open_first(&mut self, cx: &mut Context) -> Ready<Option<Entry>> {
        let (true, Tally::Opened { count, .. }) = (self.owes_first_game(), &mut self.tally) else {
            return Ok(None);
        };
        let entry = admit::open(cx, &self.queue[0])?;
        *count += 1;
        self.queue.pop_front();
        Ok(Some(entry))
    }

    /// Goes on as far as the disk keeps up. It is ready once the player has been told the outcome.
    pub(super) fn advance(
        &mut self,
        cx: &mut Context,
        in_play: Option<GameId>,
        sections: &mut Sections,
        arrivals: &mut Vec<Arrival>,
    ) -> Ready {
        arrivals.extend(self.open_first(cx)?.map(Arrival::ForTheBoard));
        let is_one_game = matches!(self.tally, Tally::Nothing | Tally::Opened { count: 1, .. });
        if is_one_game && self.queue.is_empty() {
            self.finish(cx);
            return Ok(());
        }
        loop {
            if self.awaits_part || !cx.store.is_idle() {
                return Err(Waiting);
            }
            if let SaveState::Failed { cause } = cx.store.state() {
                (self.tally, self.end) = (Tally::Nothing, Some(Err(AppError::File(cause))));
                break;
            }
            match self.source {
                _ if !self.queue.is_empty() => self.admit_batch(cx, in_play, arrivals)?,
                _ if !self.parts.is_empty() => self.parts.merge(cx, sections)?,
                Source::Chosen(ticket) if self.end.is_none() => {
                    cx.effects.push(Effect::ImportMore { ticket });
                    self.awaits_part = true;
                }
                _ => break,
            }
        }
        self.finish(cx);
        Ok(())
    }

    fn admit_batch(
        &mut self,
        cx: &mut Context,
        in_play: Option<GameId>,
        arrivals: &mut Vec<Arrival>,
    ) -> Ready {
        cx.games().prefetch(self.queue.iter().take(BATCH).map(|entry| entry.id))?;
        for _ in 0..BATCH.min(self.queue.len()) {
            match &mut self.tally {
                Tally::Nothing => {}
                Tally::Opened { count, .. } => {
                    admit::open(cx, &self.queue[0])?;
                    *count += 1;
                }
                Tally::Restored { added, known, .. } => {
                    match admit::restore(cx, &self.queue[0], in_play)? {
                        Restored::Added => *added += 1,
                        Restored::Known(claimed) => {
                            arrivals.extend(claimed.map(|entry| Arrival::Revised(*entry)));
                            *known += 1;
                        }
                    }
                }
            }
            self.queue.pop_front();
        }
        Ok(())
    }

    fn finish(&mut self, cx: &mut Context) {
        match std::mem::replace(&mut self.tally, Tally::Nothing) {
            Tally::Nothing => {}
            Tally::Opened { count, notes } => {
                cx.notices.post(News::Opened { count, notes, shown: !self.is_stray() });
            }
            Tally::Restored { added, known, damaged } => {
                let (progress, unread) = (self.parts.any_merged, self.parts.unread);
                cx.notices.post(News::Restored { added, known, damaged, progress, unread });
            }
        }
        let file = std::mem::take(&mut self.file);
        match (self.end.take().and_then(Result::err), &self.source) {
            (Some(cause), Source::Pasted) => cx.notices.post(News::Failed { cause }),
            (Some(cause), _) => cx.notices.post(News::NotOpened { file, cause }),
            (None, Source::Stray) => {
                let name = file.rsplit('/').next().unwrap_or_default();
                let to = format!("imported/{}-{name}", cx.games().next_order());
                cx.store.retire(&file, to);
            }
            (None, _) => {}
        }
        if let Source::Chosen(ticket) = self.source {
            cx.effects.push(Effect::ImportEnd { ticket });
        }
    }
}
