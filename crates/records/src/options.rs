use inarow_rules::{RuleSet, Variant};

use crate::ReadNote;

/// What to use where the input does not say. What a file stores always wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub rules: Option<RuleSet>,
    /// Width and height.
    pub size: Option<(u8, u8)>,
}

impl ReadOptions {
    /// A note for each option that `variant` does not follow.
    pub(crate) fn overruled_by(&self, variant: Variant) -> Vec<ReadNote> {
        let (rules, width, height) = (variant.rules(), variant.width(), variant.height());
        let mut notes = Vec::new();
        if self.rules.is_some_and(|asked| asked != rules) {
            notes.push(ReadNote::StoredRulesKept { rules });
        }
        if self.size.is_some_and(|asked| asked != (width, height)) {
            notes.push(ReadNote::StoredSizeKept { width, height });
        }
        notes
    }
}
