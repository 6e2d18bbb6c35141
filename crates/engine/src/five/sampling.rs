//! How the lowest levels play: they overlook some lines, and sample a move from the policy.

use inarow_rules::Color;
use rand::Rng;

use super::{
    board::{Board, mix},
    lines,
    network::{Network, PER_NAT},
    pattern::{Force, Pattern},
    point::{Point, PointSet},
    policy,
    shape::Shape,
};

/// The chances of noticing a row or column that the last move did not touch.
#[derive(Clone, Copy)]
pub(super) struct Perception {
    pub(super) own_five: f64,
    /// The opponent's four.
    pub(super) fours: f64,
    /// Either side's three.
    pub(super) threes: f64,
    /// 1 picks moves as often as they are best; more is more careless.
    pub(super) temperature: f64,
}

/// Diagonals are missed this many times as often.
const DIAGONAL: f64 = 1.4;
/// A line that the last move touched is missed this many times as often.
const FRESH: f64 = 0.7;

/// The move `among` those given that looks best, if there is a legal one.
pub(super) fn choose(
    board: &mut Board,
    among: PointSet,
    perception: Perception,
    rng: &mut impl Rng,
) -> Option<Point> {
    let near = board.allowed(board.near() & among);
    let points = if near.is_empty() { board.allowed(among) } else { near };
    // Under Caro only one of two winning points may stop both.
    let faces_four = board.has_at_least(board.turn().other(), Force::Five);
    let blocks = faces_four.then(|| board.blocks()).flatten();
    let logit = policy::logit(Network::builtin(board.rules()), board, 0);
    let perceived = PerceivedBoard { board, perception, seed: rng.random() };
    let rated = points.into_iter().map(|point| {
        let [own, other] =
            [board.turn(), board.turn().other()].map(|color| perceived.pattern(point, color));
        let urgent = [
            (own, Force::Five),
            (other, Force::Five),
            (own, Force::OpenFour),
            (other, Force::OpenFour),
        ];
        let [wins, meets_five, opens, meets_three] =
            urgent.map(|(pattern, force)| pattern.reaches(force));
        let holds = meets_five && blocks.is_some_and(|all| all.iter().any(|at| at == point));
        let urgency = [wins, meets_five, holds, opens, meets_three];
        // Adding Gumbel noise and taking the greatest draws from the softmax.
        let noise = -(-rng.random::<f64>().ln()).ln() * perception.temperature;
        (
            urgency,
            logit(point, own, other) + (noise.clamp(-99.0, 99.0) * f64::from(PER_NAT)) as i32,
            point,
        )
    });
    rated.max_by_key(|&(urgency, logit, _)| (urgency, logit)).map(|(.., point)| point)
}

struct PerceivedBoard<'a> {
    board: &'a Board,
    perception: Perception,
    seed: u64,
}

impl PerceivedBoard<'_> {
    /// The pattern at `point` with each overlooked line taken for a harmless one.
    fn pattern(&self, point: Point, color: Color) -> Pattern {
        let mut shapes = self.board.shapes(point, color);
        for (direction, shape) in shapes.iter_mut().enumerate() {
            if self.overlooks(point, direction, color, *shape) {
                *shape = Shape::ClosedTwo;
            }
        }
        Pattern::new(shapes, self.board.has_fouls(color))
    }

    /// One random draw decides a whole line, so that both ends of a three are missed together.
    fn overlooks(&self, point: Point, direction: usize, color: Color, shape: Shape) -> bool {
        let chance = match shape {
            Shape::Five if color == self.board.turn() => self.perception.own_five,
            Shape::Five => self.perception.fours,
            Shape::Four | Shape::OpenFour => self.perception.threes,
            _ => return false,
        };
        let line = |point| lines::locate(point, direction).0;
        let is_fresh = self.board.recent()[0].is_some_and(|last| line(last) == line(point));
        let miss = (1.0 - chance)
            * if direction >= 2 { DIAGONAL } else { 1.0 }
            * if is_fresh { FRESH } else { 1.0 };
        let draw = mix(self.seed ^ (8 * line(point) + 2 * direction + color.index()) as u64);
        (draw as f64) < miss * u64::MAX as f64
    }
}
