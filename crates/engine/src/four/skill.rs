//! What each level sees and knows. The figures are tuned with the `four_ladder` example, so that
//! each level scores 60% to 90% against the one below.

use rand::Rng;

use super::{
    bits::Bits,
    grid::Node,
    lines::{UP, across, completions_along},
};
use crate::Level;

/// The chance, on each turn, of noticing three in a line that runs each way.
#[derive(Clone, Copy)]
pub(super) struct NoticeChances {
    column: f64,
    row: f64,
    diagonal: f64,
}

#[derive(Clone, Copy)]
pub(super) struct FourSkill {
    /// For its own lines.
    pub attack: NoticeChances,
    /// For the opponent's lines.
    pub defence: NoticeChances,
    /// Whether it thinks of the cell that a move opens above itself.
    pub looks_above: bool,
    /// How many moves it looks beyond its own. Without any, it goes by the static evaluation.
    pub depth: Option<u32>,
    /// Up to this many points are added to each move at random.
    pub noise: i32,
    /// It finds every win and loss within this many moves of each side.
    pub horizon: i32,
    /// On 7x6 it knows, below this many discs, which moves win, draw and lose.
    pub theory: i32,
}

impl FourSkill {
    pub(super) fn of(level: Level) -> Self {
        let chances = |column, row, diagonal| NoticeChances { column, row, diagonal };
        let alert = Self {
            attack: chances(1.0, 1.0, 1.0),
            defence: chances(1.0, 1.0, 1.0),
            looks_above: true,
            depth: None,
            noise: 0,
            horizon: 0,
            theory: 0,
        };
        match level.get() {
            1 => Self {
                attack: chances(0.98, 0.97, 0.85),
                defence: chances(0.55, 0.45, 0.2),
                looks_above: false,
                noise: 200,
                ..alert
            },
            2 => Self {
                attack: chances(1.0, 1.0, 0.93),
                defence: chances(0.95, 0.9, 0.65),
                noise: 90,
                ..alert
            },
            3 => Self { noise: 40, ..alert },
            4 => Self { depth: Some(1), noise: 34, ..alert },
            5 => Self { depth: Some(5), noise: 20, ..alert },
            6 => Self { depth: Some(5), noise: 12, horizon: 8, theory: 5, ..alert },
            7 => Self { depth: Some(7), noise: 12, horizon: 10, theory: 9, ..alert },
            _ => Self { depth: Some(u32::MAX), noise: 4, horizon: i32::from(u8::MAX), ..alert },
        }
    }

    /// The position as this player sees it on one turn: without the threats that it overlooks.
    pub(super) fn perceive<B: Bits>(&self, node: &Node<B>, rng: &mut impl Rng) -> Node<B> {
        Node {
            my_threats: node.my_threats & self.attack.notice(node.mine, rng),
            their_threats: node.their_threats & self.defence.notice(node.theirs, rng),
            ..*node
        }
    }
}

impl NoticeChances {
    fn notice<B: Bits>(self, discs: B, rng: &mut impl Rng) -> B {
        let [row, rising, falling] = across::<B>();
        [(UP, self.column), (row, self.row), (rising, self.diagonal), (falling, self.diagonal)]
            .into_iter()
            .filter(|&(_, chance)| rng.random_bool(chance))
            .fold(B::NONE, |seen, (step, _)| seen | completions_along(discs, step))
    }
}
