//! Long wins by fours alone, in five in a row. Each block is tried, so finding one proves it.
//! The search looks only along the lines of the last stones, which lets it go deep.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use inarow_engine::Stop;
use inarow_rules::{Cell, Color, Direction, Family, Position};

use crate::{
    Stopped,
    analyst::Analyst,
    run,
    shapes::{against_each, answers, caro_blocks, family, immediate_wins, wins_along},
};

/// The most moves of a run that a puzzle asks for.
pub(super) const LONGEST: u16 = 15;
/// Bounds the search, since a crowded board can hold a great many runs that lead nowhere.
const MOST_NODES: u32 = 4_000;

/// As [`shortest`], for either game. In four in a row it knows no run with a given `first` move,
/// since the engine values every column.
pub(super) fn long_run(
    analyst: &Analyst,
    position: &Position,
    first: Option<Cell>,
    moves: u16,
) -> Result<Option<Vec<Cell>>, Stopped> {
    analyst.unless_stopped(match (family(position), first) {
        (Family::Five, _) => shortest(position, first, moves.min(LONGEST), analyst.stop()),
        (Family::Four, None) => run::shortest(position, moves.min(run::LONGEST), analyst.stop()),
        (Family::Four, Some(_)) => None,
    })
}

/// The shortest run within `moves` for the side to move, starting with `first` if that is given.
pub(super) fn shortest(
    position: &Position,
    first: Option<Cell>,
    moves: u16,
    stop: &Stop,
) -> Option<Vec<Cell>> {
    let is_allowed = |cell: &Cell| first.is_none_or(|first| first == *cell);
    if let Some(cell) = immediate_wins(position, position.turn()).into_iter().find(is_allowed) {
        return Some(vec![cell]);
    }
    let mut cells = candidates(position, immediate_wins(position, position.turn().other()));
    cells.retain(is_allowed);
    let mut search = Search { stop, nodes: 0, too_few: HashMap::new() };
    let mut within =
        |moves| cells.iter().find_map(|&cell| search.starting_with(position, 0, cell, moves));
    let mut run = within(moves)?;
    while let Some(shorter) = within((run.len() / 2) as u16) {
        run = shorter;
    }
    Some(run)
}

struct Search<'a> {
    stop: &'a Stop,
    nodes: u32,
    /// By the key of a position, the most moves known to be too few.
    too_few: HashMap<u64, u16>,
}

impl Search<'_> {
    /// The defender has no five to make, unless at `cell`. `key` is a hash of the stones added so far.
    fn starting_with(
        &mut self,
        position: &Position,
        key: u64,
        cell: Cell,
        moves: u16,
    ) -> Option<Vec<Cell>> {
        if moves < 2 || self.nodes == MOST_NODES || self.stop.is_raised() {
            return None;
        }
        self.nodes += 1;
        let (attacker, four) = (position.turn(), position.after(cell).ok()?);
        let threats = fives_through(&four, cell, attacker);
        against_each(answers(&four, &threats), |reply| {
            let next = four.after(reply).ok().filter(|next| next.outcome().is_none())?;
            let wins = |&at: &Cell| at != reply && next.board().wins_at(at, attacker);
            let rest = match threats.iter().copied().find(wins) {
                Some(five) => vec![five],
                None => self.after_block(&next, key, [cell, reply], moves)?,
            };
            Some([vec![cell, reply], rest].concat())
        })
    }

    /// The rest of a run of `moves`, after its four at `cell` was blocked at `reply`.
    fn after_block(
        &mut self,
        next: &Position,
        key: u64,
        [cell, reply]: [Cell; 2],
        moves: u16,
    ) -> Option<Vec<Cell>> {
        let key = key ^ BuildHasherDefault::<DefaultHasher>::default().hash_one((cell, reply));
        if moves == 2 || self.too_few.get(&key).is_some_and(|&few| moves <= few) {
            return None;
        }
        let cells = candidates(next, fives_through(next, reply, next.turn().other()));
        let rest = cells.into_iter().find_map(|at| self.starting_with(next, key, at, moves - 1));
        if rest.is_none() {
            self.too_few.insert(key, moves);
        }
        rest
    }
}

/// The points that may make a four for the side to move, whose opponent has `fives` to make.
fn candidates(position: &Position, fives: Vec<Cell>) -> Vec<Cell> {
    let blocks = caro_blocks(position, &fives);
    match fives.len() {
        _ if !blocks.is_empty() => return blocks,
        0 => {}
        1 => return fives,
        _ => return Vec::new(),
    }
    let (board, color, mut points) = (position.board(), position.turn(), Vec::new());
    for (stone, _) in board.stones().filter(|stone| stone.1 == color) {
        // Each five points with three stones are met from the first of those stones.
        for (way, start) in
            Direction::ALL.into_iter().flat_map(|way| [-2, -1, 0].map(|it| (way, it)))
        {
            let cells = (start..start + 5).filter_map(|steps| stone.step(way, steps));
            let free = cells.clone().filter(|&at| board.is_free(at));
            if cells.filter(|&at| board.get(at) == Some(color)).count() == 3
                && free.clone().count() == 2
            {
                points.extend(free);
            }
        }
    }
    points.sort_unstable();
    points.dedup();
    points
}

/// The points on the lines through `cell` where `color` would win.
fn fives_through(position: &Position, cell: Cell, color: Color) -> Vec<Cell> {
    let board = position.board();
    let ends = Direction::ALL.into_iter().flat_map(|way| [(way, -1), (way, 1)]);
    let five = |(way, sign)| {
        let mut ray = (1..).map_while(|steps| cell.step(way, sign * steps));
        let end = ray.find(|&at| board.get(at) != Some(color))?;
        (board.is_free(end) && wins_along(board, end, way, color)).then_some(end)
    };
    ends.filter_map(five).collect()
}
