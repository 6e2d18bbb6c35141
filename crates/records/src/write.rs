//! The ways to write a file: from a game, or from a study.

use crate::{
    Format, Loss, Record, Study, WriteError, Written, WrittenStudy, json, limits::MAX_STUDY_BYTES,
    moves, psq, renlib, sgf,
};

/// Writes `record`. It fails only where the text would show another game.
pub fn write(record: &Record, format: Format) -> Result<Written, WriteError> {
    match format {
        Format::Json => Ok(Written { text: json::write(record), losses: Vec::new() }),
        Format::Moves => moves::write(record),
        Format::Psq => psq::write(record),
        Format::Sgf => Ok(sgf::write(record)),
        Format::Lib | Format::Pos | Format::Bdt | Format::Playok | Format::Rif | Format::Sav => {
            Err(WriteError::NotWritten { format })
        }
    }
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
