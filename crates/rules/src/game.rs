use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Cell, Choice, Color, MoveError, Opening, Outcome, Position, Prompt, Seat, SetupError, Status,
    Stone, Swap2Step, Variant, opening::Progress,
};

/// The largest board has 400 cells; the rest is room for passes.
pub const MAX_ACTIONS: usize = 1000;

/// Serialises as a bare string: a cell, `pass` or a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Pass,
    #[serde(untagged)]
    Choose(Choice),
    #[serde(untagged)]
    Place(Cell),
}

impl Action {
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Pass | Self::Choose(_) => None,
        }
    }
}

/// An action, and who took it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Ply {
    pub action: Action,
    /// The colour that was to move.
    pub color: Color,
    pub seat: Seat,
}

/// Everything about a game that is settled before its first action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub variant: Variant,
    pub opening: Opening,
    /// The seat that holds the first colour, or that takes an opening's first step.
    pub starter: Seat,
    pub setup: Vec<Stone>,
    /// The colour to move once the setup stones are placed.
    pub turn: Color,
}

impl Start {
    pub fn new(variant: Variant) -> Self {
        let (opening, starter, turn) = Default::default();
        Self { variant, opening, starter, setup: Vec::new(), turn }
    }
}

/// One line of play: a start and the legal actions taken since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    actions: Vec<Action>,
    position: Position,
    /// Who took each action.
    actors: Vec<(Color, Seat)>,
    opening: Option<Progress>,
    first_seat: Seat,
    declared: Option<Outcome>,
}

impl Game {
    pub fn new(variant: Variant) -> Self {
        Self::begin(Start::new(variant), Position::new(variant))
    }

    pub fn from_start(start: Start) -> Result<Self, SetupError> {
        let suits_opening = start.variant.rules().descriptor().openings.contains(&start.opening)
            && start.setup.is_empty()
            && start.turn == Color::First;
        match start.opening {
            Opening::Swap2 if !suits_opening => return Err(SetupError::Swap2Unavailable),
            Opening::Free | Opening::Swap2 => {}
        }
        let position = Position::from_stones(start.variant, &start.setup, start.turn)?;
        Ok(Self::begin(start, position))
    }

    fn begin(start: Start, position: Position) -> Self {
        let (opening, first_seat) = (Progress::begin(start.opening), start.starter);
        let (actions, actors, declared) = Default::default();
        Self { start, actions, position, actors, opening, first_seat, declared }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn variant(&self) -> Variant {
        self.start.variant
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn plies(&self) -> impl DoubleEndedIterator<Item = Ply> + ExactSizeIterator + '_ {
        let taken = self.actions.iter().zip(&self.actors);
        taken.map(|(&action, &(color, seat))| Ply { action, color, seat })
    }

    /// The cells played, in order, without passes and choices.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + '_ {
        self.actions.iter().filter_map(|action| action.cell())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or(self.declared)
    }

    pub fn status(&self) -> Status {
        self.outcome().into()
    }

    /// What the opening asks for, until it or the game is over.
    pub fn prompt(&self) -> Option<Prompt> {
        let progress = self.opening.filter(|_| self.outcome().is_none())?;
        Some(progress.prompt(self.start.starter))
    }

    /// The step that Swap2 has reached, until the colours are settled.
    #[deprecated(note = "`prompt` serves every opening")]
    pub fn swap2_step(&self) -> Option<Swap2Step> {
        self.opening.and_then(Swap2Step::of)
    }

    pub(crate) fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    /// Who holds `color`. Until an opening settles it, the starter counts as holding the first.
    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::First { self.first_seat } else { self.first_seat.other() }
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.first_seat { Color::First } else { Color::Second }
    }

    /// Who must act next; nobody once the game is over.
    pub fn seat_to_act(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| match self.opening {
            Some(progress) => progress.seat(self.start.starter),
            None => self.seat_of(self.position.turn()),
        })
    }

    /// Whether every free point is forbidden to Black, who can only pass.
    pub fn must_pass(&self) -> bool {
        self.outcome().is_none() && self.position.legal().next().is_none()
    }

    /// Takes a player's action. A forbidden point is refused, and so is a pass that is not forced.
    pub fn play(&mut self, action: Action) -> Result<(), MoveError> {
        if action == Action::Pass && self.outcome().is_none() && !self.must_pass() {
            return Err(MoveError::CannotPass);
        }
        self.apply(action, Position::play)
    }

    /// Takes an action from a record: any pass stands, and a forbidden point is played and loses.
    pub fn replay(&mut self, action: Action) -> Result<(), MoveError> {
        self.apply(action, Position::play_or_lose)
    }

    /// Ends the game off the board: by resignation, time, agreement or abandonment.
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        self.declared = Some(outcome);
        Ok(())
    }

    /// The game as it stood after its first `count` actions, with no declared ending.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = Self::from_start(self.start.clone()).expect("the start was checked");
        for &action in self.actions.iter().take(count) {
            game.replay(action).expect("the action was legal before");
        }
        game
    }

    fn apply(
        &mut self,
        action: Action,
        place: fn(&mut Position, Cell) -> Result<(), MoveError>,
    ) -> Result<(), MoveError> {
        let Some(actor) = self.seat_to_act() else { return Err(MoveError::GameOver) };
        if self.actions.len() >= MAX_ACTIONS {
            return Err(MoveError::TooManyMoves);
        }
        let choices = self.opening.map_or(&[][..], Progress::choices);
        let color = self.position.turn();
        match action {
            Action::Choose(choice) if choices.contains(&choice) => self.choose(actor, choice),
            Action::Choose(_) => return Err(MoveError::ChoiceUnavailable),
            _ if !choices.is_empty() => return Err(MoveError::ChoiceExpected),
            Action::Pass if self.opening.is_some() => return Err(MoveError::CannotPass),
            Action::Pass => self.position.pass()?,
            Action::Place(cell) => {
                place(&mut self.position, cell)?;
                self.opening = self.opening.and_then(Progress::after_stone);
            }
        }
        self.actions.push(action);
        self.actors.push((color, actor));
        Ok(())
    }

    fn choose(&mut self, chooser: Seat, choice: Choice) {
        if let Some(color) = choice.color() {
            self.first_seat = if color == Color::First { chooser } else { chooser.other() };
        }
        self.opening = self.opening.and_then(|progress| progress.after_choice(choice));
    }
}
