//! Finds and proves the built-in puzzles in seeded games between the computer's levels.

use std::{collections::HashSet, ops::RangeInclusive};

use inarow_engine::{
    Budget, Engine, Level, Limits, Player, Resources,
    five::{self, Proof},
};
use inarow_rules::{Cell, Family, Game, Position, RuleSet, Variant};

use super::{PuzzleGrade, PuzzleSet, sets::write_line};
use crate::{line, shapes::immediate_wins, value::ValueExt};

/// The budget for a first look for a win. A move of the games gets a multiple of it.
const QUICK_NODES: u64 = 5_000;
/// The budget for showing that no quicker win exists. A position that needs more is passed over.
const DISPROOF_NODES: u64 = 300_000;
/// Sparser boards look alike, and in four in a row cost the most to solve.
const FEWEST_STONES: usize = 12;
/// Fuller boards of five in a row are hard to read on a phone.
const MOST_STONES: usize = 44;
/// With more winning columns, a guess would do.
const MOST_ANSWERS: usize = 2;

/// The text of a set with `each` puzzles for every rule set and length of win. It depends on
/// nothing but the engines.
pub fn generate_set(set: PuzzleSet, each: usize) -> String {
    let mut engine = Engine::new(Resources::default());
    let (lengths, rule_sets) = match set {
        PuzzleSet::Four => (2..=6, &[RuleSet::Four][..]),
        PuzzleSet::Five => (2..=5, &[RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju][..]),
    };
    let mut found = Vec::new();
    for &rules in rule_sets {
        found.extend(collect(&mut engine, rules, lengths.clone(), each).into_iter().enumerate());
    }
    found.sort_by_key(|(order, puzzle)| (puzzle.grade, puzzle.moves, *order));
    found.iter().map(|(_, puzzle)| write_line(&puzzle.game, puzzle.moves, puzzle.grade)).collect()
}

struct Generated {
    game: Game,
    moves: u16,
    grade: PuzzleGrade,
}

/// Takes one puzzle from a game at most, so that none gives another away.
fn collect(
    engine: &mut Engine,
    rules: RuleSet,
    lengths: RangeInclusive<u16>,
    each: usize,
) -> Vec<Generated> {
    let mut wanted: Vec<u16> = lengths.flat_map(|moves| vec![moves; each]).collect();
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    // The rule sets would otherwise share their games, and so their puzzles.
    let mut seed = (rules as u64) << 32;
    while !wanted.is_empty() {
        seed += 1;
        let Some(puzzle) = search_game(engine, rules, seed, &wanted) else { continue };
        if seen.insert(puzzle.game.position().clone())
            && let Some(index) = wanted.iter().position(|&moves| moves == puzzle.moves)
        {
            wanted.remove(index);
            found.push(puzzle);
        }
    }
    found
}

/// Plays a game until it reaches a puzzle of a `wanted` length.
fn search_game(
    engine: &mut Engine,
    rules: RuleSet,
    seed: u64,
    wanted: &[u16],
) -> Option<Generated> {
    let mut game = Game::new(Variant::usual(rules));
    let levels = [3 + seed % 2, 3 + seed / 2 % 3].map(|level| Level::new(level as u8));
    let limits = Limits::new(Budget::Nodes(32 * QUICK_NODES));
    while game.actions().len() < MOST_STONES {
        let level = levels[(game.actions().len() + seed as usize / 6) % 2]?;
        game.play(engine.choose(&game, level, seed, &limits)?).ok()?;
        let position = game.position();
        // A forced block would give the first move away.
        if position.stone_count() < FEWEST_STONES
            || !immediate_wins(position, position.turn().other()).is_empty()
        {
            continue;
        }
        let win = match rules.family() {
            Family::Four => four_win(engine, position, wanted),
            Family::Five => five_win(position, wanted),
        };
        if let Some(line) = win.filter(|line| line::wins(position, line)) {
            let (moves, grade) = (line::moves(&line), PuzzleGrade::of(position, &line));
            return Some(Generated { game, moves, grade });
        }
    }
    None
}

/// The quickest win, if few columns win at all, most do not, and none wins more slowly.
fn four_win(engine: &mut Engine, position: &Position, wanted: &[u16]) -> Option<Vec<Cell>> {
    let analysis = engine.analyse(position, &Limits::new(Budget::Unlimited), &mut |_| ());
    let wins: Vec<_> = analysis.candidates.iter().filter_map(|found| found.value.win()).collect();
    let moves = *wins.first().filter(|moves| wanted.contains(moves))?;
    let is_sharp = wins.len() <= MOST_ANSWERS
        && 2 * wins.len() < analysis.candidates.len()
        && wins.iter().all(|&other| other == moves);
    is_sharp.then(|| analysis.candidates[0].line.clone())
}

/// The quickest win, if a search of every move shows that it is the quickest.
fn five_win(position: &Position, wanted: &[u16]) -> Option<Vec<Cell>> {
    let prove = |moves, nodes| five::prove(position, moves, &Limits::new(Budget::Nodes(nodes)));
    let Proof::Proved { moves, line } = prove(*wanted.last()?, QUICK_NODES) else { return None };
    let is_quickest = wanted.contains(&moves)
        && line::moves(&line) == moves
        && prove(moves - 1, DISPROOF_NODES) == Proof::Disproved;
    is_quickest.then_some(line)
}
