//! The computer's moves, answers to draws, hints and analysis: which search the game calls for,
//! and what it found.

use std::time::Duration;

use inarow_coach::Remark;
use inarow_engine::{Analysis, Level};
use inarow_rules::{Action, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{history, pace, table::Table, teacher::Pause};
use crate::{
    context::Context,
    notice::News,
    search::{Answer, Finding, Question},
    search_handle::SearchHandle,
    ticket::Ticket,
};

/// Analysis of one position rests after this long, to spare the battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(60);
const HINT_TIME: Duration = Duration::from_millis(700);
const DRAW_TIME: Duration = Duration::from_millis(500);
/// The budget that the levels below the highest take their share of.
const MOVE_TIME: Duration = Duration::from_secs(1);

/// How much of the player's attention the board has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Attention {
    /// The window is hidden or shows another screen: nothing is searched.
    Away,
    /// The window is behind another: the computer moves, but analysis waits.
    Glancing,
    #[default]
    Watching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    Move(Level),
    /// Weighs a draw for the computer in that seat.
    Draw(Seat),
    Hint,
    Analyse,
}

#[derive(Clone, Copy)]
pub(super) enum Decision {
    Act(Action),
    AcceptDraw,
}

#[derive(Clone, Copy, PartialEq)]
enum DrawOffer {
    /// To the computer in that seat.
    Open(Seat),
    Declined,
}

#[derive(Default)]
pub(super) struct Computer {
    pub(super) attention: Attention,
    pub(super) analysing: bool,
    /// The task under way, and the revision of the table that it is for.
    search: SearchHandle<(Task, u64)>,
    known: Known,
}

/// What is known or asked about one revision of the table.
#[derive(Default)]
struct Known {
    revision: u64,
    draw: Option<DrawOffer>,
    hint_asked: bool,
    hint: Option<(Action, Option<Remark>)>,
    analysis: Analysis,
    /// On the best move of `analysis`.
    remark: Option<Remark>,
    analysed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Advice {
    hint: Option<Action>,
    hint_reason: Option<Remark>,
    seeking_hint: bool,
    /// Present while analysis is switched on.
    analysis: Option<Analysis>,
    seeking_analysis: bool,
    /// Present while a teaching game is stopped.
    pause: Option<Pause>,
}

impl Computer {
    pub(super) fn advice(&self, pause: Option<Pause>) -> Advice {
        let task = self.search.task().map(|(task, _)| task);
        Advice {
            hint: self.known.hint.map(|(action, _)| action),
            hint_reason: self.known.hint.and_then(|(_, remark)| remark),
            seeking_hint: task == Some(Task::Hint),
            analysis: self.analysing.then(|| self.known.analysis.clone()),
            seeking_analysis: task == Some(Task::Analyse),
            pause,
        }
    }

    pub(super) fn shows_analysis(&self) -> bool {
        self.analysing && !self.known.analysis.candidates.is_empty()
    }

    /// Says whether it is the first time for this position.
    pub(super) fn ask_for_hint(&mut self) -> bool {
        !std::mem::replace(&mut self.known.hint_asked, true)
    }

    /// A position is weighed once, so that asking again costs the computer none of its time.
    pub(super) fn offer_draw(&mut self, cx: &mut Context, seat: Seat) {
        if *self.known.draw.get_or_insert(DrawOffer::Open(seat)) == DrawOffer::Declined {
            cx.notices.post(News::DrawDeclined);
        }
    }

    pub(super) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.search.offer(ticket, finding);
    }

    /// Takes in what the search has found, and gives the computer's decision once that is due.
    pub(super) fn listen(&mut self, cx: &mut Context) -> Option<Decision> {
        while let Some(((task, _), answer)) = self.search.next(cx) {
            match (task, answer) {
                (Task::Move(_), Answer::Move(action)) => return Some(Decision::Act(action)),
                (_, Answer::Draw(true)) => return Some(Decision::AcceptDraw),
                (_, Answer::Draw(false)) => {
                    self.known.draw = Some(DrawOffer::Declined);
                    cx.notices.post(News::DrawDeclined);
                }
                (_, Answer::Hint(action, remark)) => self.known.hint = Some((action, remark)),
                (_, Answer::Advice { analysis, remark, is_final }) => {
                    self.known.remark = remark;
                    (self.known.analysis, self.known.analysed) = (analysis, is_final);
                }
                _ => {}
            }
        }
        None
    }

    /// Has `listen` give that decision again.
    pub(super) fn postpone(&mut self, decision: Decision) {
        self.search.put_back(match decision {
            Decision::Act(action) => Answer::Move(action),
            Decision::AcceptDraw => Answer::Draw(true),
        });
    }

    /// Starts the search that the table calls for, and stops any other. `think_time` is what the
    /// highest level may spend, or `None` while nothing may run. Unless the coach has left the
    /// game `free`, only a draw is weighed.
    pub(super) fn direct(
        &mut self,
        cx: &mut Context,
        table: &Table,
        think_time: Option<Duration>,
        free: bool,
    ) {
        let revision = table.revision();
        if self.known.revision != revision {
            self.known = Known { revision, ..Known::default() };
        }
        self.hint_from_analysis(table);
        let wanted = think_time.and_then(|_| self.wanted(table));
        let wanted = wanted.filter(|task| free || matches!(task, Task::Draw(_)));
        let wanted = wanted.map(|task| (task, revision));
        let (Some(next), Ok(entry), Some(think_time)) =
            (self.search.switch(cx, wanted), table.current(), think_time)
        else {
            return;
        };
        let seed = cx.new_seed();
        let allowance = pace::allowance(entry);
        let pause = Duration::from_millis(cx.pause).min(allowance).as_millis() as u64;
        let choose = |level, time| Question::Move {
            game: entry.game().clone(),
            level,
            seed,
            time: allowance.min(time),
        };
        let (question, delay) = match next.0 {
            Task::Move(Level::MAX) => (choose(Level::MAX, think_time), pause),
            Task::Move(level) => (choose(level, MOVE_TIME), pause),
            Task::Draw(seat) => {
                let (game, time) = (entry.game().clone(), allowance.min(DRAW_TIME));
                (Question::Draw { color: game.color_of(seat), game, time }, 0)
            }
            Task::Hint => (Question::Hint { game: entry.game().clone(), seed, time: HINT_TIME }, 0),
            Task::Analyse => {
                let position = entry.game().position().clone();
                (Question::Advice { position, time: ANALYSIS_TIME }, 0)
            }
        };
        self.search.start(cx, next, question, delay);
    }

    /// Keeps a hint on the best move of an analysis that is shown or finished. An analysis knows
    /// nothing of an opening rule, so a hint under one is searched for.
    fn hint_from_analysis(&mut self, table: &Table) {
        let Known { hint_asked, analysed, remark, .. } = self.known;
        if hint_asked
            && (self.analysing || analysed)
            && let Some(best) = self.known.analysis.candidates.first()
            && table.current().is_ok_and(|entry| entry.game().prompt().is_none())
        {
            self.known.hint = Some((Action::Place(best.cell), remark));
        }
    }

    fn wanted(&self, table: &Table) -> Option<Task> {
        let entry = table.current().ok()?;
        if self.attention == Attention::Away || entry.game().outcome().is_some() {
            None
        } else if let Some(DrawOffer::Open(seat)) = self.known.draw {
            Some(Task::Draw(seat))
        } else if let Some(level) = history::level_to_act(entry) {
            Some(Task::Move(level))
        } else if self.known.hint_asked && self.known.hint.is_none() {
            Some(Task::Hint)
        } else {
            let is_watched = self.analysing && self.attention == Attention::Watching;
            (is_watched && !self.known.analysed).then_some(Task::Analyse)
        }
    }
}
