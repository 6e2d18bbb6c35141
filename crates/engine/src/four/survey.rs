//! What is guessed and what is proven about each move of one position, as it grows.

use std::cmp::Reverse;

use super::{
    grid::{Grid, Node},
    judgement::judge,
    lookahead::{Guess, guess},
    merit,
    meter::Meter,
    prover::{Prover, Searchable},
    score::Bounds,
};
use crate::{Budget, Limits};

/// A lookahead this shallow takes microseconds, so it is made even when the limits are spent.
pub(super) const FREE_DEPTH: u32 = 3;
/// Past this, the time is better spent on proofs even when it is unlimited.
const MOST_GUESS_NODES: u64 = 10_000_000;

pub(super) struct Move<B> {
    pub disc: B,
    pub guess: Guess<B>,
    pub bounds: Bounds,
}

impl<B> Move<B> {
    pub(super) fn merit(&self) -> i32 {
        merit::within(self.guess.merit, self.bounds)
    }
}

/// How much a survey has to prove.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// The score of every move.
    All,
    /// Which moves are best, where scores nearer to 0 than `faintest` count as unknown.
    Best { faintest: i32 },
}

pub(super) struct Survey<B> {
    pub grid: Grid<B>,
    pub node: Node<B>,
    pub moves: Vec<Move<B>>,
    /// The depth of the next lookahead.
    depth: u32,
}

impl<B: Searchable> Survey<B> {
    /// Begins with the look of the board after each of `moves`.
    pub(super) fn new(grid: Grid<B>, node: Node<B>, moves: B) -> Self {
        let first_look = |disc| Move {
            disc,
            guess: Guess { merit: -judge(&grid, &node.after(&grid, disc)), reply: None },
            bounds: Bounds::UNKNOWN,
        };
        Self { grid, node, moves: moves.singles().map(first_look).collect(), depth: 1 }
    }

    /// Looks ahead up to `depth`, two moves further each round, so that all guesses are made with
    /// the same side to move. A round that the meter cuts short is dropped.
    pub(super) fn look_ahead(&mut self, depth: u32, meter: &Meter) {
        let unmetered = Meter::new(Limits::new(Budget::Unlimited));
        let capped = meter.part(Budget::Nodes(MOST_GUESS_NODES));
        while self.depth <= depth.min(self.node.free as u32) && self.moves.len() > 1 {
            let meter = if self.depth <= FREE_DEPTH { &unmetered } else { &capped };
            let look = |m: &Move<B>| match m.bounds.exact() {
                Some(_) => Some(m.guess),
                None => guess(&self.grid, &self.node, m.disc, self.depth, meter),
            };
            let Some(guesses) = self.moves.iter().map(look).collect::<Option<Vec<_>>>() else {
                return;
            };
            self.moves.iter_mut().zip(guesses).for_each(|(m, guess)| m.guess = guess);
            self.depth += 2;
        }
    }

    /// Takes in what the prover knows without a search. It comes before any [`Survey::step`].
    pub(super) fn glance(&mut self, prover: &Prover<B>) {
        for m in &mut self.moves {
            m.bounds = prover.glance_at_move(&self.node, m.disc);
        }
    }

    /// Answers the cheapest open question, and gives the index of the move that it was about.
    /// `None` means that the goal is reached or the meter spent.
    pub(super) fn step(&mut self, prover: &Prover<B>, goal: Goal, meter: &Meter) -> Option<usize> {
        let (index, target) = self.question(goal)?;
        let m = &mut self.moves[index];
        m.bounds = prover.narrow(&self.node, m.disc, m.bounds, target, meter)?;
        Some(index)
    }

    /// Takes steps while it can, and tells whether the goal is reached.
    pub(super) fn prove(&mut self, prover: &Prover<B>, goal: Goal, meter: &Meter) -> bool {
        while self.step(prover, goal, meter).is_some() {}
        self.question(goal).is_none()
    }

    /// Forgets the scores nearer to 0 than `faintest`, which a book or a warm table may have let
    /// slip, and drops the moves that are still proven worse than another.
    pub(super) fn narrow_down(&mut self, faintest: i32) {
        let assured = self.assured(faintest);
        self.moves.iter_mut().for_each(|m| m.bounds = m.bounds.blurred(faintest));
        self.moves.retain(|m| m.bounds.high >= assured);
    }

    /// The best score that some move is proven to reach, as far as `faintest` lets one see.
    pub(super) fn assured(&self, faintest: i32) -> i32 {
        self.moves
            .iter()
            .map(|m| m.bounds.blurred(faintest).low)
            .fold(Bounds::UNKNOWN.low, i32::max)
    }

    fn question(&self, goal: Goal) -> Option<(usize, i32)> {
        let (needed, faintest) = match goal {
            Goal::All => (Bounds::UNKNOWN.low, 1),
            Goal::Best { faintest } => (self.assured(faintest), faintest),
        };
        let target = |Move { bounds, .. }: &Move<B>| {
            if bounds.exact().is_some() || bounds.high < needed {
                return None;
            }
            let rival = Bounds { low: bounds.low.max(needed - 1), ..*bounds };
            let target = rival.next_target();
            let target = if target > 0 { target.max(faintest) } else { target.min(1 - faintest) };
            rival.answer(target).is_none().then_some(target)
        };
        let open = self.moves.iter().enumerate().filter_map(|(i, m)| Some((i, target(m)?)));
        open.min_by_key(|&(i, target)| Reverse(((2 * target - 1).abs(), self.moves[i].guess.merit)))
    }
}
