use std::ops::RangeInclusive;

use crate::{OnlineError, TextField};

impl TextField {
    /// Counted in Unicode scalar values.
    pub const fn length(self) -> RangeInclusive<usize> {
        match self {
            Self::Name => 1..=32,
            Self::Title => 0..=60,
            Self::Description => 0..=200,
            Self::Password => 8..=128,
        }
    }

    /// Accepts one line of text in any script, and returns it trimmed. A password is kept whole.
    pub fn check(self, text: &str) -> Result<&str, OnlineError> {
        let kept = if self == Self::Password { text } else { text.trim() };
        let length = self.length();
        let looks_empty = self == Self::Name && kept.chars().all(is_blank);
        if length.contains(&kept.chars().count()) && !kept.contains(is_hidden) && !looks_empty {
            return Ok(kept);
        }
        let (min, max) = length.into_inner();
        Err(OnlineError::BadText { field: self, min, max })
    }
}

/// Characters that break a line, reorder the text around them or only make two names look alike.
/// Joiners are allowed, since Persian, Indic scripts and emoji need them.
fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{200b}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        )
}

/// Spaces, joiners, fillers and selectors, which have their uses but show nothing by themselves.
fn is_blank(character: char) -> bool {
    const BLANKS: &str = "\u{ad}\u{34f}\u{115f}\u{1160}\u{180e}\u{2800}\u{3164}\u{ffa0}";
    character.is_whitespace()
        || BLANKS.contains(character)
        || matches!(character, '\u{200c}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_stays_as_typed() {
        for name in ["五目並べ", "می\u{200c}روم", "👩\u{200d}🚀", "<b>'; DROP--", &"é".repeat(32)]
        {
            assert_eq!(TextField::Name.check(&format!(" {name} ")), Ok(name));
        }
        assert_eq!(TextField::Password.check(" spaces kept "), Ok(" spaces kept "));
    }

    #[test]
    fn empty_long_and_hidden_text_is_refused() {
        let error = OnlineError::BadText { field: TextField::Name, min: 1, max: 32 };
        let hidden = ["a\nb", "a\u{1b}[2J", "a\u{202e}b", "a\u{200b}"];
        let blank = [" ", "\u{3164}", "\u{200d} \u{200c}"];
        for name in hidden.into_iter().chain(blank).chain([&*"a".repeat(33)]) {
            assert_eq!(TextField::Name.check(name), Err(error.clone()), "{name:?}");
        }
    }
}
