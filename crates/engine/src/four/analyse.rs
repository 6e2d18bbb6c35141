//! Values every column of a position.

use std::cmp::Reverse;

use inarow_rules::Cell;

use super::{
    children::Children,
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
    // The perfect play after each move of the survey; empty until the move is solved.
    let mut lines = vec![Vec::new(); survey.moves.len()];
    let mut publish = |survey: &Survey<B>| {
        for (m, line) in survey.moves.iter().zip(&mut lines) {
            if let Some(score) = m.bounds.exact().filter(|_| line.is_empty()) {
                let meter = meter.part(Budget::Nodes(LINE_NODES));
                *line = best_line(prover, node, m.disc, score, &meter);
            }
        }
        // While the work goes on, a proven value is shown only once it is final.
        progress(&report(survey, &lines, Bounds::exact));
    };
    publish(&survey);
    // With the book, exact answers come sooner than good guesses would.
    let depth = if prover.book.is_some() { 0 } else { u32::MAX };
    survey.work(prover, Goal::All, depth, meter, &mut publish);
    report(&survey, &lines, Bounds::decided)
}

/// `shown` picks the score to show for a move; without one, it gets an estimate.
fn report<B: Searchable>(
    survey: &Survey<B>,
    lines: &[Vec<Cell>],
    shown: fn(Bounds) -> Option<i32>,
) -> Analysis {
    let Survey { grid, node, moves, .. } = survey;
    let merit = |m: &Move<B>| match shown(m.bounds) {
        Some(score) => merit::of_score(score),
        None => m.merit().clamp(1 - merit::PROVEN, merit::PROVEN - 1),
    };
    let is_careless = |m: &Move<B>| !(m.disc & node.sensible(grid)).any();
    let off_centre = |m: &Move<B>| (2 * m.disc.column() + 1).abs_diff(grid.width as usize);
    let mut ranked: Vec<_> = moves.iter().zip(lines).collect();
    ranked.sort_by_key(|(m, _)| (Reverse(merit(m)), is_careless(m), off_centre(m)));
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
        complete: survey.is_solved(),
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
