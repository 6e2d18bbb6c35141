//! A study's tree as the text that is stored: our JSON, as a file of it would hold it.

use inarow_records::{Format, ReadOptions, Study, read_study, write_study};

use crate::error::{AppError, Checked};

/// It refuses a tree that could not be read again.
pub(crate) fn encode(study: &Study) -> Checked<String> {
    let bytes = write_study(study, Format::Json).map_err(AppError::Write)?.bytes;
    String::from_utf8(bytes).map_err(|_| AppError::Internal)
}

pub(crate) fn decode(text: &str) -> Checked<Study> {
    Ok(read_study(text.as_bytes(), &ReadOptions::default())?.study)
}
