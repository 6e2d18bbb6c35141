//! Reading and writing whole studies.

use crate::{
    Format, Imported, Loss, ReadError, ReadNote, ReadOptions, Reading, Study, StudyNode,
    WriteError, json, limits::MAX_STUDY_BYTES, renlib, sgf, write, write::losses,
};

/// A study that was read. Unless it came from our JSON it has a fresh id, and dates that the file
/// does not store are 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportedStudy {
    pub study: Study,
    pub format: Format,
    pub notes: Vec<ReadNote>,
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
    Reading::new(*options).study(bytes)
}

/// Writes `study`. A format that is not among [`Format::TREES`] gets the main line.
pub fn write_study(study: &Study, format: Format) -> Result<WrittenStudy, WriteError> {
    let written = match format {
        Format::Json => WrittenStudy { bytes: json::write_study(study).into(), losses: Vec::new() },
        Format::Sgf => sgf::write_study(study),
        Format::Lib => renlib::write(study)?,
        _ => write_main_line(study, format)?,
    };
    if written.bytes.len() > MAX_STUDY_BYTES {
        return Err(WriteError::TooLargeToOpen { max: MAX_STUDY_BYTES });
    }
    Ok(written)
}

fn write_main_line(study: &Study, format: Format) -> Result<WrittenStudy, WriteError> {
    let (end, counts) = (study.end(), study.counts());
    let mut written = write(&study.record_at(end), format)?;
    let unkept = [
        (Loss::Ending, study.declared().is_some_and(|(node, _)| node != end)),
        (Loss::SideLines, counts.leaves > 1),
        (Loss::MovesPastEnd, study.is_past_end(end)),
        (Loss::Comments, counts.comments > 0),
        (Loss::Labels, counts.labels > 0),
        (Loss::Marks, counts.marks > 0),
    ];
    written.losses.extend(unkept.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)));
    Ok(WrittenStudy { bytes: written.text.into(), losses: written.losses })
}

impl ImportedStudy {
    /// As [`Record::title_from_file`](crate::Record::title_from_file).
    pub fn title_from_file(&mut self, file: &str) {
        let study = &mut self.study;
        if study.title.is_empty() && study.players.iter().all(|player| player.name.is_empty()) {
            study.title = crate::name::of_file(file);
        }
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

    /// The study of the SGF tree at `start` in `text`, whose main line was read as `game`.
    pub(crate) fn grown(game: Imported, text: &str, start: usize) -> Result<Self, ReadError> {
        let Self { study: line, format, mut notes } = Self::of_game(game);
        let mut empty = Study::new(line.start().clone(), 0).expect("the start was checked");
        empty.title.clone_from(&line.title);
        let (mut study, left_out) = sgf::grow(empty, text, start)?;
        let record = line.record_at(line.end());
        // A later branch may repeat the first one and go further.
        if !study.actions_to(study.end()).starts_with(record.game.actions()) {
            return Err(json::damaged("its tree does not match its moves"));
        }
        study.describe_as(&record);
        notes.retain(|note| !note.is_about_main_line());
        notes.extend(left_out);
        Ok(Self::new(study, format, notes))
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

impl Study {
    /// Whether a [`Record`](crate::Record) of the main line holds all that this does.
    pub fn is_one_game(&self) -> bool {
        self.counts().is_plain()
            && !self.is_past_end(self.end())
            && self.bookmark() == StudyNode::ROOT
            && self.declared().is_none_or(|(node, _)| node == self.end())
    }
}
