use inarow_records::GameId;
use inarow_rules::Cell;
use serde::Deserialize;
use ts_rs::TS;

use super::{Focus, drill::Pile, study::LineKind};
use crate::{AppError, error::Result, state::State};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args")]
pub(crate) enum CoachCommand {
    #[serde(rename = "coach_focus")]
    Focus { focus: Option<Focus> },
    #[serde(rename = "coach_review")]
    Review { id: GameId },
    /// Shows the game after `to` actions.
    #[serde(rename = "coach_go")]
    Go { to: usize },
    #[serde(rename = "coach_step")]
    Step { forward: bool },
    #[serde(rename = "coach_line")]
    Line { kind: LineKind },
    #[serde(rename = "coach_try")]
    Try { cell: Cell },
    #[serde(rename = "coach_play_on")]
    PlayOn {},
    #[serde(rename = "coach_retry")]
    Retry {},
    /// Without `index`, the next puzzle that is unsolved or due.
    #[serde(rename = "coach_practise")]
    Practise { pile: Pile, index: Option<usize> },
    #[serde(rename = "coach_answer")]
    Answer { cell: Cell },
    #[serde(rename = "coach_again")]
    Again {},
    #[serde(rename = "coach_solution")]
    Solution {},
    #[serde(rename = "coach_dismiss_banner")]
    DismissBanner {},
}

impl CoachCommand {
    pub(crate) fn run(self, state: &mut State) -> Result {
        if !matches!(self, Self::Focus { .. } | Self::DismissBanner {}) {
            state.check_advice_allowed()?;
        }
        let coach = &mut state.coach;
        let study = coach.study.as_mut().ok_or(AppError::NoGame);
        let drill = coach.drill.as_mut().ok_or(AppError::NoPuzzle);
        match self {
            Self::Focus { focus } => coach.focus = focus,
            Self::Go { to } => study?.go(to),
            Self::Step { forward } => study?.step(forward),
            Self::Line { kind } => study?.show_line(kind)?,
            Self::Try { cell } => study?.try_move(cell)?,
            Self::Answer { cell } => drill?.answer(cell)?,
            Self::Again {} => drill?.start_again(),
            Self::Solution {} => drill?.give_up(),
            Self::Review { id } => state.open_review(id)?,
            Self::PlayOn {} => state.play_on()?,
            Self::Retry {} => state.retry_mistake()?,
            Self::Practise { pile, index } => state.practise(pile, index)?,
            Self::DismissBanner {} => state.dismiss_banner(),
        }
        state.coach.commands += 1;
        Ok(())
    }
}
