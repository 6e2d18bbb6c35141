use std::thread;

use inarow_rules::{Action, Cell, Color, Family, Game, MoveError, Position, Variant};

use crate::{
    Analysis, Candidate, Level, Limits, Player, Resources, draw, five::FivePlayer, four::FourPlayer,
};

/// A player of both games. It keeps the tables of one game at a time, warm from call to call.
///
/// In four in a row on 7x6, level 8 is perfect in every position that a game can reach: it ignores
/// the budget there, and only a stop cuts it short. On the other boards of up to 42 cells it keeps
/// to the budget, and a book covers the slow positions of its own games. An analysis gives every
/// playable column; a proven value is exact, except that an incomplete final answer may overstate
/// how long a win or loss takes.
///
/// In five in a row, a search on one thread with a node budget depends on nothing but its
/// arguments.
pub struct Engine {
    resources: Resources,
    four: Option<FourPlayer>,
    five: Option<FivePlayer>,
    caro_overlines_win: bool,
}

impl Engine {
    /// It starts no more threads than the machine can run at once: the others would only keep the
    /// one that watches the clock waiting. A table that cannot be allocated is made smaller.
    pub fn new(mut resources: Resources) -> Self {
        if resources.threads > 1 {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            resources.threads = resources.threads.min(cores);
        }
        Self { resources, four: None, five: None, caro_overlines_win: false }
    }

    /// Has it play Caro as Gomocup's rule 8 does, where six or more in a row win too. The caller
    /// must end a game at such a line, since the rules do not.
    #[must_use]
    pub fn with_caro_overlines(self) -> Self {
        Self { five: None, caro_overlines_win: true, ..self }
    }

    /// The value of playing `cell`. In five in a row the whole budget is spent on that one move.
    pub fn analyse_move(
        &mut self,
        position: &Position,
        cell: Cell,
        limits: &Limits,
    ) -> Result<Candidate, MoveError> {
        match position.variant().rules().family() {
            Family::Four => self.four().analyse_move(position, cell, limits),
            Family::Five => self.five().analyse_move(position, cell, limits),
        }
    }

    /// Whether the computer, holding `color`, takes a draw that is offered: when it stands badly,
    /// or when a long game is level. It plays on while an opening leaves the colours open.
    pub fn accepts_draw(&mut self, game: &Game, color: Color, limits: &Limits) -> bool {
        game.outcome().is_none()
            && game.prompt().is_none()
            && draw::accepts(self, game.position(), color, limits)
    }

    fn four(&mut self) -> &mut FourPlayer {
        self.five = None;
        self.four.get_or_insert_with(|| FourPlayer::new(self.resources))
    }

    fn five(&mut self) -> &mut FivePlayer {
        self.four = None;
        self.five.get_or_insert_with(|| FivePlayer::new(self.resources, self.caro_overlines_win))
    }

    fn player(&mut self, variant: Variant) -> &mut dyn Player {
        match variant.rules().family() {
            Family::Four => self.four(),
            Family::Five => self.five(),
        }
    }
}

impl Player for Engine {
    fn choose(&mut self, game: &Game, level: Level, seed: u64, limits: &Limits) -> Option<Action> {
        self.player(game.variant()).choose(game, level, seed, limits)
    }

    fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.player(position.variant()).analyse(position, limits, progress)
    }
}
