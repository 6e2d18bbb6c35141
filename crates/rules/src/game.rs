use serde::{Deserialize, Serialize};

use crate::{
    Action, Cell, Choice, Color, Ending, MAX_ACTIONS, MoveError, Opening, Outcome, Passes, Ply,
    Position, Prompt, Seat, SetupError, Status, Stone, Swap2Step, Task, Variant, opening::Progress,
};

/// How many stones must lie before a player may pass at will: after a free opening, and any other.
const STONES_BEFORE_PASS: (usize, usize) = (3, 6);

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
            Opening::Free => {}
            _ if suits_opening => {}
            Opening::Swap2 => return Err(SetupError::Swap2Unavailable),
            opening => return Err(SetupError::OpeningUnavailable { opening }),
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
        Some(self.opening.as_ref()?.prompt(self.variant(), self.seat_to_act()?))
    }

    /// The step that Swap2 has reached, until the colours are settled.
    #[deprecated(note = "`prompt` serves every opening")]
    pub fn swap2_step(&self) -> Option<Swap2Step> {
        self.opening.as_ref().and_then(Progress::swap2_step)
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
        self.outcome().is_none().then(|| match &self.opening {
            Some(progress) => progress.seat(self.start.starter, self.first_seat),
            None => self.seat_of(self.position.turn()),
        })
    }

    /// Whether every free point is forbidden to Black, who can only pass.
    pub fn must_pass(&self) -> bool {
        self.outcome().is_none() && self.position.legal().next().is_none()
    }

    /// Whether the player to act may pass, by choice or for want of a move.
    pub fn can_pass(&self) -> bool {
        let (free, other) = STONES_BEFORE_PASS;
        let least = if self.start.opening == Opening::Free { free } else { other };
        let is_at_will = self.passes() == Passes::AtWill && self.position.stone_count() >= least;
        self.outcome().is_none() && (is_at_will || self.must_pass())
    }

    fn passes(&self) -> Passes {
        self.variant().rules().descriptor().passes
    }

    /// The legal action that pointing at `cell` means: a stone, which falls if there is gravity, or
    /// an offer while fifth moves are being offered.
    pub fn action_at(&self, cell: Cell) -> Result<Action, MoveError> {
        if let Some(refusal) = self.refusal_of_every_cell() {
            return Err(refusal);
        }
        let cell = self.position.aim(cell)?;
        self.position.check(cell)?;
        let Some(progress) = &self.opening else { return Ok(Action::Place(cell)) };
        progress.check(self.position.board(), cell)?;
        Ok(match progress.task() {
            Task::Offer => Action::Choose(Choice::Offer(cell)),
            _ => Action::Place(cell),
        })
    }

    pub(crate) fn refusal_of_every_cell(&self) -> Option<MoveError> {
        match self.outcome() {
            Some(_) => Some(MoveError::GameOver),
            None => self.opening.as_ref()?.awaited_choice(),
        }
    }

    /// Every action that [`Game::play`] takes now: cells or choices, and then a pass.
    pub fn legal_actions(&self) -> Vec<Action> {
        let choices = self.prompt().into_iter().flat_map(|prompt| prompt.choices);
        let cells = self.position.legal().filter_map(|cell| self.action_at(cell).ok());
        let pass = self.can_pass().then_some(Action::Pass);
        cells.chain(choices.map(Action::Choose)).chain(pass).collect()
    }

    /// Takes a player's action. A forbidden point is refused, and so is a pass that the rules do
    /// not allow. Where players pass at will, the second pass in a row draws.
    pub fn play(&mut self, action: Action) -> Result<(), MoveError> {
        if action == Action::Pass && self.outcome().is_none() && !self.can_pass() {
            return Err(MoveError::CannotPass);
        }
        self.apply(action, Position::play)?;
        self.settle_passes();
        Ok(())
    }

    /// Draws a game that is not over and ends in two passes, where players pass at will.
    /// [`Game::replay`] leaves this to its caller, since a record may play on.
    pub fn settle_passes(&mut self) {
        let both_passed = self.actions.ends_with(&[Action::Pass; 2]);
        if both_passed && self.passes() == Passes::AtWill && self.outcome().is_none() {
            self.declared = Some(Outcome::draw(Ending::Passes));
        }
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
        let color = self.position.turn();
        self.check_opening(action)?;
        match action {
            Action::Choose(choice) => match choice.color() {
                Some(Color::First) => self.first_seat = actor,
                Some(Color::Second) => self.first_seat = actor.other(),
                None => {}
            },
            Action::Pass => self.position.pass()?,
            Action::Place(cell) => place(&mut self.position, cell)?,
        }
        self.opening = self.opening.take().and_then(|progress| progress.after(action));
        self.actions.push(action);
        self.actors.push((color, actor));
        Ok(())
    }

    fn check_opening(&self, action: Action) -> Result<(), MoveError> {
        let Some(progress) = &self.opening else {
            return if action.is_choice() { Err(MoveError::ChoiceUnavailable) } else { Ok(()) };
        };
        progress.admits(action)?;
        match action {
            Action::Place(cell) | Action::Choose(Choice::Offer(cell)) => {
                self.action_at(cell).map(drop)
            }
            Action::Choose(_) | Action::Pass => Ok(()),
        }
    }
}
