//! Which features have a section in a backup.

use super::work::Features;
use crate::{
    features::{library::Library, transfer::Transfers},
    section::Sections,
};

impl Features {
    /// The sections, and beside them the two features that a backup needs at the same time.
    pub(super) fn sections(&mut self) -> (Sections<'_>, &mut Transfers, &Library) {
        let sections = Sections(vec![
            // What the player has chosen.
            &mut self.settings,
            // What they have learnt.
            &mut self.lessons,
            &mut self.progress,
            &mut self.practice.cards,
            &mut self.practice.ledgers,
            // What they have written.
            &mut self.studies,
        ]);
        (sections, &mut self.transfers, &self.library)
    }
}
