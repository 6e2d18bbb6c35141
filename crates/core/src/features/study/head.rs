//! A study's files. A small study is one, written whole. A large one's tree has a file of its own
//! that never changes, and its head holds the edits made since.

use inarow_records::{GameId, MAX_NAME_CHARS, MAX_STUDY_BYTES, Study, Timestamp};
use inarow_rules::{Action, Stone, Variant};
use serde::{Deserialize, Serialize};

use super::edit::Edit;
use crate::{
    context::Context,
    error::{AppError, Checked, Done, FileError},
    store::Store,
    stored::Stored,
    study_text,
};

pub(super) const TREES: &str = "trees";
/// The longest tree that lies in its head.
const MOST_INLINE_BYTES: usize = 32 << 10;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Head {
    pub(super) title: String,
    pub(super) created: Timestamp,
    /// It rises with every change, whatever the clock does.
    pub(super) updated: Timestamp,
    /// What the Library shows of it.
    pub(super) size: usize,
    pub(super) variant: Variant,
    pub(super) picture: Vec<Stone>,
    /// The moves to the node that was last shown.
    pub(super) at: Vec<Action>,
    pub(super) tree: Tree,
    pub(super) edits: Vec<Edit>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Tree {
    Text(String),
    /// The second half of its file's name.
    File(GameId),
}

#[derive(Serialize, Deserialize)]
pub(super) struct TreeFile {
    text: String,
}

impl Stored for Head {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 16 << 20;

    fn check(&self) -> Result<(), &'static str> {
        if self.title.chars().count() > MAX_NAME_CHARS { Err("a long title") } else { Ok(()) }
    }
}

impl Stored for TreeFile {
    const VERSION: u64 = 1;
    /// Escaping at most doubles the text.
    const MAX_BYTES: u64 = 2 * MAX_STUDY_BYTES as u64 + 100;
}

impl Tree {
    /// Gives a long `text` a new file.
    pub(super) fn store(cx: &mut Context, id: GameId, text: String) -> Self {
        if text.len() <= MOST_INLINE_BYTES {
            return Self::Text(text);
        }
        let tree = Self::File(cx.new_id());
        cx.store.put(&tree.file(id).unwrap_or_default(), &TreeFile { text });
        tree
    }

    pub(super) fn file(&self, id: GameId) -> Option<String> {
        let Self::File(own) = self else { return None };
        Some(format!("{TREES}/{id}.{own}.json"))
    }

    pub(super) fn text(&self, store: &mut Store, id: GameId) -> Done<String> {
        if let Self::Text(text) = self {
            return Ok(text.clone());
        }
        let file: Option<TreeFile> = store.get(&self.file(id).unwrap_or_default())?.found();
        Ok(file.ok_or(AppError::File(FileError::FileMissing))?.text)
    }
}

impl Head {
    pub(super) fn load(&self, store: &mut Store, id: GameId) -> Done<Study> {
        Ok(self.study_from(&self.tree.text(store, id)?)?)
    }

    /// The tree in `text`, with the edits made again.
    pub(super) fn study_from(&self, text: &str) -> Checked<Study> {
        let mut study = study_text::decode(text)?;
        self.edits.iter().try_for_each(|edit| edit.apply(&mut study).map(drop))?;
        Ok(study)
    }
}
