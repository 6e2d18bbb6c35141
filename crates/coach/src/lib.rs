//! Reviews games, says why a move was a mistake, and sets puzzles. No I/O, clock or randomness.
//!
//! ```
//! use inarow_coach::{Puzzle, Reason, Review, Ruling};
//! use inarow_engine::{Engine, Resources, Stop};
//! use inarow_rules::{Action, Game, Variant};
//!
//! let mut game = Game::new(Variant::FOUR);
//! for cell in ["d1", "d2", "e1", "e2", "c1", "b1", "f1"] {
//!     game.play(Action::Place(cell.parse()?))?;
//! }
//! let (mut engine, stop) = (Engine::new(Resources::default()), Stop::default());
//! let review = Review::of(&game, &mut engine, &stop)?;
//! let mistake = &review.moves[review.lead.unwrap()];
//! assert!(matches!(mistake.reason, Some(Reason::OpenThree { .. })));
//!
//! let puzzle = Puzzle::from_mistake(&game, mistake).unwrap();
//! let ruling = puzzle.judge(&puzzle.start()?, "c1".parse()?, &mut engine, &stop)?;
//! assert_eq!(ruling, Ruling::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod analyst;
mod digest;
mod lesson;
mod line;
mod practice;
mod reason;
mod remark;
mod review;
mod run;
mod shapes;
mod story;
mod value;
mod warning;

pub use accuracy::Accuracy;
pub use analyst::Stopped;
pub use lesson::{
    LessonAnswer, LessonAttempt, LessonError, LessonId, LessonQuestion, LessonView, UnknownLesson,
};
pub use practice::{
    JudgeError, Miss, Puzzle, PuzzleAttempt, PuzzleGoal, PuzzleGrade, PuzzleHint, PuzzleId,
    PuzzleSchedule, PuzzleSet, PuzzleTheme, RatedPuzzle, Response, Ruling, Script,
};
pub use reason::{Bearing, OpeningIdea, Parity, Reason, Stake};
pub use remark::{OpeningAim, Remark};
pub use review::{MoveReview, Review, ReviewKey, ReviewStep, Reviewer, Verdict};
pub use story::{Standing, Story, StoryPoint, StoryStep};
pub use warning::Warning;

/// What the examples need to make the puzzle sets. Unstable: any release may change it.
#[doc(hidden)]
pub mod tools {
    pub use crate::practice::{generate_set, mine_caro_theme, mine_theme};
}
