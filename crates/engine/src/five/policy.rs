//! The policy: how promising a move looks before it is searched.

use inarow_rules::Color;

use super::{
    board::Board,
    network::{Evaluator, Network, weights::RELATIONS},
    pattern::{CODES, Force, Pattern},
    point::{Point, PointSet, SIDE, SLOTS},
};

/// 0 in a quiet position, 1 when the opponent has a double threat in hand, 2 when facing a three.
pub(super) fn mode(board: &Board) -> usize {
    let other = board.turn().other();
    if board.is_threatened() {
        2
    } else {
        usize::from(
            board.count(other, Force::FourThree) + board.count(other, Force::DoubleThree) > 0,
        )
    }
}

/// How each point lies relative to `recent`: its distance up to 7, doubled, and whether it is on
/// a line with it. Zero throughout when there was no such move.
fn relations(recent: Option<Point>) -> impl Fn(Point) -> usize {
    const SPAN: usize = 2 * SIDE;
    /// By offset, on a grid wide enough for any; the second half is all zero.
    static BY_OFFSET: [u8; 4096] = {
        let mut table = [0; 4096];
        let mut offset = 0;
        while offset < SPAN * SPAN {
            let (dx, dy) = ((offset % SPAN).abs_diff(SIDE), (offset / SPAN).abs_diff(SIDE));
            let distance = if dx > dy { dx } else { dy };
            let is_aligned = dx == 0 || dy == 0 || dx == dy;
            table[offset] = 2 * (if distance < 7 { distance } else { 7 }) as u8 + is_aligned as u8;
            offset += 1;
        }
        table
    };
    static WIDENED: [u16; SLOTS] = {
        let mut table = [0; SLOTS];
        let mut index = 0;
        while index < SLOTS {
            table[index] = (index / SIDE * SPAN + index % SIDE) as u16;
            index += 1;
        }
        table
    };
    let widened = |point: Point| usize::from(WIDENED[point.index()]);
    let origin = recent.map_or(2048, |point| SIDE * SPAN + SIDE - widened(point));
    move |point| usize::from(BY_OFFSET[(origin + widened(point)) % 4096]) % RELATIONS
}

/// How a point, with the mover's pattern there and the opponent's, stands to the opponent's last
/// move and to the mover's: by mode, by that colour's force at the point, and by relation.
pub(super) fn contexts(
    board: &Board,
    mode: usize,
) -> impl Fn(Point, Pattern, Pattern) -> [usize; 2] + use<> {
    let [to_last, to_own] = board.recent().map(relations);
    let context = move |recent: usize, pattern: Pattern, relation| {
        ((mode * 2 + recent) * Force::COUNT + pattern.force_index()) * RELATIONS + relation
    };
    move |point, own, other| [context(0, other, to_last(point)), context(1, own, to_own(point))]
}

/// A point's logit from the mover's pattern there and the opponent's alone. It is trained to be a
/// policy in itself, for those who cannot afford the whole network or should not see as much.
pub(super) fn logit<'a>(
    network: &'a Network,
    board: &Board,
    mode: usize,
) -> impl Fn(Point, Pattern, Pattern) -> i32 + use<'a> {
    let side = network.side(board.turn());
    let [owns, others]: &[[i16; CODES]; 2] = &side.policy[mode];
    let contexts = contexts(board, mode);
    move |point, own, other| {
        let [last, before] = contexts(point, own, other);
        i32::from(owns[own.code()])
            + i32::from(others[other.code()])
            + i32::from(side.context[last])
            + i32::from(side.context[before])
    }
}

/// Appends the whole network's logit for each of `points`.
pub(super) fn logits(
    network: &Network,
    evaluator: &mut Evaluator,
    board: &Board,
    points: PointSet,
    out: &mut Vec<i32>,
) {
    let (start, turn, logit) = (out.len(), board.turn(), logit(network, board, mode(board)));
    evaluator.logits(board, points, out);
    for (sum, point) in out[start..].iter_mut().zip(points) {
        *sum += logit(point, board.pattern(point, turn), board.pattern(point, turn.other()));
    }
}

/// `points` in the order of their patterns' [`logit`], the best first.
pub(super) fn ranked(
    network: &Network,
    board: &Board,
    points: impl IntoIterator<Item = Point>,
) -> Vec<Point> {
    let logit = logit(network, board, mode(board));
    let turn: Color = board.turn();
    let rank = |point| {
        let own = board.pattern(point, turn);
        // Positions with a win in hand are never searched, so the weights know nothing of them.
        let win = own.force().max(Force::FourThree);
        (win, logit(point, own, board.pattern(point, turn.other())))
    };
    let mut ranked: Vec<_> = points.into_iter().map(|point| (rank(point), point)).collect();
    ranked.sort_by_key(|&(rank, _)| std::cmp::Reverse(rank));
    ranked.into_iter().map(|(_, point)| point).collect()
}
