//! Four in a row: reasons for mistakes whose punishment lies too far off to be read move by move.
//! Each needs the exact result of every column before and after the move.

mod blunder;
mod follow_up;
mod lines;
mod opening;

pub(crate) use self::blunder::Blunder;
use super::Finding;
use crate::{Stopped, analyst::Analyst};

impl Blunder<'_> {
    /// The reason that says most about the move itself. Those that cost a search come late.
    pub(crate) fn explain(&self, analyst: &mut Analyst) -> Result<Option<Finding>, Stopped> {
        let mut tests = lines::Tests::new(self, analyst);
        let plain = || self.gave_cell().or_else(|| self.key_cell());
        if let Some(found) = tests.spoiled_threat()?.or_else(|| opening::centre(self)) {
            return Ok(Some(found));
        }
        if opening::is_early(self) {
            return Ok(plain().or_else(|| opening::habit(self)));
        }
        if !self.loses() {
            return Ok(plain());
        }
        if let Some(found) = follow_up::find(self) {
            return Ok(Some(found));
        }
        if let Some(found) = tests.new_threat()?.or_else(plain) {
            return Ok(Some(found));
        }
        if let Some(found) = tests.standing_threat()? {
            return Ok(Some(found));
        }
        Ok(tests.decisive_line()?.or_else(|| opening::habit(self)))
    }
}
