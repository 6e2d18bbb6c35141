//! What reading a file gives: a game or a study, with notes.

use crate::{
    Format, Loss, ReadError, ReadNote, Record, Study, loss::losses, record::title_if_nameless,
};

/// What a reader finds at its cursor: a game that may be unreadable, the end, or broken syntax.
pub(crate) type Next<T> = Result<Option<Result<T, ReadError>>, ReadError>;

/// A game that was read. Unless it came from our JSON it has a fresh id, and dates that the file
/// does not store are 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub record: Record,
    pub format: Format,
    pub notes: Vec<ReadNote>,
}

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
    /// As [`Record::title_from_file`].
    pub fn title_from_file(&mut self, file: &str) {
        title_if_nameless(&mut self.study.title, &self.study.players, file);
    }

    pub(crate) fn new(study: Study, format: Format, mut notes: Vec<ReadNote>) -> Self {
        if study.is_past_end(study.end()) {
            let number = study.game_at(study.end()).actions().len();
            notes.push(ReadNote::PlayGoesOn { number });
        }
        Self { study, format, notes }
    }

    /// The study of a file that holds one line.
    pub(crate) fn of_game(game: Imported) -> Self {
        let Imported { record, format, mut notes } = game;
        let has_details = !losses(&record, [Loss::Swap2, Loss::Opening, Loss::MoveTimes])
            .is_empty()
            || (record.hints, record.undos) != (0, 0);
        notes.extend(has_details.then_some(ReadNote::DetailsLeftOut));
        Self { study: Study::from(&record), format, notes }
    }

    /// The main line, with notes of the rest.
    pub(crate) fn main_line(&self) -> Imported {
        let (study, counts) = (&self.study, self.study.counts());
        let as_game = |note: &ReadNote| match *note {
            ReadNote::PlayGoesOn { number } => ReadNote::MovesLeftOut { number },
            _ => note.clone(),
        };
        let mut notes: Vec<_> = self.notes.iter().map(as_game).collect();
        let annotations = counts.comments + counts.labels + counts.marks;
        notes.extend(ReadNote::beside_main_line(counts.leaves.saturating_sub(1), annotations > 0));
        Imported { record: study.record_at(study.end()), format: self.format, notes }
    }
}
