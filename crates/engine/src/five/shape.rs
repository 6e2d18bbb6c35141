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
    /// A five is one move away, and one stone can stop it.
    Four,
    /// Two points complete a five, and no one stone stops both.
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

/// What makes a winning line. These are the rule sets, and Gomocup's other Caro.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineRule {
    Freestyle,
    Standard,
    Renju,
    Caro,
    /// Six or more win too, however they are blocked.
    CaroWithOverlines,
}

impl LineRule {
    pub(super) fn of(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Freestyle | RuleSet::Four => Self::Freestyle,
            RuleSet::Standard => Self::Standard,
            RuleSet::Renju => Self::Renju,
            RuleSet::Caro => Self::Caro,
        }
    }

    /// Whether a five between two of the opponent's stones does not win.
    pub(super) fn has_walls(self) -> bool {
        matches!(self, Self::Caro | Self::CaroWithOverlines)
    }

    /// How far along a line a stone matters: the fifth point tells five from six.
    pub(super) fn reach(self) -> usize {
        if self == Self::Freestyle { 4 } else { 5 }
    }

    fn overlines(self) -> [Overline; 2] {
        match self {
            Self::Freestyle | Self::CaroWithOverlines => [Overline::Wins; 2],
            Self::Standard | Self::Caro => [Overline::Idle; 2],
            Self::Renju => [Overline::Fouls, Overline::Wins],
        }
    }
}

/// Both colours' shapes (Black in the low four bits), indexed by the [`LineRule::reach`] points on
/// either side at two bits each: 0 empty, 1 black, 2 white, 3 off the board.
pub(super) fn table(rule: LineRule) -> &'static [u8] {
    static TABLES: [OnceLock<Vec<u8>>; 5] = [const { OnceLock::new() }; 5];
    TABLES[rule as usize].get_or_init(|| build(rule))
}

fn build(rule: LineRule) -> Vec<u8> {
    let (reach, overlines) = (rule.reach(), rule.overlines());
    let halves = 1 << (2 * reach);
    let mut table = vec![0; halves * halves];
    let mut by_walls = Vec::new();
    for (color, overline) in overlines.into_iter().enumerate() {
        if color == 0 || overline != overlines[0] {
            let kinds = 0..if rule.has_walls() { 4 } else { 1 };
            by_walls = kinds.map(|it| one_colour(reach, overline, [it & 1 > 0, it > 1])).collect();
        }
        let digit = |bits: usize| if bits == 0 { 0 } else { 1 + usize::from(bits != color + 1) };
        let read = |half: usize, is_after: bool| {
            let bits = |i: usize| half >> (2 * i) & 3;
            let mut outwards = (0..reach).map(|i| bits(if is_after { i } else { reach - 1 - i }));
            let is_wall = outwards.find(|&it| digit(it) == 2) == Some(2 - color);
            let ternary = (0..reach).rev().fold(0, |n, i| n * 3 + digit(bits(i)));
            (ternary, usize::from(is_wall && rule.has_walls()))
        };
        let lows: Vec<_> = (0..halves).map(|half| read(half, false)).collect();
        for (half, row) in table.chunks_mut(halves).enumerate() {
            let (high, high_wall) = read(half, true);
            let high = high * 3_usize.pow(reach as u32);
            for (entry, &(low, low_wall)) in row.iter_mut().zip(&lows) {
                *entry |= (by_walls[2 * high_wall + low_wall][high + low] as u8) << (4 * color);
            }
        }
    }
    table
}

/// The points on either side of a stone: 0 empty, 1 own, 2 blocked.
struct Window {
    digits: Vec<u8>,
    /// For each side, whether the nearest blocked point is a wall: under Caro, a stone.
    walls: [bool; 2],
}

impl Window {
    /// The length of the run through the stone, and the place past each end if that is in reach.
    fn run(&self) -> (usize, [Option<usize>; 2]) {
        let reach = self.digits.len() / 2;
        let before = self.digits[..reach].iter().rev().take_while(|&&digit| digit == 1).count();
        let after = self.digits[reach..].iter().take_while(|&&digit| digit == 1).count();
        let ends = [reach.checked_sub(before + 1), (after < reach).then_some(reach + after)];
        (1 + before + after, ends)
    }

    fn walled(&self, ends: [Option<usize>; 2]) -> [bool; 2] {
        [0, 1].map(|side| self.walls[side] && ends[side].is_some_and(|at| self.digits[at] == 2))
    }

    /// A bit for each place where the opponent stops the five that a stone at `place` makes.
    fn stops(&mut self, place: usize) -> u16 {
        self.digits[place] = 1;
        let (length, ends) = self.run();
        let last_end = match self.walled(ends) {
            [true, false] => ends[1],
            [false, true] => ends[0],
            _ => None,
        };
        self.digits[place] = 0;
        let last_end = last_end.filter(|&at| length == 5 && self.digits[at] == 0);
        1 << place | last_end.map_or(0, |at| 1 << at)
    }
}

/// Shapes indexed by a [`Window`] in base three. Adding a stone raises the index, so filling the
/// table from the top finds every follow-up already classified.
fn one_colour(reach: usize, overline: Overline, walls: [bool; 2]) -> Vec<Shape> {
    let powers: Vec<_> = (0..2 * reach as u32).map(|i| 3_usize.pow(i)).collect();
    let mut shapes = vec![Shape::Dead; 3_usize.pow(2 * reach as u32)];
    let mut window = Window { digits: vec![2; 2 * reach], walls };
    for index in (0..shapes.len()).rev() {
        let (length, ends) = window.run();
        shapes[index] = match (length, overline) {
            (5, _) if window.walled(ends) == [true; 2] => Shape::Dead,
            (5, _) | (6.., Overline::Wins) => Shape::Five,
            (6.., Overline::Idle) => Shape::Dead,
            (6.., Overline::Fouls) => Shape::Foul,
            _ => {
                let (mut leads_to, mut stops) = ([0_u16; Shape::ALL.len()], u16::MAX);
                for (i, power) in powers.iter().enumerate() {
                    if window.digits[i] == 0 {
                        let next = shapes[index + power];
                        leads_to[next as usize] |= 1 << (i + usize::from(i >= reach));
                        stops &= if next == Shape::Five { window.stops(i) } else { u16::MAX };
                    }
                }
                match classify(&leads_to, overline) {
                    Shape::OpenFour if stops != 0 => Shape::Four,
                    shape => shape,
                }
            }
        };
        for digit in &mut window.digits {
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
