use inarow_rules::{
    Action, BoardView, Choice, Ending, Game, Opening, Outcome, Seat, Start, Swap2Step, Variant,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

use crate::TextField;

/// The history of a game: all that a library needs to keep it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OnlineGame {
    #[ts(type = "string")]
    pub id: Uuid,
    /// By seat. A deleted account's is empty.
    pub names: [String; 2],
    /// Milliseconds since 1970, UTC.
    pub created: u64,
    pub updated: u64,
    pub variant: Variant,
    pub opening: Opening,
    pub starter: Seat,
    pub actions: Vec<Action>,
    /// Milliseconds spent on each action.
    pub times: Vec<u32>,
    pub takebacks: u32,
    pub outcome: Option<Outcome>,
}

impl OnlineGame {
    /// Plays the game through. `None` if an action, the outcome or a name cannot be right.
    pub fn replay(&self) -> Option<Game> {
        let start =
            Start { opening: self.opening, starter: self.starter, ..Start::new(self.variant) };
        let mut game = Game::from_start(start).ok()?;
        for &action in &self.actions {
            game.play(action).ok()?;
        }
        if let Some(outcome) = self.outcome.filter(|outcome| !outcome.ending.is_on_board())
            && outcome.ending != Ending::Passes
        {
            game.declare(outcome).ok()?;
        }
        let is_name = |name: &String| name.is_empty() || TextField::Name.check(name) == Ok(name);
        (game.outcome() == self.outcome
            && self.times.len() == self.actions.len()
            && self.names.iter().all(is_name))
        .then_some(game)
    }
}

/// The part of a [`GameView`](inarow_rules::GameView) that every server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TurnView {
    pub board: BoardView,
    /// Nobody once the game is over.
    pub to_act: Option<Seat>,
    /// Who holds the first colour, for now.
    pub first_seat: Seat,
    pub swap2: Option<Swap2Step>,
    /// When there are any, one of them must be played in place of a cell.
    pub choices: Vec<Choice>,
    pub must_pass: bool,
}

impl From<&Game> for TurnView {
    fn from(game: &Game) -> Self {
        let (to_act, prompt) = (game.seat_to_act(), game.prompt());
        #[expect(deprecated, reason = "the first release's view has this key")]
        let swap2 = to_act.and(game.swap2_step());
        Self {
            board: game.view(),
            to_act,
            first_seat: game.seat_of(inarow_rules::Color::First),
            swap2,
            choices: prompt.map_or(Vec::new(), |prompt| prompt.choices),
            must_pass: game.must_pass(),
        }
    }
}
