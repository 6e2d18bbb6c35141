//! The one suggestion on Home.

use inarow_coach::LessonId;
use inarow_engine::Level;
use inarow_records::{GameId, Timestamp};
use inarow_rules::Family;
use serde::Serialize;
use ts_rs::TS;

use super::notes::Notes;
use crate::statistics::{GameResult, PuzzleRecord, Statistics};

/// How long a dismissed reminder to practise stays away. Other banners never return.
const REMINDER_REST: u64 = 3 * 24 * 3_600_000;
/// A lesson comes before everything else once the player has made so many mistakes of its kind.
const HABIT: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Banner {
    /// The unfinished lesson that deals with most of the player's mistakes.
    Lesson {
        lesson: LessonId,
    },
    MistakesDue {
        count: usize,
    },
    /// The latest game was lost and has not been reviewed.
    ReviewLoss {
        id: GameId,
    },
    /// The last two games were both won against the level below `level`.
    NextLevel {
        game: Family,
        level: u8,
    },
    UntriedGame {
        game: Family,
    },
    FirstPuzzle,
}

impl Banner {
    pub(super) fn choose(
        games: &Statistics,
        puzzles: &PuzzleRecord,
        lessons: &[(LessonId, usize)],
        notes: &Notes,
        date: Timestamp,
    ) -> Option<Self> {
        let last_loss = games.latest().filter(|contest| contest.result == GameResult::Lost);
        let unreviewed = last_loss.filter(|loss| !notes.has_reviewed(loss.id));
        let has_played = Family::ALL.into_iter().any(|game| games.has_played(game));
        let untried = Family::ALL.into_iter().find(|&game| !games.has_played(game));
        let lesson = |least| {
            let needed = lessons.iter().filter(|&&(_, mistakes)| mistakes >= least);
            let mut banners = needed.map(|&(lesson, _)| Self::Lesson { lesson });
            banners.find(|banner| !banner.is_dismissed(notes, date))
        };
        let candidates = [
            lesson(HABIT),
            (puzzles.due > 0).then_some(Self::MistakesDue { count: puzzles.due }),
            unreviewed.map(|loss| Self::ReviewLoss { id: loss.id }),
            next_level(games),
            lesson(1),
            untried.filter(|_| has_played).map(|game| Self::UntriedGame { game }),
            (has_played && !puzzles.has_met_any).then_some(Self::FirstPuzzle),
        ];
        candidates.into_iter().flatten().find(|banner| !banner.is_dismissed(notes, date))
    }

    /// Names it among the dismissals.
    pub(super) fn topic(&self) -> String {
        let name = |game| match game {
            Family::Four => "four",
            Family::Five => "five",
        };
        match *self {
            Self::Lesson { lesson } => format!("lesson {lesson}"),
            Self::MistakesDue { .. } => "mistakes-due".to_owned(),
            Self::ReviewLoss { id } => format!("review-loss {id}"),
            Self::NextLevel { game, level } => format!("next-level {} {level}", name(game)),
            Self::UntriedGame { game } => format!("untried-game {}", name(game)),
            Self::FirstPuzzle => "first-puzzle".to_owned(),
        }
    }

    fn is_dismissed(&self, notes: &Notes, date: Timestamp) -> bool {
        let returns = matches!(self, Self::MistakesDue { .. });
        notes.dismissals(&self.topic()).any(|at| !returns || date.abs_diff(at) < REMINDER_REST)
    }
}

fn next_level(games: &Statistics) -> Option<Banner> {
    let (game, beaten) = games.won_twice()?;
    Some(Banner::NextLevel { game, level: Level::new(beaten.checked_add(1)?)?.get() })
}
