//! The built-in puzzles. Each line of a set's file is a grade, the moves needed to win, a rule set
//! and the cells played from an empty board of the usual size.

use std::sync::LazyLock;

use inarow_rules::{Action, Family, Game, RuleSet, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Puzzle, PuzzleGoal, PuzzleGrade};

const GRADES: [(PuzzleGrade, &str); 3] =
    [(PuzzleGrade::Easy, "easy"), (PuzzleGrade::Medium, "medium"), (PuzzleGrade::Hard, "hard")];

static FOUR: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../../data/four.txt")));
static FIVE: LazyLock<Vec<Puzzle>> = LazyLock::new(|| read(include_str!("../../data/five.txt")));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleSet {
    Four,
    /// Freestyle, standard and Renju.
    Five,
}

impl PuzzleSet {
    pub const BOTH: [Self; 2] = [Self::Four, Self::Five];

    /// The set of the game that `rules` belongs to.
    pub const fn of(rules: RuleSet) -> Self {
        Self::of_family(rules.family())
    }

    const fn of_family(family: Family) -> Self {
        match family {
            Family::Four => Self::Four,
            Family::Five => Self::Five,
        }
    }

    /// Easiest first. The set is read when it is first asked for.
    pub fn puzzles(self) -> &'static [Puzzle] {
        match self {
            Self::Four => &FOUR,
            Self::Five => &FIVE,
        }
    }
}

impl From<Family> for PuzzleSet {
    fn from(family: Family) -> Self {
        Self::of_family(family)
    }
}

impl From<PuzzleSet> for Family {
    fn from(set: PuzzleSet) -> Self {
        match set {
            PuzzleSet::Four => Self::Four,
            PuzzleSet::Five => Self::Five,
        }
    }
}

fn read(text: &str) -> Vec<Puzzle> {
    text.lines().map(|line| read_line(line).expect("the tests read every set")).collect()
}

fn read_line(line: &str) -> Option<Puzzle> {
    let mut words = line.split_whitespace();
    let name = words.next()?;
    let (grade, _) = GRADES.into_iter().find(|grade| grade.1 == name)?;
    let moves = words.next()?.parse().ok()?;
    let mut game = Game::new(Variant::usual(words.next()?.parse().ok()?));
    for word in words {
        game.play(Action::Place(word.parse().ok()?)).ok()?;
    }
    Some(Puzzle::new(&game, PuzzleGoal::Win { moves }, grade))
}

pub(super) fn write_line(game: &Game, moves: u16, grade: PuzzleGrade) -> String {
    let cells: Vec<_> = game.cells().map(|cell| cell.to_string()).collect();
    let (grade, rules) = (GRADES[grade as usize].1, game.variant().rules());
    format!("{grade} {moves} {rules} {}\n", cells.join(" "))
}
