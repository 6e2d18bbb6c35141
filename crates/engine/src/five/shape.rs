//! What a stone would make along one line, and the tables that hold it for every line.

use std::sync::OnceLock;

use inarow_rules::{Color, RuleSet};

/// Each shape is one move short of the open or closed shape with one more stone.
/// The wide kinds have more such moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// No five can pass through the point.
    Dead,
    ClosedOne,
    One,
    ClosedTwo,
    Two,
    WideTwo,
    WidestTwo,
    ClosedThree,
    WideClosedThree,
    Three,
    WideThree,
    /// One point completes a five.
    Four,
    /// Two points complete a five.
    OpenFour,
    Five,
    /// Black's overline or two fours on one line, under Renju.
    Foul,
}

impl Shape {
    pub(super) const ALL: [Self; 15] = [
        Self::Dead,
        Self::ClosedOne,
        Self::One,
        Self::ClosedTwo,
        Self::Two,
        Self::WideTwo,
        Self::WidestTwo,
        Self::ClosedThree,
        Self::WideClosedThree,
        Self::Three,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
        Self::Foul,
    ];

    /// One colour's half of an entry of [`table`].
    pub(super) fn unpack(both: u8, color: Color) -> Self {
        Self::ALL[usize::from(both >> (4 * color.index()) & 15)]
    }

    pub(super) fn is_two(self) -> bool {
        matches!(self, Self::Two | Self::WideTwo | Self::WidestTwo)
    }

    pub(super) fn is_closed_three(self) -> bool {
        matches!(self, Self::ClosedThree | Self::WideClosedThree)
    }

    pub(super) fn is_three(self) -> bool {
        matches!(self, Self::Three | Self::WideThree)
    }

    pub(super) fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

/// What six or more in a row mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overline {
    Wins,
    Idle,
    Fouls,
}

/// How far along a line a stone matters: the fifth point tells five from six.
pub(super) fn reach(rules: RuleSet) -> usize {
    if rules == RuleSet::Freestyle { 4 } else { 5 }
}

/// Both colours' shapes (Black in the low four bits), indexed by the [`reach`] points on either
/// side at two bits each: 0 empty, 1 black, 2 white, 3 off the board.
pub(super) fn table(rules: RuleSet) -> &'static [u8] {
    static TABLES: [OnceLock<Vec<u8>>; 3] = [const { OnceLock::new() }; 3];
    let (slot, overlines) = match rules {
        RuleSet::Standard | RuleSet::Caro => (1, [Overline::Idle; 2]),
        RuleSet::Renju => (2, [Overline::Fouls, Overline::Wins]),
        RuleSet::Freestyle | RuleSet::Four => (0, [Overline::Wins; 2]),
    };
    TABLES[slot].get_or_init(|| build(reach(rules), overlines))
}

fn build(reach: usize, overlines: [Overline; 2]) -> Vec<u8> {
    let halves = 1 << (2 * reach);
    let mut table = vec![0; halves * halves];
    for (color, overline) in overlines.into_iter().enumerate() {
        let shapes = one_colour(reach, overline);
        let digit = |bits: usize| if bits == 0 { 0 } else { 1 + usize::from(bits != color + 1) };
        let ternary =
            |half: usize| (0..reach).rev().fold(0, |n, i| n * 3 + digit(half >> (2 * i) & 3));
        let ternaries: Vec<_> = (0..halves).map(ternary).collect();
        for (row, high) in table.chunks_mut(halves).zip(&ternaries) {
            let shapes = &shapes[high * 3_usize.pow(reach as u32)..];
            for (entry, &low) in row.iter_mut().zip(&ternaries) {
                *entry |= (shapes[low] as u8) << (4 * color);
            }
        }
    }
    table
}

/// Shapes indexed in base three: 0 empty, 1 own, 2 blocked. Adding a stone raises the index, so
/// filling the table from the top finds every follow-up already classified.
fn one_colour(reach: usize, overline: Overline) -> Vec<Shape> {
    let powers: Vec<_> = (0..2 * reach as u32).map(|i| 3_usize.pow(i)).collect();
    let mut shapes = vec![Shape::Dead; 3_usize.pow(2 * reach as u32)];
    let mut digits = vec![2; 2 * reach];
    for index in (0..shapes.len()).rev() {
        let (before, after) = digits.split_at(reach);
        let run = 1
            + before.iter().rev().take_while(|&&digit| digit == 1).count()
            + after.iter().take_while(|&&digit| digit == 1).count();
        shapes[index] = match (run, overline) {
            (5, _) | (6.., Overline::Wins) => Shape::Five,
            (6.., Overline::Idle) => Shape::Dead,
            (6.., Overline::Fouls) => Shape::Foul,
            _ => {
                let mut leads_to = [0_u16; Shape::ALL.len()];
                for i in (0..2 * reach).filter(|&i| digits[i] == 0) {
                    leads_to[shapes[index + powers[i]] as usize] |=
                        1 << (i + usize::from(i >= reach));
                }
                classify(&leads_to, overline)
            }
        };
        for digit in &mut digits {
            *digit = (*digit + 2) % 3;
            if *digit != 2 {
                break;
            }
        }
    }
    shapes
}

/// `leads_to` has, for each shape, a bit for each place where one more stone makes it.
fn classify(leads_to: &[u16; Shape::ALL.len()], overline: Overline) -> Shape {
    let ways = |from: Shape, to: Shape| -> u32 {
        leads_to[from as usize..=to as usize].iter().map(|places| places.count_ones()).sum()
    };
    let graded = |ways: u32, grades: &[(u32, Shape)]| {
        grades.iter().find(|&&(least, _)| ways >= least).map(|&(_, shape)| shape)
    };
    let fives = leads_to[Shape::Five as usize];
    let is_straight = fives != 0 && fives >> fives.trailing_zeros() == 0b10_0001;
    let double =
        if overline == Overline::Fouls && !is_straight { Shape::Foul } else { Shape::OpenFour };
    let threes = [(2, Shape::WideThree), (1, Shape::Three)];
    let closed_threes = [(3, Shape::WideClosedThree), (1, Shape::ClosedThree)];
    let twos = [(4, Shape::WidestTwo), (3, Shape::WideTwo), (1, Shape::Two)];
    graded(fives.count_ones(), &[(2, double), (1, Shape::Four)])
        .or_else(|| graded(ways(Shape::OpenFour, Shape::OpenFour), &threes))
        .or_else(|| graded(ways(Shape::Four, Shape::Four), &closed_threes))
        .or_else(|| graded(ways(Shape::Three, Shape::WideThree), &twos))
        .or_else(|| {
            graded(ways(Shape::ClosedThree, Shape::WideClosedThree), &[(1, Shape::ClosedTwo)])
        })
        .or_else(|| graded(ways(Shape::Two, Shape::WidestTwo), &[(1, Shape::One)]))
        .or_else(|| graded(ways(Shape::ClosedTwo, Shape::ClosedTwo), &[(1, Shape::ClosedOne)]))
        .unwrap_or(Shape::Dead)
}
