//! Work for an engine, as data. It is serialisable so that a runtime can pass it to a worker of
//! the same build; that form is not stable.

use std::{collections::BTreeMap, time::Duration};

use inarow_coach::{
    LessonAnswer, LessonQuestion, Puzzle, Remark, Response, ReviewStep, Reviewer, Script, Warning,
};
use inarow_engine::{
    Analysis, Budget, Candidate, Engine, Level, Limits, Player, Stop, Value,
    five::{self, Proof},
};
use inarow_rules::{Action, Cell, Color, Family, Game, Position};
use serde::{Deserialize, Serialize};

/// A question for an engine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search(pub(crate) Question);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    Move {
        game: Game,
        level: Level,
        seed: u64,
        time: Duration,
    },
    Hint {
        game: Game,
        seed: u64,
        time: Duration,
    },
    /// Whether the computer, holding `color`, takes a draw.
    Draw {
        game: Game,
        color: Color,
        time: Duration,
    },
    Warning(Game),
    Analysis {
        position: Position,
        time: Duration,
    },
    /// An analysis of a game in play, whose best move may be wanted as a hint at any moment.
    Advice {
        position: Position,
        time: Duration,
    },
    /// A win by continuous fours, or with threes too. The answer is a final analysis.
    Sequence {
        position: Position,
        with_threes: bool,
        time: Duration,
    },
    Lesson(LessonQuestion),
    Review(Reviewer),
    Ruling {
        puzzle: Puzzle,
        before: Game,
        cell: Cell,
        script: Option<Script>,
    },
    Solution {
        puzzle: Puzzle,
        game: Game,
    },
}

/// One thing that a [`Search`] found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding(pub(crate) Answer);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Action),
    Hint(Action, Option<Remark>),
    Draw(bool),
    Warning(Option<Warning>),
    Analysis {
        analysis: Analysis,
        is_final: bool,
    },
    Advice {
        analysis: Analysis,
        /// On the best move.
        remark: Option<Remark>,
        is_final: bool,
    },
    Lesson(LessonAnswer),
    /// With the reviewer as that step left it, to go on from after a stop.
    Review(Box<(ReviewStep, Reviewer)>),
    Ruling(Response),
    Solution(Vec<Cell>),
}

impl Search {
    /// Answers the question, passing on each finding as it is made. It returns soon after `stop`
    /// is raised.
    pub fn run(self, engine: &mut Engine, stop: &Stop, report: &mut dyn FnMut(Finding)) {
        let limits = |time| Limits { budget: Budget::Time(time), stop: stop.clone() };
        let mut report = |answer| report(Finding(answer));
        match self.0 {
            _ if stop.is_raised() => {}
            Question::Move { game, level, seed, time } => {
                let action = engine.choose(&game, level, seed, &limits(time));
                action.map(Answer::Move).into_iter().for_each(report);
            }
            Question::Hint { game, seed, time } => {
                let action = engine.choose(&game, Level::MAX, seed, &limits(time));
                let remark = action.and_then(|action| Remark::on_action(&game, action, stop));
                let value = action.and_then(|action| solved_value(engine, &game, action, stop));
                let remark = remark.map(|it| value.map_or(it, |value| it.knowing(value)));
                action.map(|action| Answer::Hint(action, remark)).into_iter().for_each(report);
            }
            Question::Draw { game, color, time } => {
                report(Answer::Draw(engine.accepts_draw(&game, color, &limits(time))));
            }
            Question::Warning(game) => {
                Warning::of(&game, engine, stop).map(Answer::Warning).into_iter().for_each(report);
            }
            Question::Analysis { position, time } => {
                let analysis = engine.analyse(&position, &limits(time), &mut |analysis| {
                    report(Answer::Analysis { analysis: analysis.clone(), is_final: false });
                });
                report(Answer::Analysis { analysis, is_final: true });
            }
            Question::Advice { position, time } => {
                advise(engine, &position, &limits(time), &mut report);
            }
            Question::Lesson(question) => {
                question.answer(engine, stop).map(Answer::Lesson).into_iter().for_each(report);
            }
            Question::Sequence { position, with_threes, time } => {
                let analysis = sequence(&position, with_threes, &limits(time));
                report(Answer::Analysis { analysis, is_final: true });
            }
            Question::Review(mut reviewer) => {
                while let Ok(step) = reviewer.step(engine, stop) {
                    let is_done = matches!(step, ReviewStep::Done(_));
                    report(Answer::Review(Box::new((step, reviewer.clone()))));
                    if is_done {
                        break;
                    }
                }
            }
            Question::Ruling { puzzle, before, cell, script } => {
                puzzle
                    .respond(&before, cell, script.as_ref(), engine, stop)
                    .map(Answer::Ruling)
                    .into_iter()
                    .for_each(report);
            }
            Question::Solution { puzzle, game } => {
                report(Answer::Solution(puzzle.solution(&game, engine, stop).unwrap_or_default()));
            }
        }
    }
}

/// What `action` is worth in four in a row, where a moment is mostly enough to prove it.
fn solved_value(engine: &mut Engine, game: &Game, action: Action, stop: &Stop) -> Option<Value> {
    const MOMENT: Duration = Duration::from_millis(100);
    let cell = action.cell().filter(|_| game.variant().rules().family() == Family::Four)?;
    let limits = Limits { budget: Budget::Time(MOMENT), stop: stop.clone() };
    let analysis = engine.analyse(game.position(), &limits, &mut |_| {});
    analysis.candidates.into_iter().find(|it| it.cell == cell).map(|it| it.value)
}

fn advise(
    engine: &mut Engine,
    position: &Position,
    limits: &Limits,
    report: &mut dyn FnMut(Answer),
) {
    let mut remarks = BTreeMap::new();
    let mut advice = |analysis: Analysis, is_final| {
        let remark = analysis.candidates.first().and_then(|&Candidate { cell, value, .. }| {
            let remark = || Remark::on_hint(position, cell, &limits.stop);
            remarks.entry(cell).or_insert_with(remark).map(|it| it.knowing(value))
        });
        report(Answer::Advice { analysis, remark, is_final });
    };
    let last = engine.analyse(position, limits, &mut |analysis| advice(analysis.clone(), false));
    advice(last, true);
}

fn sequence(position: &Position, with_threes: bool, limits: &Limits) -> Analysis {
    let find = if with_threes { five::win_by_threats } else { five::win_by_fours };
    match find(position, limits) {
        Proof::Proved { moves, line } => {
            let win = Candidate { cell: line[0], value: Value::Win { moves }, line };
            Analysis { candidates: vec![win], complete: true }
        }
        proof => Analysis { candidates: Vec::new(), complete: proof == Proof::Disproved },
    }
}
