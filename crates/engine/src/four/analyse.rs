//! Values every column of a position.

use std::cmp::Reverse;

use inarow_rules::Cell;

use super::{
    children::{Children, room},
    counter::SharedCounter,
    driver::{Driver, Searchable},
    eval,
    grid::{Node, cell},
    order::{ATTACK, Order},
    root::{FREE_DEPTH, ProofGoal, RootColumn, RootSearch},
    score::{Bounds, value},
};
use crate::{Analysis, Budget, Candidate, Value};

/// What the line of one column may cost. Short wins, which a player can learn from, fit easily.
const LINE_NODES: u64 = 3000;

pub(super) fn analyse<B: Searchable>(
    driver: &Driver<B>,
    node: Node<B>,
    counter: &SharedCounter,
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let mut root = RootSearch::new(driver.grid, node, driver.grid.playable(node.discs()));
    root.load_static_bounds(driver);
    root.look_ahead(FREE_DEPTH, counter);
    // The perfect play after each root move; empty until the move is solved.
    let mut lines = vec![Vec::new(); root.moves.len()];
    let mut publish = |root: &RootSearch<B>| {
        for (m, line) in root.moves.iter().zip(&mut lines) {
            if let Some(score) = m.bounds.exact().filter(|_| line.is_empty()) {
                let counter = counter.part(Budget::Nodes(LINE_NODES));
                *line = best_line(driver, node, m.disc, score, &counter);
            }
        }
        // While the work goes on, a proven value is shown only once it is final.
        progress(&report(root, &lines, Bounds::exact));
    };
    publish(&root);
    // With the book, exact answers come sooner than good estimates would.
    let depth = if driver.book.is_some() { 0 } else { u32::MAX };
    root.work(driver, ProofGoal::All, depth, counter, &mut publish);
    report(&root, &lines, Bounds::decided)
}

/// `shown` picks the score to show for a move; without one, it gets an estimate.
fn report<B: Searchable>(
    root: &RootSearch<B>,
    lines: &[Vec<Cell>],
    shown: fn(Bounds) -> Option<i32>,
) -> Analysis {
    let RootSearch { grid, node, moves, .. } = root;
    let eval = |m: &RootColumn<B>| match shown(m.bounds) {
        Some(score) => eval::of_score(score),
        None => m.eval().clamp(1 - eval::PROVEN, eval::PROVEN - 1),
    };
    let is_careless = |m: &RootColumn<B>| !(m.disc & node.sensible(grid)).any();
    let off_centre = |m: &RootColumn<B>| (2 * m.disc.column() + 1).abs_diff(grid.width as usize);
    let mut ranked: Vec<_> = moves.iter().zip(lines).collect();
    ranked.sort_by_key(|(m, _)| (Reverse(eval(m)), is_careless(m), off_centre(m)));
    let candidate = |(m, line): (&RootColumn<B>, &Vec<Cell>)| Candidate {
        cell: cell(m.disc),
        value: match shown(m.bounds) {
            Some(score) => value(score, node.free),
            None => Value::Estimate { chance: eval::chance(m.eval()) },
        },
        line: if line.is_empty() {
            [m.disc].into_iter().chain(m.estimate.reply).map(cell).collect()
        } else {
            line.clone()
        },
    };
    Analysis { candidates: ranked.into_iter().map(candidate).collect(), complete: root.is_solved() }
}

/// Perfect play from `disc`, which has `score`, to the end of the game or of the budget.
fn best_line<B: Searchable>(
    driver: &Driver<B>,
    mut node: Node<B>,
    disc: B,
    mut score: i32,
    counter: &SharedCounter,
) -> Vec<Cell> {
    let mut line = Vec::new();
    let mut next = Some(disc);
    while let Some(disc) = next {
        line.push(cell(disc));
        if (disc & node.my_threats).any() {
            break;
        }
        (node, score) = (node.after(&driver.grid, disc), -score);
        next = best_move(driver, &node, score, counter);
    }
    line
}

/// A move that keeps `score`, which is that of `node`.
fn best_move<B: Searchable>(
    driver: &Driver<B>,
    node: &Node<B>,
    score: i32,
    counter: &SharedCounter,
) -> Option<B> {
    let threats = &mut room(B::NONE);
    let children = Children::<B>::new(&driver.grid, node, node.sensible(&driver.grid), threats);
    let mut moves = Order::new(driver.grid).rank(node, &children, &ATTACK).peekable();
    while let Some(disc) = moves.next() {
        let known = driver.static_bounds_of_move(node, disc);
        if moves.peek().is_none() || driver.narrow(node, disc, known, score, counter)?.low >= score
        {
            return Some(disc);
        }
    }
    None
}
