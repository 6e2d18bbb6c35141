//! One file on its way out: a game, a picture, or a backup.

use std::collections::VecDeque;

use inarow_records::{BACKUP_EXTENSION, BackupError, BackupWriter, Format, GameId, ReadError};

use super::{Transfer, TransferKind};
use crate::{
    context::Context,
    effect::Effect,
    entry::Entry,
    error::{AppError, Checked, FileError, Ready, Waiting},
    notice::News,
    section::{NamedPart, Sections},
    store::BATCH,
    ticket::Ticket,
};

const MAX_PICTURE_BYTES: usize = 8 << 20;

pub(super) struct Export {
    pub(super) ticket: Ticket,
    content: Content,
    /// Whether the runtime waits for the next part.
    pub(super) is_asked: bool,
}

enum Content {
    /// With what to tell the player once the file is whole.
    Whole(Vec<u8>, News),
    Backup(Backup),
}

#[derive(Default)]
struct Backup {
    /// The games still to be written, once the Library has listed them.
    ids: Option<VecDeque<GameId>>,
    /// What follows the games, once it has been read.
    sections: Option<Vec<NamedPart>>,
    writer: Option<BackupWriter<Vec<u8>>>,
    count: usize,
}

impl Export {
    fn begin(cx: &mut Context, name: String, content: Content) -> Self {
        let ticket = cx.effects.request(|ticket| Effect::ChooseExport { ticket, name });
        Self { ticket, content, is_asked: false }
    }

    pub(super) fn game(cx: &mut Context, entry: &Entry, format: Format) -> Checked<Self> {
        let written = inarow_records::write(&entry.record(), format).map_err(AppError::Write)?;
        let name = format!("{}.{}", file_stem(&entry.title), format.extension());
        let news = News::Exported { losses: written.losses };
        Ok(Self::begin(cx, name, Content::Whole(written.text.into_bytes(), news)))
    }

    /// A file that is ready, to be named by a title and an ending.
    pub(super) fn file(
        cx: &mut Context,
        (title, ending): (&str, &str),
        bytes: Vec<u8>,
        news: News,
    ) -> Self {
        Self::begin(cx, format!("{}.{ending}", file_stem(title)), Content::Whole(bytes, news))
    }

    pub(super) fn picture(cx: &mut Context, png: &[u8]) -> Checked<Self> {
        if png.len() > MAX_PICTURE_BYTES {
            return Err(ReadError::FileTooLarge { max: MAX_PICTURE_BYTES }.into());
        }
        if !png.starts_with(b"\x89PNG") {
            return Err(AppError::BadCommand { detail: "the picture is not a PNG".to_owned() });
        }
        let content = Content::Whole(png.to_vec(), News::Exported { losses: Vec::new() });
        Ok(Self::begin(cx, "inarow.png".to_owned(), content))
    }

    pub(super) fn backup(cx: &mut Context) -> Self {
        Self::begin(cx, format!("inarow.{BACKUP_EXTENSION}"), Content::Backup(Backup::default()))
    }

    pub(super) fn progress(&self) -> Option<Transfer> {
        let Content::Backup(Backup { count: games @ BATCH.., .. }) = self.content else {
            return None;
        };
        Some(Transfer { kind: TransferKind::BackingUp, games })
    }

    /// Hands over the part that is asked for. `all` lists the Library, once it can.
    pub(super) fn advance(
        &mut self,
        cx: &mut Context,
        all: &impl Fn() -> Option<Vec<GameId>>,
        sections: &mut Sections,
    ) -> Ready {
        if !self.is_asked {
            return Ok(());
        }
        let (bytes, is_last) = match &mut self.content {
            Content::Whole(bytes, _) => (Ok(std::mem::take(bytes)), true),
            Content::Backup(backup) => {
                if backup.sections.is_none() {
                    backup.sections = Some(sections.export(cx)?);
                }
                let (entries, is_last) = backup.next_games(cx, all)?;
                (backup.write(entries, is_last).map_err(|error| error.to_string()), is_last)
            }
        };
        cx.effects.push(Effect::ExportPart { ticket: self.ticket, bytes, is_last });
        self.is_asked = false;
        Ok(())
    }

    /// A cancelled dialog ends in no news.
    pub(super) fn news(self, result: Result<bool, FileError>) -> Option<News> {
        match (result, self.content) {
            (Ok(false), _) => None,
            (Ok(true), Content::Whole(_, news)) => Some(news),
            (Ok(true), Content::Backup(Backup { count, .. })) => Some(News::BackedUp { count }),
            (Err(cause), _) => Some(News::NotExported { cause: AppError::File(cause) }),
        }
    }
}

impl Backup {
    /// The next batch, and whether it is the last.
    fn next_games(
        &mut self,
        cx: &mut Context,
        all: impl Fn() -> Option<Vec<GameId>>,
    ) -> Ready<(Vec<Entry>, bool)> {
        let ids = match &mut self.ids {
            Some(ids) => ids,
            unknown => unknown.insert(all().ok_or(Waiting)?.into()),
        };
        cx.games().prefetch(ids.iter().copied().take(BATCH))?;
        let mut entries = Vec::new();
        for &id in ids.iter().take(BATCH) {
            entries.extend(cx.games().get(id)?.found().filter(Entry::is_listed));
        }
        ids.drain(..BATCH.min(ids.len()));
        Ok((entries, ids.is_empty()))
    }

    fn write(&mut self, entries: Vec<Entry>, is_last: bool) -> Result<Vec<u8>, BackupError> {
        let mut writer = self.writer.take().map_or_else(|| BackupWriter::new(Vec::new()), Ok)?;
        for mut entry in entries {
            // A reader that knows no details would find an empty board. But making the moves again
            // must not give the game a result.
            if !entry.saved && entry.tree.depth() == 0 && entry.redone().outcome().is_none() {
                entry.tree.go(entry.tree.end());
            }
            writer.add_with_details(&entry.record(), entry.saved, &entry.details())?;
            self.count += 1;
        }
        if is_last {
            for (name, part) in self.sections.iter().flatten() {
                writer.add_section(name, part)?;
            }
            writer.finish()
        } else {
            Ok(std::mem::take(self.writer.insert(writer).flushed()?))
        }
    }
}

/// The words of `title`, which every file system takes as a name.
fn file_stem(title: &str) -> String {
    let short: String = title.chars().take(50).collect();
    let words = short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once("inarow").chain(words).collect::<Vec<_>>().join("-")
}
