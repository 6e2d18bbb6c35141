use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Color, Forbidden, Game, Position, Status, Stone, Variant};

/// All that is needed to draw a board and take input on it, without knowing a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    pub variant: Variant,
    pub gravity: bool,
    pub stones: Vec<Stone>,
    pub legal: Vec<Cell>,
    /// Black's forbidden points, whoever is to move.
    pub forbidden: Vec<Forbidden>,
    pub last: Option<Cell>,
    /// Each winning line from end to end.
    pub winning_lines: Vec<Vec<Cell>>,
    /// Lines that are too long to win.
    pub overlines: Vec<Vec<Cell>>,
    pub turn: Color,
    pub status: Status,
}

impl Position {
    pub fn view(&self, last: Option<Cell>) -> BoardView {
        let rules = self.variant().rules();
        let (mut winning_lines, mut overlines) = (Vec::new(), Vec::new());
        for (color, run) in self.board().long_runs() {
            if rules.wins(color, run.len()) { &mut winning_lines } else { &mut overlines }
                .push(run);
        }
        BoardView {
            variant: self.variant(),
            gravity: rules.has_gravity(),
            stones: self.board().stones().map(|(cell, color)| Stone { cell, color }).collect(),
            legal: self.legal().collect(),
            forbidden: self.forbidden(),
            last,
            winning_lines,
            overlines,
            turn: self.turn(),
            status: self.status(),
        }
    }
}

impl Game {
    pub fn view(&self) -> BoardView {
        let mut view = self.position().view(self.cells().next_back());
        view.status = self.status();
        if self.outcome().is_some() {
            view.forbidden.clear();
        }
        if self.outcome().is_some() || self.swap2_step().is_some_and(|s| !s.choices().is_empty()) {
            view.legal.clear();
        }
        view
    }
}
