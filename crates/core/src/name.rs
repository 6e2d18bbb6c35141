use crate::error::{AppError, Checked};

/// A title or a player's name as it will be stored.
pub(crate) fn checked_name(typed: &str) -> Checked<String> {
    let name = inarow_records::tidy_name(typed);
    let most = inarow_records::MAX_NAME_CHARS;
    if name.chars().count() > most { Err(AppError::NameTooLong { most }) } else { Ok(name) }
}
