//! What a stone would make along all four lines together.

use std::sync::OnceLock;

use super::shape::Shape;

/// The length of an array indexed by [`Pattern::code`].
pub(super) const CODES: usize = 4096;

/// How forcing a move is, weakest first. `Plus` means that a second line gains as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Force {
    /// Certainly forbidden.
    Foul,
    Quiet,
    Two,
    ClosedThree,
    DoubleTwo,
    ClosedThreePlus,
    Three,
    ThreePlus,
    /// For Black under Renju this and `FourThree` may be forbidden.
    DoubleThree,
    Four,
    FourPlus,
    FourThree,
    /// An open four, or two fours where they are allowed: no single stone stops it.
    OpenFour,
    Five,
}

impl Force {
    pub(super) const COUNT: usize = Self::Five as usize + 1;

    /// Padded to every value of four bits.
    const BY_NUMBER: [Self; 16] = [
        Self::Foul,
        Self::Quiet,
        Self::Two,
        Self::ClosedThree,
        Self::DoubleTwo,
        Self::ClosedThreePlus,
        Self::Three,
        Self::ThreePlus,
        Self::DoubleThree,
        Self::Four,
        Self::FourPlus,
        Self::FourThree,
        Self::OpenFour,
        Self::Five,
        Self::Five,
        Self::Five,
    ];

    fn of(shapes: [Shape; 4], has_fouls: bool) -> Self {
        let count = |test: fn(Shape) -> bool| shapes.into_iter().filter(|&s| test(s)).count();
        let (fours, threes) = (count(Shape::is_four), count(Shape::is_three));
        let (closed_threes, twos) = (count(Shape::is_closed_three), count(Shape::is_two));
        let may_foul = has_fouls && threes >= 2;
        match (fours, threes, closed_threes, twos) {
            _ if shapes.contains(&Shape::Five) => Self::Five,
            _ if shapes.contains(&Shape::Foul) || (has_fouls && fours >= 2) => Self::Foul,
            (2.., ..) => Self::OpenFour,
            _ if shapes.contains(&Shape::OpenFour) && !may_foul => Self::OpenFour,
            (1, 1.., ..) => Self::FourThree,
            (1, 0, 0, 0) => Self::Four,
            (1, ..) => Self::FourPlus,
            (0, 2.., ..) => Self::DoubleThree,
            (0, 1, 0, 0) => Self::Three,
            (0, 1, ..) => Self::ThreePlus,
            (0, 0, 1, 0) => Self::ClosedThree,
            (0, 0, 1.., _) => Self::ClosedThreePlus,
            (0, 0, 0, 2..) => Self::DoubleTwo,
            (0, 0, 0, 1) => Self::Two,
            (0, 0, 0, 0) => Self::Quiet,
        }
    }
}

/// Four shapes in no order, with their force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern(u16);

impl Pattern {
    /// Four dead lines, which is also what a taken point has.
    pub(super) const NONE: Self = Self((Force::Quiet as u16) << 12);

    pub(super) fn new(mut shapes: [Shape; 4], has_fouls: bool) -> Self {
        shapes.sort_unstable();
        Self((Force::of(shapes, has_fouls) as u16) << 12 | rank(&shapes) as u16)
    }

    pub(super) fn code(self) -> usize {
        usize::from(self.0) % CODES
    }

    pub(super) fn force(self) -> Force {
        Force::BY_NUMBER[usize::from(self.0 >> 12)]
    }

    /// Whether the force is at least `force`; faster than comparing [`Pattern::force`].
    pub(super) fn reaches(self, force: Force) -> bool {
        self.0 >= (force as u16) << 12
    }

    /// [`Pattern::force`] as an index below 16.
    pub(super) fn force_index(self) -> usize {
        usize::from(self.0 >> 12)
    }
}

/// The place of ascending `shapes` among all ascending lists of that length.
pub(super) fn rank(shapes: &[Shape]) -> usize {
    shapes.iter().zip(1..).map(|(&shape, length)| lists(shape as usize, length)).sum()
}

/// The number of ascending lists of `length` drawn from `kinds` values.
pub(super) const fn lists(kinds: usize, length: usize) -> usize {
    match length {
        0 => 1,
        _ => lists(kinds, length - 1) * (kinds + length - 1) / length,
    }
}

/// Every ascending list of four shapes, in the order of their codes.
pub(super) fn combinations() -> impl Iterator<Item = [Shape; 4]> {
    let up_to = |top: Shape| Shape::ALL.into_iter().take(top as usize + 1);
    up_to(Shape::Foul).flat_map(move |d| {
        up_to(d).flat_map(move |c| up_to(c).flat_map(move |b| up_to(b).map(move |a| [a, b, c, d])))
    })
}

/// Patterns indexed by four shapes of four bits each.
pub(super) type PatternTable = [Pattern; 1 << 16];

pub(super) fn table(has_fouls: bool) -> &'static PatternTable {
    static TABLES: [OnceLock<Box<PatternTable>>; 2] = [const { OnceLock::new() }; 2];
    TABLES[usize::from(has_fouls)].get_or_init(|| {
        let shape = |bits: usize| Shape::ALL.get(bits & 15).copied().unwrap_or(Shape::Dead);
        let pattern =
            |key: usize| Pattern::new([0, 4, 8, 12].map(|at| shape(key >> at)), has_fouls);
        let patterns: Box<[Pattern]> = (0..1 << 16).map(pattern).collect();
        patterns.try_into().expect("there is one pattern for each key")
    })
}
