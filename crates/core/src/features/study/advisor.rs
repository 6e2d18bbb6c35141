//! The engine beside the study board.

use std::time::Duration;

use inarow_engine::{Analysis, Candidate, Value};
use inarow_rules::{Family, Position, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    context::Context,
    search::{Answer, Finding, Question},
    search_handle::SearchHandle,
    ticket::Ticket,
};

const ANALYSIS_TIME: Duration = Duration::from_secs(60);
const SEQUENCE_TIME: Duration = Duration::from_secs(20);

/// What the engine looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EngineMode {
    #[default]
    Off,
    Best,
    /// A win by continuous fours.
    Vcf,
    /// A win by continuous threats.
    Vct,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct EngineView {
    analysis: Analysis,
    /// Whether the search has ended.
    done: bool,
}

#[derive(Default)]
pub(super) struct Advisor {
    chosen: EngineMode,
    /// What is being asked. `serial` rises with each new question, and names it to the search.
    asked: Option<(Position, EngineMode)>,
    serial: u64,
    found: EngineView,
    search: SearchHandle<u64>,
}

impl Advisor {
    pub(super) fn choose(&mut self, mode: EngineMode) {
        self.chosen = mode;
    }

    /// Four in a row has no sequences of its own, so its engine gives the best moves instead.
    pub(super) fn mode(&self, variant: Variant) -> EngineMode {
        match (variant.rules().family(), self.chosen) {
            (Family::Four, EngineMode::Vcf | EngineMode::Vct) => EngineMode::Best,
            (_, chosen) => chosen,
        }
    }

    pub(super) fn view(&self) -> Option<EngineView> {
        (self.asked.is_some() && self.chosen != EngineMode::Off).then(|| self.found.clone())
    }

    /// The moves whose exact value is known, on the one board that is solved.
    pub(super) fn exact(&self) -> Vec<Candidate> {
        let EngineView { analysis, done } = &self.found;
        let is_solved = self.asked.as_ref().is_some_and(|(it, _)| it.variant() == Variant::FOUR);
        let is_exact = |it: &&Candidate| {
            is_solved && (analysis.complete || !done) && !matches!(it.value, Value::Estimate { .. })
        };
        analysis.candidates.iter().filter(is_exact).cloned().collect()
    }

    pub(super) fn offer(&mut self, ticket: Ticket, finding: &mut Option<Finding>) {
        self.search.offer(ticket, finding);
    }

    /// Takes in what was found, and searches `position`, if advice may be given on any.
    pub(super) fn direct(&mut self, cx: &mut Context, position: Option<&Position>, explores: bool) {
        let wanted =
            position.filter(|position| position.outcome().is_none()).and_then(|position| {
                let mode = match self.mode(position.variant()) {
                    EngineMode::Off if explores && position.variant() == Variant::FOUR => {
                        EngineMode::Best
                    }
                    mode => mode,
                };
                (mode != EngineMode::Off).then(|| (position.clone(), mode))
            });
        if wanted != self.asked {
            (self.asked, self.found) = (wanted, EngineView::default());
            self.serial += 1;
        }
        while let Some((serial, answer)) = self.search.next(cx) {
            if let (Answer::Analysis { analysis, is_final }, true) = (answer, serial == self.serial)
            {
                self.found = EngineView { analysis, done: is_final };
            }
        }
        let unanswered = self.asked.as_ref().filter(|_| !self.found.done);
        let task = self.search.switch(cx, unanswered.map(|_| self.serial));
        if let Some((serial, (position, mode))) = task.zip(unanswered) {
            let (position, with_threes) = (position.clone(), *mode == EngineMode::Vct);
            let question = match mode {
                EngineMode::Best => Question::Analysis { position, time: ANALYSIS_TIME },
                _ => Question::Sequence { position, with_threes, time: SEQUENCE_TIME },
            };
            self.search.start(cx, serial, question, 0);
        }
    }
}
