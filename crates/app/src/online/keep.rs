//! Online games on their way into the Library.

use inarow_online::{OnlineGame, RoomState};
use inarow_records::{GameId, Player, PlayerKind, Record, tidy_name};
use inarow_rules::Seat;

use crate::{AppError, error::Result, library::Entry, state::State};

impl State {
    /// Says whether the room shows a result that is new. A game without a move is not kept.
    pub(super) fn keep_if_finished(&mut self, room: &RoomState, seat: Seat) -> bool {
        let Some(game) = room.game.as_ref().map(|game| &game.record) else { return false };
        if game.outcome.is_none() || game.actions.is_empty() {
            return false;
        }
        let is_new = self.online.memory.kept.replace(id_of(game)) != Some(id_of(game));
        if is_new {
            self.keep(game, seat, &room.options.title);
        }
        is_new
    }

    pub(super) fn open_recent(&mut self, id: GameId) -> Result {
        let profile = self.online.connection.as_ref().and_then(|it| it.profile.as_ref());
        let (game, seat) = profile.and_then(|it| it.game(id)).ok_or(AppError::GameNotFound)?;
        self.keep(&game, seat, "");
        self.load(id)
    }

    /// The server chose the id, so a file that has it already is never replaced.
    fn keep(&mut self, sent: &OnlineGame, own: Seat, title: &str) {
        let id = id_of(sent);
        let (Err(_), Some(game)) = (self.entry(id), sent.replay()) else { return };
        let players = Seat::BOTH.map(|seat| Player {
            name: tidy_name(&sent.names[seat.index()]),
            kind: if seat == own { PlayerKind::Person } else { PlayerKind::Remote },
        });
        self.library.put(&Entry::new(Record {
            id,
            title: tidy_name(title),
            created: sent.created,
            players,
            times: sent.times.iter().copied().map(Some).collect(),
            undos: sent.takebacks,
            ..Record::new(game, sent.updated)
        }));
    }
}

pub(super) fn id_of(game: &OnlineGame) -> GameId {
    game.id.to_string().parse().expect("both ids are UUIDs")
}
