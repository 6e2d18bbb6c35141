//! Reading and writing whole studies.

use crate::{Format, Loss, ReadError, ReadNote, ReadOptions, Study, WriteError, read, write};

/// A study that was read. Unless it came from our JSON it has a fresh id, and dates that the file
/// does not store are 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportedStudy {
    pub study: Study,
    pub format: Format,
    pub notes: Vec<ReadNote>,
}

impl ImportedStudy {
    /// As [`Record::title_from_file`](crate::Record::title_from_file).
    pub fn title_from_file(&mut self, file: &str) {
        let study = &mut self.study;
        if study.title.is_empty() && study.players.iter().all(|player| player.name.is_empty()) {
            study.title = crate::name::of_file(file);
        }
    }
}

/// The bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenStudy {
    pub bytes: Vec<u8>,
    /// What this study has and the format does not keep.
    pub losses: Vec<Loss>,
}

/// Reads the first game or tree in `bytes`, whatever their format and encoding.
pub fn read_study(bytes: &[u8], options: &ReadOptions) -> Result<ImportedStudy, ReadError> {
    let game = read(bytes, options)?.swap_remove(0);
    Ok(ImportedStudy { study: Study::from(&game.record), format: game.format, notes: game.notes })
}

/// Writes `study`. A format that is not among [`Format::TREES`] gets the main line.
pub fn write_study(study: &Study, format: Format) -> Result<WrittenStudy, WriteError> {
    let written = write(&study.record_at(study.end()), format)?;
    Ok(WrittenStudy { bytes: written.text.into_bytes(), losses: written.losses })
}
