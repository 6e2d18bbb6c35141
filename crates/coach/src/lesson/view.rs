//! What the UI is told of a lesson. It holds no answer before the player has found it.

use inarow_engine::five::Threat;
use inarow_rules::{BoardView, Cell, Color, Position};
use serde::Serialize;
use ts_rs::TS;

use super::{
    LessonAttempt, LessonId,
    attempt::Phase,
    fault::Fault,
    judge,
    script::{Caption, Goal, Kind, Mark},
};
use crate::{line, shapes::threats};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "phase", rename_all = "kebab-case")]
enum LessonState {
    /// `unclear` says that the engine no longer sees a win for the player.
    Open {
        unclear: bool,
    },
    Thinking,
    /// A wrong move has a `fault`, and a wrong choice its `option`. If `stands`, the move is on the
    /// board, and must be taken back.
    Wrong {
        fault: Option<Fault>,
        option: Option<usize>,
        stands: bool,
    },
    Solved,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LessonView {
    id: LessonId,
    /// The place of this step among `steps`.
    step: usize,
    steps: Vec<Kind>,
    /// What is left of the step's goal.
    goal: Option<Goal>,
    /// The player's colour.
    color: Color,
    state: LessonState,
    /// The id of the lesson's own sentence for this moment, if it has one.
    message: Option<String>,
    board: BoardView,
    /// The moves on the board since the step began.
    moves: Vec<Cell>,
    marks: Vec<Mark>,
    threats: Vec<Threat>,
    /// Moves to draw with numbers, starting with the side to move on `board`.
    line: Vec<Cell>,
    hint: Option<Cell>,
    options: Vec<String>,
    /// How many cells have been found and how many there are, in a step that wants them all.
    found: Option<(usize, usize)>,
}

impl LessonAttempt {
    pub fn view(&self) -> LessonView {
        let step = self.step();
        let moves: Vec<_> = self.played.iter().copied().chain(self.drawn_move()).collect();
        let position = line::follow(&step.start, &moves).expect("these moves are legal");
        let caption = self.caption();
        let key = match self.phase {
            Phase::Wrong(..) => self.remark(),
            // A remark that is the solution itself is kept back, and the question is put again.
            Phase::Mistaken(_) => {
                self.remark().filter(|&key| key != step.after.key).or(Some(step.before.key))
            }
            _ => caption.map(|caption| caption.key),
        };
        let mut marks = caption.map_or(Vec::new(), |caption| caption.marks.clone());
        marks.extend(self.found.iter().map(|&cell| Mark::Good { cell }));
        let mut line = caption.map_or(Vec::new(), |caption| caption.line.clone());
        if let Phase::Wrong(cell, (_, refutation)) = &self.phase {
            marks.push(Mark::Bad { cell: *cell });
            line.clone_from(refutation);
        }
        // In the midst of a line, the threats show what the last two moves did.
        let shows_threats =
            caption.map_or(step.kind == Kind::Try && line.is_empty(), |it| it.threats);
        LessonView {
            id: self.lesson,
            step: self.index,
            steps: self.lesson.steps().iter().map(|step| step.kind).collect(),
            goal: step.goal.map(|goal| judge::goal_after(goal, self.played.len() & !1)),
            color: step.start.turn(),
            state: self.state(),
            message: key.map(|key| format!("lesson-{}-{key}", self.lesson)),
            board: self.board(&position, moves.last().copied().or(step.last)),
            moves,
            marks,
            threats: if shows_threats { threats(&position) } else { Vec::new() },
            line,
            hint: self.hint,
            options: step.options.iter().map(|&option| option.to_owned()).collect(),
            found: (step.kind == Kind::Find).then_some((self.found.len(), step.lines.len())),
        }
    }

    /// The opening caption fits only the position that the step starts with.
    fn caption(&self) -> Option<&'static Caption> {
        let step = self.step();
        match self.phase {
            Phase::Solved if step.kind != Kind::Show => Some(&step.after),
            _ => (self.played.is_empty() && self.drawn_move().is_none()).then_some(&step.before),
        }
    }

    fn state(&self) -> LessonState {
        match self.phase {
            Phase::Open => LessonState::Open { unclear: self.is_unclear },
            Phase::Judging(_) | Phase::SeekingHint => LessonState::Thinking,
            Phase::Wrong(_, (fault, _)) => {
                let stands = self.drawn_move().is_some();
                LessonState::Wrong { fault: Some(fault), option: None, stands }
            }
            Phase::Mistaken(option) => {
                LessonState::Wrong { fault: None, option: Some(option), stands: false }
            }
            Phase::Solved => LessonState::Solved,
        }
    }

    fn board(&self, position: &Position, last: Option<Cell>) -> BoardView {
        let (step, mut board) = (self.step(), position.view(last));
        if step.goal == Some(Goal::Fouls) && !self.is_solved() {
            let hidden = std::mem::take(&mut board.forbidden);
            board.legal.extend(hidden.iter().map(|point| point.cell));
            board.legal.sort();
            board.legal.dedup();
        } else if self.is_solved()
            || self.drawn_move().is_some()
            || step.takes_any_cell()
            || step.kind == Kind::Ask
        {
            board.legal.clear();
        }
        board
    }
}
