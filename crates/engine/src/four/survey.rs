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
/// Enough to settle an endgame before any time goes on guessing.
const FIRST_PROOF_NODES: u64 = 20_000;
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

    /// Looks ahead up to `depth`, or as far as the meter allows.
    pub(super) fn look_ahead(&mut self, depth: u32, meter: &Meter) {
        while self.look_further(depth, meter) {}
    }

    /// Takes in what the prover knows without a search. It comes before [`Survey::work`].
    pub(super) fn glance(&mut self, prover: &Prover<B>) {
        for m in &mut self.moves {
            m.bounds = prover.glance_at_move(&self.node, m.disc);
        }
    }

    /// Works until the goal is reached or the meter is spent, calling `news` when a move is solved
    /// or the guesses improve. Nobody knows beforehand whether a proof is within reach, so proving
    /// and looking ahead to `depth` take turns of growing length; the last half is for proofs.
    pub(super) fn work(
        &mut self,
        prover: &Prover<B>,
        goal: Goal,
        depth: u32,
        meter: &Meter,
        news: &mut dyn FnMut(&Self),
    ) {
        let half = meter.share(2);
        let guessing = half.part(Budget::Nodes(MOST_GUESS_NODES));
        while self.depth <= depth {
            let turn = Budget::Nodes(FIRST_PROOF_NODES + guessing.nodes());
            self.prove(prover, goal, &meter.share(16).part(turn), news);
            if !self.look_further(depth, &guessing) {
                break;
            }
            news(self);
        }
        self.prove(prover, goal, meter, news);
    }

    pub(super) fn is_solved(&self) -> bool {
        self.moves.iter().all(|m| m.bounds.exact().is_some())
    }

    /// Looks two moves further than before, so that all guesses are made with the same side to
    /// move, and tells whether it did. A round that the meter cuts short is dropped.
    fn look_further(&mut self, depth: u32, meter: &Meter) -> bool {
        if self.depth > depth.min(self.node.free as u32) || self.moves.len() < 2 || self.is_solved()
        {
            return false;
        }
        let unmetered = Meter::new(Limits::new(Budget::Unlimited));
        let meter = if self.depth <= FREE_DEPTH { &unmetered } else { meter };
        let look = |m: &Move<B>| match m.bounds.exact() {
            Some(_) => Some(m.guess),
            None => guess(&self.grid, &self.node, m.disc, self.depth, meter),
        };
        let Some(guesses) = self.moves.iter().map(look).collect::<Option<Vec<_>>>() else {
            return false;
        };
        self.moves.iter_mut().zip(guesses).for_each(|(m, guess)| m.guess = guess);
        self.depth += 2;
        true
    }

    fn prove(
        &mut self,
        prover: &Prover<B>,
        goal: Goal,
        meter: &Meter,
        news: &mut dyn FnMut(&Self),
    ) {
        loop {
            if let Goal::Best { faintest } = goal {
                self.narrow_down(faintest);
            }
            let Some((index, target)) = self.question(goal) else { return };
            let m = &mut self.moves[index];
            let Some(bounds) = prover.narrow(&self.node, m.disc, m.bounds, target, meter) else {
                return;
            };
            m.bounds = bounds;
            if bounds.exact().is_some() {
                news(self);
            }
        }
    }

    /// Forgets the scores nearer to 0 than `faintest`, which a book or a warm table may have let
    /// slip, and drops the moves that are still proven worse than another.
    fn narrow_down(&mut self, faintest: i32) {
        self.moves.iter_mut().for_each(|m| m.bounds = m.bounds.blurred(faintest));
        let assured = self.assured();
        self.moves.retain(|m| m.bounds.high >= assured);
    }

    /// The best score that some move is proven to reach.
    pub(super) fn assured(&self) -> i32 {
        self.moves.iter().map(|m| m.bounds.low).fold(Bounds::UNKNOWN.low, i32::max)
    }

    /// The cheapest open question: the index of a move, and a target for it.
    fn question(&self, goal: Goal) -> Option<(usize, i32)> {
        let (needed, faintest) = match goal {
            Goal::All => (Bounds::UNKNOWN.low, 1),
            Goal::Best { .. } if self.moves.len() < 2 => return None,
            Goal::Best { faintest } => (self.assured(), faintest),
        };
        let target = |Move { bounds, .. }: &Move<B>| {
            if bounds.exact().is_some() {
                return None;
            }
            // Of a move that falls short of another, it does not matter by how much.
            let rival = Bounds { low: bounds.low.max(needed - 1), ..*bounds };
            let target = rival.next_target();
            let target = if target > 0 { target.max(faintest) } else { target.min(1 - faintest) };
            rival.answer(target).is_none().then_some(target)
        };
        let open = self.moves.iter().enumerate().filter_map(|(i, m)| Some((i, target(m)?)));
        open.min_by_key(|&(i, target)| Reverse(((2 * target - 1).abs(), self.moves[i].guess.merit)))
    }
}
