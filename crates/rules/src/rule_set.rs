use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Color, Descriptor, Family, descriptor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    /// Discs fall; four or more win.
    Four,
    /// Five or more win.
    Freestyle,
    /// Exactly five win.
    Standard,
    /// White wins with five or more, Black with exactly five, and Black has forbidden points.
    Renju,
    /// Exactly five win, unless the opponent has a stone at each end.
    Caro,
}

impl RuleSet {
    pub const ALL: [Self; 5] =
        [Self::Four, Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    pub const fn descriptor(self) -> &'static Descriptor {
        match self {
            Self::Four => &descriptor::FOUR,
            Self::Freestyle => &descriptor::FREESTYLE,
            Self::Standard => &descriptor::STANDARD,
            Self::Renju => &descriptor::RENJU,
            Self::Caro => &descriptor::CARO,
        }
    }

    pub const fn name(self) -> &'static str {
        self.descriptor().name
    }

    pub const fn family(self) -> Family {
        self.descriptor().family
    }

    /// Whether pieces fall. It says nothing else: [`RuleSet::family`] tells the games apart.
    pub const fn has_gravity(self) -> bool {
        self.descriptor().gravity
    }

    pub const fn line_length(self) -> usize {
        self.descriptor().line
    }

    /// Whether an unbroken run of `length` stones wins for `color`, if it is not blocked.
    pub const fn wins(self, color: Color, length: usize) -> bool {
        let rules = self.descriptor();
        length == rules.line || (length > rules.line && rules.overline_wins[color.index()])
    }

    /// The lengths that a side of the board may have.
    pub const fn sides(self) -> RangeInclusive<u8> {
        let sides = &self.descriptor().sides;
        *sides.start()..=*sides.end()
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
