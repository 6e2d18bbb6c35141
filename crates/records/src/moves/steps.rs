//! From the words of a move string to a game.

use inarow_rules::{Action, Choice, Ending, Game, MoveError, Opening, Seat};

use crate::{ReadError, claim, draft::Draft};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Step {
    /// As written: from 1.
    Column(u8),
    Action(Action),
    /// PlayOK's `--`: a player's slot in which Swap2 left nothing to do.
    Idle,
}

#[derive(Default)]
pub(crate) struct Steps {
    pub(super) steps: Vec<Step>,
    /// The winning seat, if any, and the words that said so.
    pub(super) result: Option<(Option<Seat>, &'static str)>,
    /// Whether the columns were written as letters.
    pub(super) are_letters: bool,
}

impl Steps {
    /// The moves, if every one is a cell.
    pub(super) fn only_cells(&self) -> Option<Vec<Action>> {
        let cell = |step: &Step| match *step {
            Step::Action(action @ Action::Place(_)) => Some(action),
            _ => None,
        };
        self.steps.iter().map(cell).collect()
    }

    pub(crate) fn replay(&self, draft: &mut Draft) -> Result<Game, ReadError> {
        let mut steps: Vec<_> =
            self.steps.iter().copied().filter(|&step| step != Step::Idle).collect();
        if let Some(stones) =
            steps.iter().position(|step| matches!(step, Step::Action(Action::Choose(_))))
        {
            draft.start.opening = Opening::Swap2;
            // Adding two stones has no word of its own.
            if stones == 5 {
                steps.insert(3, Step::Action(Action::Choose(Choice::AddTwo)));
            }
        } else if let Some(index) = self.steps.iter().position(|&step| step == Step::Idle)
            && self.steps[index..].iter().any(|&step| step != Step::Idle)
        {
            return Err(ReadError::BadPoint { number: index + 1, text: "--".to_owned() });
        }
        let start = draft.start.clone();
        let mut game = Game::from_start(start).map_err(|cause| ReadError::BadSetup { cause })?;
        for (number, step) in (1..).zip(steps) {
            let action = match step {
                Step::Action(action) => Ok(action),
                Step::Column(0) | Step::Idle => Err(MoveError::NoSuchColumn { column: 0 }),
                Step::Column(column) => game.position().landing(column - 1).map(Action::Place),
            };
            action
                .and_then(|action| game.replay(action))
                .map_err(|cause| ReadError::IllegalMove { number, cause })?;
        }
        if let Some((seat, written)) = self.result {
            let winner = seat.map(|seat| game.color_of(seat));
            draft.notes.extend(claim::settle(&mut game, winner, Ending::Resignation, written));
        }
        Ok(game)
    }
}
