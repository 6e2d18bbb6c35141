//! Comparing the engine's values.

use inarow_engine::Value;

pub(crate) trait ValueExt {
    /// The expected score, from 0 to 1.
    fn chance(self) -> f32;
    /// Orders all values: as `chance`, with quick wins above slow ones and quick losses below.
    fn rank(self) -> f32;
    fn is_proven(&self) -> bool;
    /// The value of a move that leaves the opponent a position of value `self`.
    fn backed_up(self) -> Self;
    /// The moves to a proven win.
    fn win(self) -> Option<u16>;
    /// The moves to a proven loss.
    fn loss(self) -> Option<u16>;
    /// The more informative of two values of one move, or `self` if there is nothing to choose.
    fn refined(self, other: Self) -> Self;
}

impl ValueExt for Value {
    fn chance(self) -> f32 {
        self.rank().clamp(0.0, 1.0)
    }

    fn rank(self) -> f32 {
        match self {
            Self::Win { moves } => 1.0 + 1.0 / (1.0 + f32::from(moves)),
            Self::Draw => 0.5,
            Self::Loss { moves } => -1.0 / (1.0 + f32::from(moves)),
            Self::Estimate { chance } => chance,
        }
    }

    fn is_proven(&self) -> bool {
        !matches!(self, Self::Estimate { .. })
    }

    fn backed_up(self) -> Self {
        match self {
            Self::Win { moves } => Self::Loss { moves },
            Self::Draw => Self::Draw,
            Self::Loss { moves } => Self::Win { moves: moves + 1 },
            Self::Estimate { chance } => Self::Estimate { chance: 1.0 - chance },
        }
    }

    fn win(self) -> Option<u16> {
        if let Self::Win { moves } = self { Some(moves) } else { None }
    }

    fn loss(self) -> Option<u16> {
        if let Self::Loss { moves } = self { Some(moves) } else { None }
    }

    fn refined(self, other: Self) -> Self {
        match (self, other) {
            (Self::Win { moves: a }, Self::Win { moves: b }) => Self::Win { moves: a.min(b) },
            (Self::Loss { moves: a }, Self::Loss { moves: b }) => Self::Loss { moves: a.min(b) },
            _ if !self.is_proven() && other.is_proven() => other,
            _ => self,
        }
    }
}
