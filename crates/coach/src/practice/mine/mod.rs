//! Finds the rated puzzles in seeded games between the computer's levels, proves and rates them.

mod five;
mod found;
mod four;
mod plan;
mod rate;

use std::collections::HashSet;

use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources, four::Solver};
use inarow_rules::{Family, Game, Position, PositionKey, RuleSet, Variant};

use self::{plan::Plan, rate::LEVEL_NODES};
use super::{PuzzleSet, PuzzleTheme, RatedPuzzle, rated::write_line};
use crate::shapes::stones;

/// A puzzle that is rated below the first number has at most the second number of stones.
const SPARSE: [(u16, usize); 2] = [(800, 18), (1100, 28)];

/// The file of one theme of `family`, with at most `most` puzzles. It depends on nothing but the
/// engines. `None` if the family has no such theme.
pub fn mine_theme(family: Family, theme: PuzzleTheme, most: usize) -> Option<String> {
    mine(family, None, theme, most)
}

/// As [`mine_theme`], from games of Caro. It leaves out the positions of the other files.
pub fn mine_caro_theme(theme: PuzzleTheme, most: usize) -> Option<String> {
    mine(Family::Five, Some(RuleSet::Caro), theme, most)
}

fn mine(family: Family, only: Option<RuleSet>, theme: PuzzleTheme, most: usize) -> Option<String> {
    let resources = Resources { threads: 1, table_bytes: 16 << 20 };
    let mut miner = Miner {
        engine: Engine::new(resources),
        scout: Solver::new(resources),
        plan: Plan::of(family, theme)?,
        only,
        seen: HashSet::new(),
    };
    let first_set = PuzzleSet::from(family).puzzles().iter();
    miner.seen.extend(first_set.filter_map(|puzzle| shape(puzzle.start().ok()?.position())));
    if let Some(rules) = only {
        let others = RatedPuzzle::all(family).iter().filter(|it| it.rules() != rules);
        miner.seen.extend(others.filter_map(|it| shape(it.puzzle().start().ok()?.position())));
    }
    let mut puzzles = Vec::new();
    for number in 0..miner.plan.most_games {
        if miner.plan.is_met() || puzzles.len() == most {
            break;
        }
        puzzles.extend(miner.search_game(family, theme, (theme as u64) << 32 | number));
    }
    puzzles.sort();
    Some(puzzles.into_iter().map(|(_, line)| line).collect())
}

struct Miner {
    engine: Engine,
    scout: Solver,
    plan: Plan,
    /// The rule set of every game, where the usual ones do not take turns.
    only: Option<RuleSet>,
    seen: HashSet<PositionKey>,
}

impl Miner {
    /// Takes one puzzle from a game at most, so that none gives another away.
    fn search_game(
        &mut self,
        family: Family,
        theme: PuzzleTheme,
        seed: u64,
    ) -> Option<(u16, String)> {
        let rules = match (family, theme) {
            (Family::Four, _) => RuleSet::Four,
            (_, PuzzleTheme::ForbiddenTrap) => RuleSet::Renju,
            _ => [RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju][(seed % 3) as usize],
        };
        let variant = Variant::usual(self.only.unwrap_or(rules));
        let (mut game, levels) = (Game::new(variant), self.plan.levels(seed / 3));
        while game.actions().len() < self.plan.most_stones() {
            let ply = game.actions().len();
            let action = self.engine.choose(
                &game,
                Level::new(levels[ply % 2])?,
                seed << 8 | ply as u64,
                &Limits::new(Budget::Nodes(LEVEL_NODES)),
            );
            game.play(action.filter(|action| action.cell().is_some())?).ok()?;
            if game.outcome().is_none()
                && let Some(puzzle) = self.take(&game, family, theme)
            {
                return Some(puzzle);
            }
        }
        None
    }

    /// The rating and the line of the puzzle at the end of `game`, if there is one that is wanted.
    fn take(&mut self, game: &Game, family: Family, theme: PuzzleTheme) -> Option<(u16, String)> {
        let (position, stones) = (game.position(), game.position().stone_count());
        let wanted = self.plan.wanted(stones);
        if wanted.is_empty() {
            return None;
        }
        let found = match family {
            Family::Four => four::find(&mut self.engine, &mut self.scout, position, theme, &wanted),
            Family::Five => five::find(&mut self.engine, position, theme, &wanted),
        };
        let found = found.filter(|found| wanted.contains(&found.moves))?;
        if !self.seen.insert(shape(position)?) {
            return None;
        }
        let rating = rate::rating(&mut self.engine, game, theme, &found)?;
        if SPARSE.iter().any(|&(below, most)| rating < below && stones > most) {
            return None;
        }
        self.plan.count(stones, found.moves);
        Some((rating, write_line(game, &found.solution, rating)))
    }
}

/// The same for the same stones under any symmetry, whichever rule set of its family a game has.
fn shape(position: &Position) -> Option<PositionKey> {
    let rules = match position.variant().rules().family() {
        Family::Four => RuleSet::Four,
        Family::Five => RuleSet::Freestyle,
    };
    Some(
        Position::from_stones(Variant::usual(rules), &stones(position), position.turn())
            .ok()?
            .key(),
    )
}
