//! What a server has last said of the player's room, tournament and record.

use std::sync::Arc;

use inarow_online::{
    AccountProfile, AccountRecord, EntrantId, Features, LiveBoard, OnlineGame, RoomExtras,
    RoomState, TournamentState,
};
use inarow_records::{GameId, Timestamp};
use inarow_rules::{Action, Color, GameView, Seat, Variant};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct RoomView {
    /// A spectator has none.
    pub(super) seat: Option<Seat>,
    pub(super) state: RoomState<GameView>,
    /// When `state` came, by this device's clock: its clocks and grace run from then.
    pub(super) received: Timestamp,
    /// The player's move, until the server shows or refuses it.
    pub(super) pending: Option<Action>,
    /// Whether the player has resigned, and the server has yet to show it.
    pub(super) resigned: bool,
    /// When the line broke, if no state has come since.
    pub(super) lost: Option<Timestamp>,
    pub(super) extras: RoomExtras,
    /// What the server and both players know, by name.
    #[ts(type = "string[]")]
    pub(super) shared: Features,
}

impl RoomView {
    pub(super) fn live_game(&self) -> Option<&OnlineGame> {
        self.state.game.as_ref().map(|game| &game.record).filter(|it| it.outcome.is_none())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct TournamentView {
    /// The player's line in the table, if they have entered.
    pub(super) you: Option<EntrantId>,
    pub(super) state: TournamentState,
    /// The positions of the latest round, while they are asked for.
    pub(super) boards: Vec<LiveBoard>,
    /// Whether the server has it no longer, and this is its last state.
    pub(super) closed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct ProfileView {
    four: AccountRecord,
    five: AccountRecord,
    recent: Vec<RecentGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct RecentGame {
    id: GameId,
    variant: Variant,
    /// Empty if their account was deleted.
    opponent: String,
    /// The player's own.
    color: Color,
    winner: Option<Color>,
    ended: Timestamp,
    #[serde(skip)]
    whole: Arc<(OnlineGame, Seat)>,
}

impl ProfileView {
    /// Where an older server gives no `seats`, the name must tell.
    pub(super) fn of(
        AccountProfile { name, four, five, recent }: AccountProfile,
        seats: &[Seat],
    ) -> Self {
        let summarise = |(index, game): (usize, OnlineGame)| {
            let by_name = if game.names[0] == name { Seat::One } else { Seat::Two };
            let seat = seats.get(index).copied().unwrap_or(by_name);
            Some(RecentGame {
                id: id_of(&game),
                variant: game.variant,
                opponent: game.names[seat.other().index()].clone(),
                color: game.replay()?.color_of(seat),
                winner: game.outcome?.winner,
                ended: game.updated,
                whole: Arc::new((game, seat)),
            })
        };
        Self { four, five, recent: recent.into_iter().enumerate().filter_map(summarise).collect() }
    }

    /// A recent game, and the player's seat in it.
    pub(super) fn game(&self, id: GameId) -> Option<(OnlineGame, Seat)> {
        self.recent.iter().find(|game| game.id == id).map(|game| (*game.whole).clone())
    }
}

/// The id that an online game has in the Library.
pub(super) fn id_of(game: &OnlineGame) -> GameId {
    game.id.to_string().parse().expect("both ids are UUIDs")
}
