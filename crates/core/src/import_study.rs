//! Files that are more than a few games: a tree becomes a study, and a database a collection.

use inarow_records::{
    Database, Format, GameId, MAX_FILE_BYTES, ReadError, ReadNote, ReadOptions, Record, Study,
    read_study,
};

use crate::{
    chunk::{CHUNK_GAMES, Chunk},
    entry::digest,
    error::Checked,
    import::{Content, read_games},
    study_text,
};

/// A study that was read, ready to be stored.
#[derive(Debug)]
pub(crate) struct Incoming {
    /// It follows from the file's content, so that the same file is known when it comes again.
    pub(crate) id: GameId,
    pub(crate) study: Study,
    pub(crate) text: String,
    pub(crate) size: usize,
    pub(crate) notes: Vec<ReadNote>,
    /// Whether it goes on the study board. A game with notes goes on the game's board instead.
    pub(crate) is_shown: bool,
}

/// The next games of a database.
#[derive(Debug)]
pub(crate) struct Batch {
    pub(crate) chunks: Vec<Chunk>,
    /// How many were unreadable.
    pub(crate) skipped: usize,
    /// How much of the file has been read.
    pub(crate) percent: u8,
}

type Deliver<'a> = &'a mut dyn FnMut(Content, Option<Checked>) -> bool;

/// Reads anything but a backup, and delivers it as games, a study, both, or a collection.
pub(crate) fn read_file(
    file: &str,
    bytes: &[u8],
    options: &ReadOptions,
    deliver: Deliver,
) -> Checked {
    match shape_of(bytes, options) {
        Shape::Database => return read_database(bytes, options, deliver),
        Shape::Games if is_too_much_for_the_library(bytes, options) => {
            return read_database(bytes, options, deliver);
        }
        Shape::Tree => {
            if let Some(incoming) = read_tree(file, bytes, options)? {
                let is_all = incoming.is_shown;
                if !deliver(Content::Study(Box::new(incoming)), is_all.then_some(Ok(()))) || is_all
                {
                    return Ok(());
                }
            }
        }
        Shape::Games | Shape::Other => {}
    }
    let (games, notes) = read_games(file, bytes, options)?;
    deliver(Content::Games { games, notes }, Some(Ok(())));
    Ok(())
}

/// The variations and comments of pasted text, whose game goes on the board.
pub(crate) fn read_pasted_tree(text: &str, options: &ReadOptions) -> Checked<Option<Incoming>> {
    let Shape::Tree = shape_of(text.as_bytes(), options) else { return Ok(None) };
    let incoming = read_tree("", text.as_bytes(), options)?;
    Ok(incoming.map(|incoming| Incoming { is_shown: false, ..incoming }))
}

enum Shape {
    /// One game in a format that can hold more than its moves.
    Tree,
    /// Several games, as a player keeps them.
    Games,
    /// Several games in a format that is made for other people's.
    Database,
    Other,
}

fn shape_of(bytes: &[u8], options: &ReadOptions) -> Shape {
    let Ok(mut games) = Database::new(bytes, options) else { return Shape::Other };
    match games.format() {
        Format::Lib => Shape::Tree,
        Format::Rif | Format::Bdt if games.nth(1).is_some() => Shape::Database,
        Format::Rif | Format::Bdt => Shape::Other,
        _ if games.nth(1).is_some() => Shape::Games,
        format if Format::TREES.contains(&format) => Shape::Tree,
        _ => Shape::Other,
    }
}

fn is_too_much_for_the_library(bytes: &[u8], options: &ReadOptions) -> bool {
    let read = inarow_records::read(bytes, options);
    matches!(read, Err(ReadError::TooManyGames { .. } | ReadError::FileTooLarge { .. }))
}

/// `None` for a bare line, which is a game and no more.
fn read_tree(file: &str, bytes: &[u8], options: &ReadOptions) -> Checked<Option<Incoming>> {
    let mut imported = read_study(bytes, options)?;
    let (counts, is_library) = (imported.study.counts(), imported.format == Format::Lib);
    if counts.is_plain() && !is_library {
        return Ok(None);
    }
    let has_players = imported.study.players.iter().any(|player| !player.name.is_empty());
    let is_game = (has_players || counts.leaves <= 1) && !is_library;
    imported.title_from_file(file);
    let (text, id) = (study_text::encode(&imported.study)?, digest(&(bytes, options.rules)));
    Ok(Some(Incoming {
        id,
        text,
        size: counts.nodes,
        study: imported.study,
        notes: imported.notes,
        is_shown: !is_game || bytes.len() > MAX_FILE_BYTES,
    }))
}

fn read_database(bytes: &[u8], options: &ReadOptions, deliver: Deliver) -> Checked {
    let mut database = Database::new(bytes, options)?;
    loop {
        let (mut records, mut skipped) = (Vec::new(), 0);
        for game in database.by_ref().take(CHUNK_GAMES) {
            match game {
                Ok(game) => records.push(game.record),
                Err(_) => skipped += 1,
            }
        }
        let is_last = records.len() + skipped < CHUNK_GAMES;
        let end = is_last.then(|| database.fault().map_or(Ok(()), |it| Err(it.clone().into())));
        let percent = (100.0 * database.progress()) as u8;
        let batch = Batch { chunks: pack(&records), skipped, percent };
        if !deliver(Content::Collection(batch), end) || is_last {
            return Ok(());
        }
    }
}

fn pack(records: &[Record]) -> Vec<Chunk> {
    let mut chunks: Vec<Chunk> = Vec::new();
    for variant in records.iter().map(|record| record.game.variant()) {
        if chunks.iter().all(|chunk| chunk.variant != variant) {
            let alike = records.iter().filter(|record| record.game.variant() == variant);
            chunks.push(Chunk::of(variant, alike));
        }
    }
    chunks
}
