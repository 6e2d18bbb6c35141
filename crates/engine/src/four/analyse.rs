//! Values every column of a position.

use std::cmp::Reverse;

use inarow_rules::Cell;

use super::{
    children::Children,
    choose::QUICK_PROOF_NODES,
    grid::{Node, cell},
    merit,
    meter::Meter,
    order::{ATTACK, Order},
    prover::{Prover, Searchable},
    score::{Bounds, value},
    survey::{FREE_DEPTH, Goal, Move, Survey},
};
use crate::{Analysis, Budget, Candidate, Value};

/// What the line of one column may cost. Short wins, which a player can learn from, fit easily.
const LINE_NODES: u64 = 3000;

pub(super) fn analyse<B: Searchable>(
    prover: &Prover<B>,
    node: Node<B>,
    meter: &Meter,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut survey = Survey::new(prover.grid, node, prover.grid.playable(node.discs()));
    survey.glance(prover);
    survey.look_ahead(FREE_DEPTH, meter);
    let mut analyst =
        Analyst { lines: vec![Vec::new(); survey.moves.len()], survey, prover, progress };
    analyst.publish(meter);
    // With the book, exact answers come sooner than good guesses would.
    if prover.book.is_none() {
        analyst.prove(&meter.share(4).part(Budget::Nodes(QUICK_PROOF_NODES)));
        if !analyst.is_complete() {
            analyst.survey.look_ahead(u32::MAX, &meter.share(3));
            analyst.publish(meter);
        }
    }
    analyst.prove(meter);
    analyst.report(Bounds::decided)
}

struct Analyst<'a, B> {
    survey: Survey<B>,
    /// The best play for each move of the survey; empty until the move is solved.
    lines: Vec<Vec<Cell>>,
    prover: &'a Prover<'a, B>,
    progress: &'a mut dyn FnMut(&Analysis),
}

impl<B: Searchable> Analyst<'_, B> {
    fn prove(&mut self, meter: &Meter) {
        while let Some(index) = self.survey.step(self.prover, Goal::All, meter) {
            if self.survey.moves[index].bounds.exact().is_some() {
                self.publish(meter);
            }
        }
    }

    /// Reports progress. It shows a proven value only once that is final.
    fn publish(&mut self, meter: &Meter) {
        for (m, line) in self.survey.moves.iter().zip(&mut self.lines) {
            if let Some(score) = m.bounds.exact().filter(|_| line.is_empty()) {
                let meter = meter.part(Budget::Nodes(LINE_NODES));
                *line = best_line(self.prover, self.survey.node, m.disc, score, &meter);
            }
        }
        let analysis = self.report(Bounds::exact);
        (self.progress)(&analysis);
    }

    fn is_complete(&self) -> bool {
        self.survey.moves.iter().all(|m| m.bounds.exact().is_some())
    }

    /// `shown` picks the score to show for a move; without one, it gets an estimate.
    fn report(&self, shown: fn(Bounds) -> Option<i32>) -> Analysis {
        let Survey { grid, node, moves, .. } = &self.survey;
        let merit = |m: &Move<B>| match shown(m.bounds) {
            Some(score) => merit::of_score(score),
            None => m.merit().clamp(1 - merit::PROVEN, merit::PROVEN - 1),
        };
        let off_centre = |m: &Move<B>| (2 * m.disc.column() + 1).abs_diff(grid.width as usize);
        let mut ranked: Vec<_> = moves.iter().zip(&self.lines).collect();
        ranked.sort_by_key(|(m, _)| {
            (Reverse(merit(m)), !(m.disc & node.sensible(grid)).any(), off_centre(m))
        });
        let candidate = |(m, line): (&Move<B>, &Vec<Cell>)| Candidate {
            cell: cell(m.disc),
            value: match shown(m.bounds) {
                Some(score) => value(score, node.free),
                None => Value::Estimate { chance: merit::chance(m.merit()) },
            },
            line: if line.is_empty() {
                [m.disc].into_iter().chain(m.guess.reply).map(cell).collect()
            } else {
                line.clone()
            },
        };
        Analysis {
            candidates: ranked.into_iter().map(candidate).collect(),
            complete: self.is_complete(),
        }
    }
}

/// Perfect play from `disc`, which has `score`, to the end of the game or of the meter.
fn best_line<B: Searchable>(
    prover: &Prover<B>,
    mut node: Node<B>,
    disc: B,
    mut score: i32,
    meter: &Meter,
) -> Vec<Cell> {
    let mut line = Vec::new();
    let mut next = Some(disc);
    while let Some(disc) = next {
        line.push(cell(disc));
        if (disc & node.my_threats).any() {
            break;
        }
        (node, score) = (node.after(&prover.grid, disc), -score);
        next = best_move(prover, &node, score, meter);
    }
    line
}

/// A move that keeps `score`, which is that of `node`.
fn best_move<B: Searchable>(
    prover: &Prover<B>,
    node: &Node<B>,
    score: i32,
    meter: &Meter,
) -> Option<B> {
    let children = Children::<B>::new(&prover.grid, node, node.sensible(&prover.grid));
    let mut moves = Order::new(prover.grid).rank(node, &children, &ATTACK).peekable();
    while let Some(disc) = moves.next() {
        let known = prover.glance_at_move(node, disc);
        if moves.peek().is_none() || prover.narrow(node, disc, known, score, meter)?.low >= score {
            return Some(disc);
        }
    }
    None
}
