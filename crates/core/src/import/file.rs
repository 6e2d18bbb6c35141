//! Any file but a backup: games join the Library, a tree becomes a study, and a database a
//! collection.

use inarow_records::{
    Format, GameId, Imported, ImportedStudy, MAX_FILE_BYTES, ReadError, ReadNote, ReadOptions,
    Reading, Record,
};

use super::part::{Batch, Content, Incoming};
use crate::{
    chunk::{CHUNK_GAMES, Chunk},
    entry::{Entry, digest},
    error::{AppError, Checked},
    study_text,
};

type Deliver<'a> = &'a mut dyn FnMut(Content, Option<Checked>) -> bool;

/// Reads anything but a backup, and delivers it as games, a study, both, or a collection.
pub(super) fn read_file(file: &str, bytes: &[u8], reading: &Reading, deliver: Deliver) -> Checked {
    let shape = shape_of(bytes, reading);
    let has_several = matches!(shape, Shape::Games);
    match shape {
        Shape::Database => return read_database(bytes, reading, deliver),
        Shape::Tree(imported) => {
            let incoming = Incoming::of(*imported, file, bytes, reading)?;
            let is_all = incoming.is_shown;
            if !deliver(Content::Study(Box::new(incoming)), is_all.then_some(Ok(()))) || is_all {
                return Ok(());
            }
        }
        Shape::Games | Shape::Other => {}
    }
    match read_games(file, bytes, reading) {
        Ok((games, notes)) => drop(deliver(Content::Games { games, notes }, Some(Ok(())))),
        Err(AppError::Read(ReadError::TooManyGames { .. } | ReadError::FileTooLarge { .. }))
            if has_several =>
        {
            return read_database(bytes, reading, deliver);
        }
        Err(cause) => return Err(cause),
    }
    Ok(())
}

/// The games in `bytes`, of which there is at least one, and what was noted about any of them.
/// Those that have neither a title nor names take the name of their `file`.
pub(crate) fn read_games(
    file: &str,
    bytes: &[u8],
    reading: &Reading,
) -> Checked<(Vec<Entry>, Vec<ReadNote>)> {
    let (mut games, mut all_notes) = (Vec::new(), Vec::new());
    for Imported { mut record, format, notes } in reading.games(bytes)? {
        let mut entry = Entry::from(record.clone());
        if format != Format::Json {
            // The id leaves the file's name out, so that a renamed file adds no second game.
            entry.id = entry.id_from_content();
            record.title_from_file(file);
            entry.title = record.title;
        }
        games.push(entry);
        for note in notes {
            if !all_notes.contains(&note) {
                all_notes.push(note);
            }
        }
    }
    Ok((games, all_notes))
}

/// The variations and comments of pasted text, whose game goes on the board.
pub(crate) fn read_pasted_tree(text: &str, options: &ReadOptions) -> Checked<Option<Incoming>> {
    let reading = &Reading::new(*options);
    let Shape::Tree(imported) = shape_of(text.as_bytes(), reading) else { return Ok(None) };
    Ok(Some(Incoming { is_shown: false, ..Incoming::of(*imported, "", text.as_bytes(), reading)? }))
}

enum Shape {
    /// A library, or one game with more than its moves.
    Tree(Box<ImportedStudy>),
    /// Several games, which join the Library unless they are too many.
    Games,
    /// Several games in a format that is made for other people's.
    Database,
    /// One bare game, or nothing that can be read.
    Other,
}

fn shape_of(bytes: &[u8], reading: &Reading) -> Shape {
    let Ok(mut games) = reading.database(bytes) else { return Shape::Other };
    let (first, has_several) = (games.next_study(), games.next().is_some());
    match (games.format(), first) {
        (Format::Rif | Format::Bdt, _) if has_several => Shape::Database,
        _ if has_several => Shape::Games,
        (format, Some(Ok(first)))
            if games.fault().is_none() && (format == Format::Lib || !first.study.is_one_game()) =>
        {
            Shape::Tree(Box::new(first))
        }
        _ => Shape::Other,
    }
}

impl Incoming {
    fn of(
        mut imported: ImportedStudy,
        file: &str,
        bytes: &[u8],
        reading: &Reading,
    ) -> Checked<Self> {
        let counts = imported.study.counts();
        let has_players = imported.study.players.iter().any(|player| !player.name.is_empty());
        let is_game = (has_players || counts.leaves <= 1)
            && imported.format != Format::Lib
            && bytes.len() <= MAX_FILE_BYTES;
        imported.title_from_file(file);
        let ImportedStudy { study, notes, .. } = imported;
        let (id, text) = (source_of(bytes, reading), study_text::encode(&study)?);
        Ok(Self { id, study, text, notes, is_shown: !is_game })
    }
}

fn source_of(bytes: &[u8], reading: &Reading) -> GameId {
    let ReadOptions { rules, size } = reading.options();
    digest(&(bytes, rules, size))
}

fn read_database(bytes: &[u8], reading: &Reading, deliver: Deliver) -> Checked {
    let (mut database, source) = (reading.database(bytes)?, source_of(bytes, reading));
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
        let batch = Batch { source, chunks: pack(&records), skipped, percent };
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
