//! Studies in a backup. Each is its head with the tree inside, as text, cut into pieces that fit
//! a backup's lines.

use inarow_records::{GameId, Study};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Studies,
    head::{Head, Tree, TreeFile},
};
use crate::{
    context::Context,
    entry::digest,
    error::{AppError, Done, Halt, Ready, Waiting},
    notice::News,
    section::Section,
    stored::{self, Stored},
};

const PIECE_BYTES: usize = 256 << 10;
/// No study is longer than this, however much its text grows by being escaped.
const MOST_PIECES: usize = 600;

#[derive(Serialize, Deserialize)]
pub(crate) struct Piece {
    id: GameId,
    /// From 0.
    number: usize,
    of: usize,
    text: String,
}

impl Stored for Piece {
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), &'static str> {
        if self.number < self.of && self.of <= MOST_PIECES { Ok(()) } else { Err("no such piece") }
    }
}

/// The pieces of the study that is being restored.
#[derive(Default)]
pub(super) struct Assembly(Vec<Piece>);

impl Section for Studies {
    const NAME: &'static str = "studies";
    type Part = Piece;

    fn parts(&mut self, cx: &mut Context) -> Ready<Vec<Piece>> {
        self.shelf.read(cx)?;
        let heads = self.shelf.listed();
        cx.store.prefetch::<TreeFile>(heads.iter().filter_map(|(id, it)| it.tree.file(*id)))?;
        let mut pieces = Vec::new();
        for (id, head) in heads {
            match head.tree.text(&mut cx.store, id) {
                Ok(text) => {
                    pieces.extend(cut(id, &Head { tree: Tree::Text(text), ..head.clone() }))
                }
                Err(Halt::Waiting) => return Err(Waiting),
                Err(Halt::Refused(cause)) => left_out(cx, &head.title, cause),
            }
        }
        Ok(pieces)
    }

    fn merge(&mut self, cx: &mut Context, piece: Piece) -> Ready {
        self.shelf.read(cx)?;
        // A piece comes again if it had to wait, and one that is missing has been reported.
        let (id, number, of, pieces) = (piece.id, piece.number, piece.of, &mut self.assembly.0);
        pieces.retain(|earlier| earlier.id == id && earlier.number < number);
        pieces.push(piece);
        if pieces.len() == of {
            let text: String = pieces.iter().map(|piece| piece.text.as_str()).collect();
            match self.restore(cx, id, &text) {
                Ok(()) => {}
                Err(Halt::Waiting) => return Err(Waiting),
                Err(Halt::Refused(cause)) => left_out(cx, &id.to_string(), cause),
            }
            self.assembly.0.clear();
        }
        Ok(())
    }
}

fn left_out(cx: &mut Context, title: &str, cause: AppError) {
    cx.notices.post(News::StudyLeftOut { title: title.to_owned(), cause });
}

fn cut(id: GameId, head: &Head) -> Vec<Piece> {
    let whole = Value::Object(stored::encode(head)).to_string();
    let (mut rest, mut texts) = (whole.as_str(), Vec::new());
    while !rest.is_empty() {
        let (text, after) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
        texts.push(text);
        rest = after;
    }
    let piece = |(number, text): (usize, &&str)| Piece {
        id,
        number,
        of: texts.len(),
        text: (*text).to_owned(),
    };
    texts.iter().enumerate().map(piece).collect()
}

impl Studies {
    /// Adds a study, beside ours if that has the same id and lacks anything that it has.
    fn restore(&mut self, cx: &mut Context, id: GameId, text: &str) -> Done {
        let damaged = || inarow_records::ReadError::UnknownFormat;
        let mut head: Head = stored::decode(text.as_bytes()).map_err(|_| damaged())?;
        let Tree::Text(text) = std::mem::replace(&mut head.tree, Tree::Text(String::new())) else {
            return Err(damaged().into());
        };
        let beside = digest(&(id, head.updated));
        if self.shelf.get(beside).is_ok() {
            return Ok(());
        }
        let ours = match self.shelf.get(id).map(|ours| ours.load(&mut cx.store, id)) {
            Ok(Err(Halt::Waiting)) => return Err(Halt::Waiting),
            loaded => loaded.ok().and_then(Result::ok),
        };
        let theirs = head.study_from(&text)?;
        if ours.is_some_and(|ours| holds(&ours, &theirs)) {
            return Ok(());
        }
        let free = [id, beside].into_iter().find(|&id| self.shelf.is_free(cx, id));
        let id = free.unwrap_or_else(|| cx.new_id());
        head.tree = Tree::store(cx, id, text);
        self.shelf.put(cx, id, head);
        self.mentions.forget_the_answer();
        Ok(())
    }
}

fn holds(ours: &Study, theirs: &Study) -> bool {
    let mut merged = ours.clone();
    merged.merge(theirs) == Ok(0) && merged == *ours
}
