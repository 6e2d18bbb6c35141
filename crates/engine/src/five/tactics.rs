//! What the patterns prove without a search, and which replies a threat leaves.

use inarow_rules::{Color, RuleSet};

use super::{
    board::Board,
    pattern::{Force, Pattern},
    point::{Point, PointSet},
    shape::Shape,
};

/// The state of play for the side to move. Wins and losses hold against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tactics {
    /// A point of this force wins within this many plies.
    Win(Force, usize),
    /// The opponent makes five with the next move.
    Loss,
    /// Any move but these legal ones loses at once.
    Block(Blocks),
    Full,
    Open,
}

/// The moves that stop a four, the likelier first. Only Caro has a second: the far end of the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Blocks(Point, Option<Point>);

impl Blocks {
    pub(super) fn iter(self) -> impl Iterator<Item = Point> {
        [Some(self.0), self.1].into_iter().flatten()
    }
}

impl Board {
    #[inline]
    pub(super) fn tactics(&mut self) -> Tactics {
        let (own, other) = (self.turn(), self.turn().other());
        if self.has_at_least(own, Force::Five) {
            return Tactics::Win(Force::Five, 1);
        }
        if self.has_at_least(other, Force::Five) {
            return self.blocks().map_or(Tactics::Loss, Tactics::Block);
        }
        if self.has_at_least(own, Force::OpenFour) {
            return Tactics::Win(Force::OpenFour, 3);
        }
        // Two threats on different lines win unless a four interrupts them. Under Renju either
        // may be forbidden, and a stone can turn Black's forbidden point into a legal four.
        if self.rules() != RuleSet::Renju && !self.has_at_least(other, Force::Four) {
            for force in [Force::FourThree, Force::DoubleThree] {
                if self.count(own, force) > 0 {
                    return Tactics::Win(force, 5);
                }
            }
        }
        if self.empty().is_empty() { Tactics::Full } else { Tactics::Open }
    }

    /// The legal moves that leave the opponent, who has a five to make, without one.
    #[inline]
    pub(super) fn blocks(&mut self) -> Option<Blocks> {
        let attacker = self.turn().other();
        if self.has_walls() {
            return self.blocks_with_walls();
        }
        let point = self.find(attacker, Force::Five);
        (self.count(attacker, Force::Five) == 1 && self.is_allowed(point))
            .then_some(Blocks(point, None))
    }

    fn blocks_with_walls(&self) -> Option<Blocks> {
        let (own, attacker) = (self.turn(), self.turn().other());
        let fives = self.points(attacker, Force::Five);
        let mut stops = fives.fold(self.empty(), |all, five| all & self.stops(five)).into_iter();
        let promise = |at| (self.pattern(at, own).force(), self.pattern(at, attacker).force());
        Some(match (stops.next()?, stops.next()) {
            (one, Some(other)) if promise(other) > promise(one) => Blocks(other, Some(one)),
            (one, other) => Blocks(one, other),
        })
    }

    /// The moves after which the opponent no longer wins at `five`.
    fn stops(&self, five: Point) -> PointSet {
        let attacker = self.turn().other();
        let shapes = self.shapes(five, attacker);
        let mut directions = (0..4).filter(|&direction| shapes[direction] == Shape::Five);
        let mut stops = PointSet::EMPTY;
        stops.insert(five);
        if let (Some(direction), None) = (directions.next(), directions.next()) {
            let line = self.lines().through(five, direction);
            for steps in line.empties() {
                let left = Shape::unpack(line.with_stone(steps, self.turn()).shapes(0), attacker);
                stops.flip_if(five.step(direction, steps), left != Shape::Five);
            }
        }
        stops
    }

    /// The points where `color` has exactly `force`.
    pub(super) fn points(&self, color: Color, force: Force) -> impl Iterator<Item = Point> {
        let among = if force >= Force::Four { self.fours(color) } else { self.empty() };
        among.into_iter().filter(move |&point| self.pattern(point, color).force() == force)
    }

    /// A point where `color` is known to have `force`.
    pub(super) fn find(&self, color: Color, force: Force) -> Point {
        self.points(color, force).next().expect("the tally counts such a point")
    }

    /// Whether the opponent threatens an open four, or worse.
    pub(super) fn is_threatened(&self) -> bool {
        self.has_at_least(self.turn().other(), Force::OpenFour)
    }

    /// When threatened with an open four, every move that does not allow it: the mover's fours,
    /// and the points that spoil all such threats at once. Some may be forbidden.
    pub(super) fn defences(&self) -> PointSet {
        let threats = self.points(self.turn().other(), Force::OpenFour);
        threats.fold(self.empty(), |all, threat| all & self.spoilers(threat))
            | self.fours(self.turn())
    }

    /// The moves after which the opponent's `threat` no longer makes an open four.
    fn spoilers(&self, threat: Point) -> PointSet {
        let attacker = self.turn().other();
        let shapes = self.shapes(threat, attacker);
        let fives =
            |shape| usize::from(shape == Shape::Four) + 2 * usize::from(shape == Shape::OpenFour);
        let total: usize = shapes.into_iter().map(fives).sum();
        let mut spoilers = PointSet::EMPTY;
        spoilers.insert(threat);
        for direction in (0..4).filter(|&direction| shapes[direction].is_four()) {
            let line = self.lines().through(threat, direction);
            for steps in line.empties() {
                let left = Shape::unpack(line.with_stone(steps, self.turn()).shapes(0), attacker);
                if total - fives(shapes[direction]) + fives(left) < 2 {
                    spoilers.insert(threat.step(direction, steps));
                }
            }
        }
        spoilers
    }

    /// The legal moves worth offering. Nothing left out is better than all of these, and a lost
    /// side is left with the moves that at least block something.
    pub(super) fn sensible_moves(&mut self) -> PointSet {
        let (own, other) = (self.turn(), self.turn().other());
        let fives: PointSet = self.points(own, Force::Five).collect();
        let preferred = if self.has_at_least(other, Force::Five) {
            let blocks = match self.blocks() {
                Some(blocks) => blocks.iter().collect(),
                None => self.points(other, Force::Five).collect::<PointSet>(),
            };
            [blocks | fives, PointSet::EMPTY]
        } else if self.is_threatened() {
            [self.defences(), self.points(other, Force::OpenFour).collect()]
        } else {
            [PointSet::EMPTY; 2]
        };
        let mut choices = preferred.into_iter().chain([self.empty()]).map(|set| self.allowed(set));
        choices.find(|set| !set.is_empty()).unwrap_or_default()
    }

    pub(super) fn allowed(&mut self, points: PointSet) -> PointSet {
        points.into_iter().filter(|&point| self.is_allowed(point)).collect()
    }

    /// Whether neither side has room for a five anywhere.
    pub(super) fn is_dead(&self) -> bool {
        let is_dead =
            |point| Color::BOTH.map(|color| self.pattern(point, color)) == [Pattern::NONE; 2];
        // Renju's shapes leave out lines that pass through a foul, which a block can lift.
        self.empty().into_iter().all(is_dead)
            && (self.rules() != RuleSet::Renju || self.empty().is_empty())
    }
}
