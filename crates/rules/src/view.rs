//! What a UI is told of a game, so that it needs no rule of its own.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Cell, Choice, Color, Family, Forbidden, Game, MoveError, Opening, OpeningName, Outcome, Ply,
    Position, Prompt, Seat, Status, Stone, Swap2Step, Variant,
};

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
        for (color, direction, run) in self.board().long_runs() {
            if !rules.wins(color, run.len()) {
                overlines.push(run);
            } else if !self.board().is_blocked(run[0], direction, color) {
                winning_lines.push(run);
            }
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
        if self.outcome().is_some() || self.prompt().is_some() {
            view.legal.retain(|&cell| self.action_at(cell).is_ok());
        }
        view
    }
}

/// A game as it stands. The app's snapshot and the wire both carry it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameView {
    pub family: Family,
    pub board: BoardView,
    pub opening: Opening,
    /// The seat that holds the first colour, for now.
    pub first: Seat,
    /// Nobody once the game is over.
    pub to_act: Option<Seat>,
    pub prompt: Option<Prompt>,
    /// Those of the prompt.
    pub choices: Vec<Choice>,
    pub must_pass: bool,
    /// Whether the player to act may pass, by choice or for want of a move.
    #[serde(default)]
    pub can_pass: bool,
    #[serde(default)]
    pub opening_name: Option<OpeningName>,
    /// Fives that do not win, since they are blocked at both ends.
    #[serde(default)]
    pub blocked_lines: Vec<Vec<Cell>>,
    pub moves: Vec<Ply>,
    pub outcome: Option<Outcome>,
    /// Why picking a cell plays nothing.
    pub refusals: Refusals,
    /// Deprecated: the same as `first`.
    first_seat: Seat,
    /// Deprecated: `prompt` serves every opening.
    swap2: Option<Swap2Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Refusals {
    /// What holds for every cell.
    pub everywhere: Option<MoveError>,
    /// Otherwise, each cell that plays nothing. With gravity, those are the cells of full columns.
    pub cells: Vec<(Cell, MoveError)>,
}

impl Refusals {
    fn of(game: &Game) -> Self {
        let everywhere = game.refusal_of_every_cell();
        let refusal = |cell| Some((cell, game.action_at(cell).err()?));
        let cells = game.variant().cells().filter(|_| everywhere.is_none()).filter_map(refusal);
        Self { cells: cells.collect(), everywhere }
    }
}

impl From<&Game> for GameView {
    fn from(game: &Game) -> Self {
        let (prompt, first) = (game.prompt(), game.seat_of(Color::First));
        let choices = prompt.as_ref().map_or(Vec::new(), |prompt| prompt.choices.clone());
        #[expect(deprecated, reason = "programs written for the first release read this key")]
        let swap2 = game.swap2_step().filter(|_| prompt.is_some());
        Self {
            family: game.variant().rules().family(),
            board: game.view(),
            opening: game.start().opening,
            first,
            to_act: game.seat_to_act(),
            prompt,
            must_pass: game.must_pass(),
            can_pass: game.can_pass(),
            opening_name: game.opening_name(),
            blocked_lines: game.position().board().blocked_lines(),
            moves: game.plies().collect(),
            outcome: game.outcome(),
            refusals: Refusals::of(game),
            choices,
            first_seat: first,
            swap2,
        }
    }
}
