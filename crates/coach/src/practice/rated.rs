//! The rated puzzles. `data/GAME/THEME.txt` has a line for each: its rating, its rule set, the moves
//! from an empty board of the usual size, and its solution. Both are move strings. Caro has a
//! folder of its own, and its puzzles are among those of five in a row.

use std::sync::OnceLock;

use inarow_rules::{Action, Cell, Family, Game, RuleSet, Variant};

use super::{Puzzle, PuzzleGoal, PuzzleGrade, PuzzleTheme, Script};
use crate::line;

/// A defence of five in a row must leave the opponent no win within this many moves.
pub(super) const DEFENCE_MOVES: u16 = 5;
/// A win of up to this many moves must be found in time. A longer one may take a detour.
pub(super) const STRICT_MOVES: u16 = 3;
/// The ratings from which a puzzle is of the medium and of the hard grade.
const GRADES_FROM: [u16; 2] = [1000, 1600];
/// The daily puzzle is one that most players can solve, though not at a glance.
const DAILY_RATINGS: std::ops::Range<u16> = 800..1500;

macro_rules! files {
    ($game:literal: $($theme:ident $name:literal),*) => {
        &[$((PuzzleTheme::$theme, include_str!(concat!("../../data/", $game, "/", $name, ".txt")))),*]
    };
}

/// A static, so that the program holds each text once.
static FOUR: &[(PuzzleTheme, &str)] = files!("four":
    WinInOne "win-in-one", Block "block", Fork "fork", StackedThreats "stacked-threats",
    Defence "defence", ForcingRun "forcing-run", QuietMove "quiet-move", Zugzwang "zugzwang",
    OnlyMove "only-move", WaitingThreat "waiting-threat"
);
static FIVE: &[(PuzzleTheme, &str)] = files!("five":
    WinInOne "win-in-one", Block "block", OpenFour "open-four", StopThree "stop-three",
    FourThree "four-three", Fork "fork", RunOfFours "run-of-fours", Defence "defence",
    ThreatSequence "threat-sequence", ForbiddenTrap "forbidden-trap"
);
static CARO: &[(PuzzleTheme, &str)] = files!("caro":
    WinInOne "win-in-one", Block "block", OpenFour "open-four", FourThree "four-three",
    Fork "fork", RunOfFours "run-of-fours", ThreatSequence "threat-sequence"
);

fn files(family: Family) -> &'static [(PuzzleTheme, &'static str)] {
    match family {
        Family::Four => FOUR,
        Family::Five => FIVE,
    }
}

impl PuzzleTheme {
    /// The themes that `family` has rated puzzles in, from the simplest. It reads no puzzle.
    pub fn of(family: Family) -> impl Iterator<Item = Self> {
        files(family).iter().map(|&(theme, _)| theme)
    }

    /// What a puzzle of this theme asks for, if its solution has `moves` of the player's.
    pub(super) fn goal(self, family: Family, moves: u16) -> PuzzleGoal {
        match (self, family) {
            (Self::Block, _) => PuzzleGoal::Defend { moves: 1 },
            (Self::Defence | Self::OnlyMove, Family::Four) => PuzzleGoal::Hold,
            (Self::Defence | Self::StopThree, _) => PuzzleGoal::Defend { moves: DEFENCE_MOVES },
            (Self::WaitingThreat, _) => PuzzleGoal::KeepWin,
            _ if moves <= STRICT_MOVES => PuzzleGoal::QuickWin { moves },
            _ => PuzzleGoal::Win { moves },
        }
    }
}

/// A built-in puzzle with a theme, a rating and a proved solution. Its moves are replayed only
/// when they are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedPuzzle {
    theme: PuzzleTheme,
    rating: u16,
    rules: RuleSet,
    moves: &'static str,
    solution: &'static str,
}

impl RatedPuzzle {
    /// By theme, and within a theme by rising rating. They are listed when first asked for.
    pub fn all(family: Family) -> &'static [Self] {
        static LISTS: [OnceLock<Vec<RatedPuzzle>>; 2] = [const { OnceLock::new() }; 2];
        LISTS[family as usize].get_or_init(|| {
            let of_file = |&(theme, text): &(PuzzleTheme, &'static str)| {
                text.lines().map(move |line| Self::read(theme, line).expect(SOUND))
            };
            let of_theme = |file: &(PuzzleTheme, &'static str)| {
                let caro = CARO.iter().filter(|it| family == Family::Five && it.0 == file.0);
                let mut all: Vec<_> = of_file(file).chain(caro.flat_map(of_file)).collect();
                all.sort_by_key(Self::rating);
                all
            };
            files(family).iter().flat_map(of_theme).collect()
        })
    }

    /// The puzzle for the date `day` days after 1 January 1970. None comes again until all of
    /// middling difficulty have had their day.
    pub fn daily(family: Family, day: u32) -> &'static Self {
        /// A prime above any number of puzzles, so that steps of this length reach each in turn.
        const STRIDE: u64 = 104_729;
        let pool: Vec<_> =
            Self::all(family).iter().filter(|it| DAILY_RATINGS.contains(&it.rating)).collect();
        pool[(u64::from(day) * STRIDE % pool.len() as u64) as usize]
    }

    fn read(theme: PuzzleTheme, line: &'static str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (rating, rules) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self { theme, rating, rules, moves: words.next()?, solution: words.next()? })
    }

    pub const fn theme(&self) -> PuzzleTheme {
        self.theme
    }

    /// Worked out from how the computer's levels fare on it. No person has rated it.
    pub const fn rating(&self) -> u16 {
        self.rating
    }

    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The move string that leads to the position.
    pub const fn moves(&self) -> &'static str {
        self.moves
    }

    /// A win to its last move against the best defence, or the one move of a defence.
    pub fn solution(&self) -> Vec<Cell> {
        self.replay().1
    }

    pub fn puzzle(&self) -> Puzzle {
        let (game, solution) = self.replay();
        let grade = match self.rating {
            rating if rating < GRADES_FROM[0] => PuzzleGrade::Easy,
            rating if rating < GRADES_FROM[1] => PuzzleGrade::Medium,
            _ => PuzzleGrade::Hard,
        };
        Puzzle::new(&game, self.theme.goal(self.rules.family(), line::moves(&solution)), grade)
    }

    /// The solution, for [`Puzzle::respond`] to keep to.
    pub fn script(&self) -> Script {
        Script::proved(self.solution(), self.theme)
    }

    /// The game up to the puzzle, and the solution.
    fn replay(&self) -> (Game, Vec<Cell>) {
        let mut game = Game::new(Variant::usual(self.rules));
        play(&mut game, self.moves).expect(SOUND);
        let mut solved = game.clone();
        play(&mut solved, self.solution).expect(SOUND);
        let solution = solved.cells().skip(game.actions().len()).collect();
        (game, solution)
    }
}

const SOUND: &str = "the tests read every puzzle";

fn play(game: &mut Game, mut moves: &str) -> Option<()> {
    while let Some(&first) = moves.as_bytes().first() {
        let (cell, length) = if first.is_ascii_digit() {
            (game.position().landing(first.checked_sub(b'1')?).ok()?, 1)
        } else {
            let length = 1 + moves.bytes().skip(1).take_while(u8::is_ascii_digit).count();
            (moves[..length].parse().ok()?, length)
        };
        game.play(Action::Place(cell)).ok()?;
        moves = &moves[length..];
    }
    Some(())
}

pub(super) fn write_line(game: &Game, solution: &[Cell], rating: u16) -> String {
    let rules = game.variant().rules();
    let word = |cell: Cell| match rules.descriptor().gravity {
        true => (cell.column() + 1).to_string(),
        false => cell.to_string(),
    };
    let moves: String = game.cells().map(word).collect();
    let solution: String = solution.iter().copied().map(word).collect();
    format!("{rating} {rules} {moves} {solution}\n")
}
