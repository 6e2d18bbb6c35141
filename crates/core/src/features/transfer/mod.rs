//! Games in and out. Each file is dealt with in the background, and ends in a notice.

mod admit;
mod export;
mod import;
mod parts;

use inarow_records::{Format, GameId, Loss, ReadError, ReadOptions, Reading};
use serde::Serialize;
use ts_rs::TS;

use self::{
    export::Export,
    import::{Import, Source},
};
use crate::{
    context::Context,
    entry::{Entry, OwnSeats},
    error::{Checked, Done, FileError, Ready},
    import::{Content, ImportPart, read_games},
    notice::News,
    section::Sections,
    stored::{self, Stored},
    ticket::Ticket,
};

/// How far a long file has come.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Transfer {
    kind: TransferKind,
    games: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum TransferKind {
    Opening,
    Restoring,
    BackingUp,
}

/// A game that the board may have to follow.
pub(crate) enum Arrival {
    ForTheBoard(Entry),
    Revised(Entry),
}

#[derive(Default)]
pub(crate) struct Transfers {
    imports: Vec<Import>,
    exports: Vec<Export>,
    /// Text that has been read, while its command waits for the disk.
    pasted: Option<Import>,
    /// Files among the games' own that are still to be read.
    strays: Vec<String>,
    /// How many games have been handed to the board.
    opened: u64,
}

impl Transfers {
    pub(crate) fn progress(&self) -> Option<Transfer> {
        let imports = self.imports.iter().filter_map(Import::progress);
        imports.chain(self.exports.iter().filter_map(Export::progress)).next()
    }

    pub(crate) fn opened(&self) -> u64 {
        self.opened
    }

    /// Whether games are pouring in, so that a page of them would be stale as soon as it was made.
    pub(crate) fn is_importing_many(&self) -> bool {
        self.imports.iter().any(|import| import.progress().is_some())
    }

    pub(crate) fn owes_first_game(&self) -> bool {
        self.imports.iter().any(Import::owes_first_game)
    }

    /// Whether files that were found among the games are still on their way into the Library.
    pub(crate) fn is_adopting(&self) -> bool {
        !self.strays.is_empty() || self.imports.iter().any(Import::is_stray)
    }

    /// Gives the first game of `text`, and adds the rest to the Library in the background.
    pub(crate) fn paste(
        &mut self,
        cx: &mut Context,
        text: &str,
        options: &ReadOptions,
    ) -> Done<Option<Entry>> {
        let import = match &mut self.pasted {
            Some(import) => import,
            unread => {
                let (games, notes) = read_games("", text.as_bytes(), &Reading::new(*options))?;
                let (content, end) = (Content::Games { games, notes }, Some(Ok(())));
                unread.insert(Import::new(
                    Source::Pasted,
                    ImportPart { file: String::new(), content, end },
                ))
            }
        };
        let first = import.open_first(cx)?;
        self.imports.extend(self.pasted.take());
        self.opened += u64::from(first.is_some());
        Ok(first)
    }

    pub(crate) fn on_part(&mut self, ticket: Ticket, part: ImportPart) {
        match self.imports.iter_mut().find(|import| import.is_from(ticket)) {
            Some(import) => import.take(part),
            None => self.imports.push(Import::new(Source::Chosen(ticket), part)),
        }
    }

    /// Takes on more files that were found among the games, and reads on in them.
    pub(crate) fn adopt(&mut self, cx: &mut Context, strays: Vec<String>) {
        self.strays.extend(strays);
        while self.read_stray(cx).is_ok_and(|more| more) {}
    }

    pub(crate) fn export(&mut self, cx: &mut Context, id: GameId, format: Format) -> Done {
        let entry = cx.games().require(id)?;
        self.exports.push(Export::game(cx, &entry, format)?);
        Ok(())
    }

    /// `name` is a title and an ending.
    pub(crate) fn export_file(
        &mut self,
        cx: &mut Context,
        name: (&str, &str),
        bytes: Vec<u8>,
        losses: Vec<Loss>,
    ) {
        self.exports.push(Export::file(cx, name, bytes, News::Exported { losses }));
    }

    pub(crate) fn export_picture(&mut self, cx: &mut Context, png: &[u8]) -> Checked {
        self.exports.push(Export::picture(cx, png)?);
        Ok(())
    }

    pub(crate) fn back_up(&mut self, cx: &mut Context) {
        self.exports.push(Export::backup(cx));
    }

    pub(crate) fn on_export_more(&mut self, ticket: Ticket) {
        self.exports.iter_mut().filter(|it| it.ticket == ticket).for_each(|it| it.is_asked = true);
    }

    pub(crate) fn on_exported(
        &mut self,
        cx: &mut Context,
        ticket: Ticket,
        result: Result<bool, FileError>,
    ) {
        let export = self.exports.extract_if(.., |export| export.ticket == ticket).next();
        export
            .and_then(|export| export.news(result))
            .into_iter()
            .for_each(|it| cx.notices.post(it));
    }

    /// Goes on with the exports. `all` lists the Library, once it can.
    pub(crate) fn direct_exports(
        &mut self,
        cx: &mut Context,
        all: impl Fn() -> Option<Vec<GameId>>,
        sections: &mut Sections,
    ) {
        for export in &mut self.exports {
            // One that waits is tried again after the next event.
            let _ = export.advance(cx, &all, sections);
        }
    }

    /// Goes on with the imports, until a game arrives that the board must follow first.
    pub(crate) fn direct_imports(
        &mut self,
        cx: &mut Context,
        in_play: Option<GameId>,
        sections: &mut Sections,
    ) -> Vec<Arrival> {
        self.adopt(cx, Vec::new());
        let mut arrivals = Vec::new();
        self.imports.retain_mut(|it| {
            !arrivals.is_empty() || it.advance(cx, in_play, sections, &mut arrivals).is_err()
        });
        self.opened += u64::from(arrivals.iter().any(|it| matches!(it, Arrival::ForTheBoard(_))));
        arrivals
    }

    /// Says whether there was one.
    fn read_stray(&mut self, cx: &mut Context) -> Ready<bool> {
        let Some(file) = self.strays.last() else { return Ok(false) };
        let max = Entry::MAX_BYTES as usize;
        let content =
            cx.store.bytes(file, max as u64 + 1)?.map(|bytes| match stored::decode(&bytes) {
                _ if bytes.len() > max => Err(ReadError::FileTooLarge { max }.into()),
                Ok(entry) => Ok((
                    vec![Entry { own: OwnSeats::default(), copy_of: None, ..entry }],
                    Vec::new(),
                )),
                Err(_) => read_games(file, &bytes, &Reading::default()),
            });
        match (content, self.strays.pop().unwrap_or_default()) {
            (Some(Ok((games, notes))), file) => {
                let (content, end) = (Content::Games { games, notes }, Some(Ok(())));
                self.imports.push(Import::new(Source::Stray, ImportPart { file, content, end }));
            }
            (Some(Err(cause)), file) => cx.store.leave_alone(&file, cause),
            (None, _) => {}
        }
        Ok(true)
    }
}
