use inarow_rules::{Game, GameView, Opening, Seat, Start, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{OnlineError, OnlineGame, OnlineUser, RoomCode, TextField, TurnView, limits};

/// Who starts a room's first game. The host has seat one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RoomStarter {
    #[default]
    Host,
    Opponent,
    Random,
}

/// Both in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TimeControl {
    pub initial: u32,
    pub increment: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomOptions {
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub description: String,
    pub variant: Variant,
    #[serde(default)]
    pub opening: Opening,
    #[serde(default)]
    pub starter: RoomStarter,
    pub clock: Option<TimeControl>,
    /// Otherwise only its code leads to the room.
    #[serde(default)]
    pub listed: bool,
}

impl RoomOptions {
    /// A private room without a title or a clock.
    pub fn new(variant: Variant) -> Self {
        let (title, description, opening, starter, clock, listed) = Default::default();
        Self { title, description, variant, opening, starter, clock, listed }
    }

    /// The options with their text trimmed, if they are within the limits.
    pub fn checked(&self) -> Result<Self, OnlineError> {
        let title = TextField::Title.check(&self.title)?.to_owned();
        let description = TextField::Description.check(&self.description)?.to_owned();
        if let Some(TimeControl { initial, increment }) = self.clock
            && !(limits::CLOCK_SECONDS.contains(&initial)
                && limits::INCREMENT_SECONDS.contains(&increment))
        {
            return Err(OnlineError::BadClock);
        }
        Game::from_start(Start { opening: self.opening, ..Start::new(self.variant) })
            .map_err(|_| OnlineError::BadOpening)?;
        Ok(Self { title, description, ..*self })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "state", rename_all = "kebab-case")]
pub enum Presence {
    Present,
    /// Cut off. In `grace` milliseconds the other player may claim the game.
    Reconnecting {
        grace: u32,
    },
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomPlayer {
    pub user: OnlineUser,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    /// To take back the offering player's last action, and any since.
    Takeback,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomOffer {
    pub kind: OfferKind,
    pub by: Seat,
}

/// The game that is being played in a room, or was played last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(concrete(V = GameView))]
pub struct RoomGame<V = TurnView> {
    pub record: OnlineGame,
    pub view: V,
    /// Milliseconds left when this was sent, by seat.
    pub clocks: Option<[u32; 2]>,
    /// Whose clock is running.
    pub running: Option<Seat>,
}

/// The whole of a room, sent again after every change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(concrete(V = GameView))]
pub struct RoomState<V = TurnView> {
    pub code: RoomCode,
    pub options: RoomOptions,
    /// By seat: the host, then the opponent once there is one.
    pub players: Vec<RoomPlayer>,
    pub spectators: u32,
    /// Rises with every action, takeback and new game. A move names the step that it answers.
    pub step: u32,
    pub offer: Option<RoomOffer>,
    /// None until an opponent joins.
    pub game: Option<RoomGame<V>>,
}

impl RoomState {
    /// The room with the whole view of its game, however old the server is. `game` is the replay
    /// that [`Event::Room`](crate::Event::Room) brings with this state.
    pub fn with_view(self, game: Option<&Game>) -> RoomState<GameView> {
        let Self { code, options, players, spectators, step, offer, game: sent } = self;
        let game = sent.zip(game).map(|(RoomGame { record, clocks, running, .. }, game)| {
            RoomGame { record, view: game.into(), clocks, running }
        });
        RoomState { code, options, players, spectators, step, offer, game }
    }
}

/// A line in the list of rooms. With one player it can be joined; with two, watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RoomSummary {
    pub code: RoomCode,
    pub options: RoomOptions,
    pub players: Vec<OnlineUser>,
}
