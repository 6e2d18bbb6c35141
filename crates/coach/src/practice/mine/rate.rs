//! Rates a puzzle by how often the computer's levels find its moves.

use std::collections::HashMap;

use inarow_engine::{Budget, Engine, Level, Limits, Player};
use inarow_rules::{Action, Cell, Family, Game};

use super::{five, found::Found, four};
use crate::{PuzzleGoal, PuzzleTheme, line, shapes::family, value::ValueExt};

/// Ample for every level that plays or tries a puzzle here, so that each is at its usual strength.
pub(super) const LEVEL_NODES: u64 = 1_000_000;
/// Each level's rating and how often it tries each move, from level 1. The steps between the
/// ratings are about those that the levels' matches show.
const FOUR_LEVELS: [(f64, u64); 7] =
    [(600.0, 12), (830.0, 12), (1060.0, 8), (1290.0, 8), (1520.0, 4), (1750.0, 2), (1980.0, 2)];
const FIVE_LEVELS: [(f64, u64); 6] =
    [(600.0, 12), (900.0, 12), (1200.0, 12), (1500.0, 3), (1800.0, 2), (2100.0, 1)];
/// So many of the solution's moves are tried. Whoever finds those mostly finds the rest.
const TRIED_MOVES: usize = 4;
/// A level that searches sees a long win as easily as a short one, which a person does not.
const POINTS_FOR_A_MOVE: f64 = 50.0;
/// The levels' total score is kept this far from none and all, which would have no finite rating.
const MARGIN: f64 = 0.2;

pub(super) fn rating(
    engine: &mut Engine,
    game: &Game,
    theme: PuzzleTheme,
    found: &Found,
) -> Option<u16> {
    let family = family(game.position());
    let levels: &[_] = match family {
        Family::Four => &FOUR_LEVELS,
        Family::Five => &FIVE_LEVELS,
    };
    let steps = match theme.goal(family, line::moves(&found.solution)) {
        PuzzleGoal::KeepWin => 1,
        _ => TRIED_MOVES,
    };
    let (mut game, mut chances) = (game.clone(), vec![1.0; levels.len()]);
    for (step, pair) in found.solution.chunks(2).take(steps).enumerate() {
        let known = if step == 0 { &found.answers } else { &pair[..1] };
        let moves = (step > 0).then(|| line::moves(&found.solution) - step as u16);
        let mut trial = Trial { game: &game, moves, is_right: HashMap::new() };
        trial.is_right.extend(known.iter().map(|&cell| (cell, true)));
        for ((level, &(_, tries)), chance) in Level::all().zip(levels).zip(&mut chances) {
            if *chance > 0.0 {
                let right = (0..tries).filter(|&seed| trial.is_passed(engine, level, seed));
                *chance *= right.count() as f64 / tries as f64;
            }
        }
        pair.iter().try_for_each(|&cell| game.play(Action::Place(cell))).ok()?;
    }
    let length = POINTS_FOR_A_MOVE * f64::from(found.moves - 1);
    Some((performance(levels, chances.iter().sum())? + length).round() as u16)
}

/// The rating against which the levels are expected to score `total`, by Elo's formula.
fn performance(levels: &[(f64, u64)], total: f64) -> Option<f64> {
    let total = total.clamp(MARGIN, levels.len() as f64 - MARGIN);
    let expected = |puzzle: f64| -> f64 {
        levels.iter().map(|(level, _)| 1.0 / (1.0 + 10f64.powf((puzzle - level) / 400.0))).sum()
    };
    (0..4000).map(f64::from).find(|&puzzle| expected(puzzle) <= total)
}

/// One move of a puzzle, as the levels try it.
struct Trial<'a> {
    game: &'a Game,
    /// Within how many moves any other cell must win. `None` if all the right ones are known.
    moves: Option<u16>,
    is_right: HashMap<Cell, bool>,
}

impl Trial<'_> {
    fn is_passed(&mut self, engine: &mut Engine, level: Level, seed: u64) -> bool {
        let (position, limits) = (self.game.position(), Limits::new(Budget::Nodes(LEVEL_NODES)));
        // The four-in-a-row levels draw from the seed alone, so it must differ between positions.
        let seed = self
            .game
            .cells()
            .fold(seed, |seed, cell| seed.wrapping_mul(31).wrapping_add(u64::from(cell.column())));
        let Some(Action::Place(cell)) = engine.choose(self.game, level, seed, &limits) else {
            return false;
        };
        *self.is_right.entry(cell).or_insert_with(|| match (self.moves, family(position)) {
            (None, _) => false,
            (Some(moves), Family::Five) => five::wins_with(position, cell, moves),
            (Some(moves), Family::Four) => four::columns(engine, position).iter().any(|column| {
                column.cell == cell && column.value.win().is_some_and(|needed| needed <= moves)
            }),
        })
    }
}
