//! Openings: who acts before the colours are settled, and what they must do.
//!
//! An opening is a table of steps, and [`Progress`] walks any such table. Stones alternate in
//! colour throughout, so a position needs to know nothing of it.

mod swap2;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::swap2::Swap2Step;
use crate::{Color, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    #[default]
    Free,
    Swap2,
}

impl Opening {
    const fn steps(self) -> &'static [Step] {
        match self {
            Self::Free => &[],
            Self::Swap2 => &swap2::STEPS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    TakeFirst,
    TakeSecond,
    AddTwo,
}

impl Choice {
    /// The colour that the chooser takes, which ends the opening. Any other choice leads on to the
    /// next step.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::TakeFirst => Some(Color::First),
            Self::TakeSecond => Some(Color::Second),
            Self::AddTwo => None,
        }
    }
}

/// What an opening asks of a player now: to place stones, or to make a choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Prompt {
    pub opening: Opening,
    /// Names the step within its opening, so that a UI can word it.
    pub step: String,
    pub seat: Seat,
    /// How many stones are still to be placed in this step.
    pub stones: u8,
    /// When there are any, one of them must be played in place of a cell.
    pub choices: Vec<Choice>,
}

struct Step {
    name: &'static str,
    actor: Actor,
    task: Task,
}

enum Actor {
    Starter,
    Opponent,
}

enum Task {
    Place(u8),
    Choose(&'static [Choice]),
}

/// How far an opening that is still under way has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    opening: Opening,
    step: usize,
    /// The stones placed in this step.
    placed: u8,
}

impl Progress {
    pub(crate) fn begin(opening: Opening) -> Option<Self> {
        Self::at(opening, 0)
    }

    fn at(opening: Opening, step: usize) -> Option<Self> {
        (step < opening.steps().len()).then_some(Self { opening, step, placed: 0 })
    }

    fn step(self) -> &'static Step {
        &self.opening.steps()[self.step]
    }

    pub(crate) fn seat(self, starter: Seat) -> Seat {
        match self.step().actor {
            Actor::Starter => starter,
            Actor::Opponent => starter.other(),
        }
    }

    pub(crate) fn choices(self) -> &'static [Choice] {
        match self.step().task {
            Task::Place(_) => &[],
            Task::Choose(choices) => choices,
        }
    }

    fn stones_left(self) -> u8 {
        match self.step().task {
            Task::Place(stones) => stones - self.placed,
            Task::Choose(_) => 0,
        }
    }

    pub(crate) fn after_stone(self) -> Option<Self> {
        match self.stones_left() {
            2.. => Some(Self { placed: self.placed + 1, ..self }),
            _ => Self::at(self.opening, self.step + 1),
        }
    }

    pub(crate) fn after_choice(self, choice: Choice) -> Option<Self> {
        Self::at(self.opening, self.step + 1).filter(|_| choice.color().is_none())
    }

    pub(crate) fn prompt(self, starter: Seat) -> Prompt {
        Prompt {
            opening: self.opening,
            step: self.step().name.to_owned(),
            seat: self.seat(starter),
            stones: self.stones_left(),
            choices: self.choices().to_vec(),
        }
    }
}
