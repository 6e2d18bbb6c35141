//! The tournament that the player organises, plays in or follows.

use inarow_online::{
    ClientError, EntrantId, OnlineError, Request, RoomCode, TournamentGame, TournamentOrder,
    TournamentState,
};

use super::{
    Online,
    connection::Awaited,
    keep,
    known::{TournamentView, id_of},
    memory::HeldTournament,
};
use crate::{
    context::Context,
    error::{OnlineFault, Ready},
};

type Sent = Result<(), OnlineFault>;

impl Online {
    /// The table as a file, and the title to name it by.
    pub(crate) fn table(&self) -> Result<(&str, Vec<u8>), OnlineFault> {
        let view = self.connection.as_ref().and_then(|it| it.tournament.as_ref());
        let state = &view.or(self.last_table.as_ref()).ok_or(OnlineError::NoTournament)?.state;
        Ok((&state.options.room.title, state.to_csv().into_bytes()))
    }

    pub(super) fn is_in_tournament(&self, code: RoomCode) -> bool {
        self.memory.tournament.as_ref().is_some_and(|held| held.code == code)
    }

    /// A connection follows nothing until it is told to.
    pub(super) fn follow_again(&mut self) -> Sent {
        let code = self.memory.tournament.as_ref().map(|held| held.code);
        let connection = self.connected()?;
        connection.is_fetching = false;
        if let Some(code) = code.filter(|_| connection.up) {
            connection.send(Request::Follow { code, boards: connection.wants_boards })?;
        }
        Ok(())
    }

    pub(super) fn show_boards(&mut self, boards: bool) -> Sent {
        self.connected()?.wants_boards = boards;
        self.follow_again()
    }

    /// An organiser's goodbye waits until the Library has every game.
    pub(super) fn leave_tournament(&mut self, request: Request) -> Sent {
        let is_close = request == Request::Manage { order: TournamentOrder::Close };
        if self.memory.tournament.is_none() {
            return self.last_table.take().map(drop).ok_or(OnlineError::NoTournament.into());
        }
        let connection = self.connected()?;
        if connection.up {
            connection.awaited = Some(Awaited::Goodbye(Some(request)));
            return self.fetch_games();
        }
        if is_close {
            return Err(ClientError::Offline.into());
        }
        (connection.tournament, self.memory.tournament) = (None, None);
        if self.memory.seat.is_some() {
            return self.leave();
        }
        self.end_visit();
        Ok(())
    }

    pub(super) fn followed(&mut self, you: Option<EntrantId>, state: TournamentState) -> Sent {
        let (venue, code) = (self.venue()?, state.code);
        let held = self.memory.tournament.take().filter(|held| held.code == code);
        let kept = held.map_or(0, |held| held.kept);
        (self.memory.tournament, self.last_table) =
            (Some(HeldTournament { venue, code, kept }), None);
        let connection = self.connected()?;
        connection.awaited.take_if(|it| matches!(it, Awaited::Entry(_) | Awaited::Order));
        let boards = connection.tournament.take().map_or(Vec::new(), |view| view.boards);
        connection.tournament = Some(TournamentView { you, state, boards, closed: false });
        self.fetch_games()
    }

    /// A tournament that closes under the player leaves its table on the screen.
    pub(super) fn unfollowed(&mut self) -> Sent {
        self.memory.tournament = None;
        let connection = self.connected()?;
        let was_asked = matches!(connection.awaited.take(), Some(Awaited::Goodbye(_)));
        let view = connection.tournament.take();
        connection.wants_boards = false;
        let is_lost = view.is_none() && !was_asked;
        self.last_table =
            view.filter(|_| !was_asked).map(|it| TournamentView { closed: true, ..it });
        if self.memory.seat.is_none() {
            self.end_visit();
        }
        if is_lost { Err(OnlineFault::SeatGone) } else { Ok(()) }
    }

    /// Asks for the organiser's next games, or once there are none sends a goodbye that waits.
    pub(super) fn fetch_games(&mut self) -> Sent {
        let from = self.memory.tournament.as_ref().map_or(0, |held| held.kept);
        let connection = self.connected()?;
        let state = connection.tournament.as_ref().map(|view| &view.state);
        if state.is_some_and(|state| state.organiser && from < state.games) {
            if !std::mem::replace(&mut connection.is_fetching, true) {
                connection.send(Request::TournamentGames { from })?;
            }
        } else if let Some(Awaited::Goodbye(request)) = &mut connection.awaited
            && let Some(request) = request.take()
        {
            connection.send(request)?;
        }
        Ok(())
    }

    pub(super) fn keep_games(
        &mut self,
        cx: &mut Context,
        from: u32,
        games: &[TournamentGame],
    ) -> Ready {
        let view = self.connection.as_ref().and_then(|it| it.tournament.as_ref());
        let held = self.memory.tournament.as_mut().filter(|held| held.kept == from);
        let (Some(TournamentView { state, .. }), Some(held)) = (view, held) else { return Ok(()) };
        cx.games().prefetch(games.iter().map(|game| id_of(&game.record)))?;
        for TournamentGame { round, record, .. } in games {
            let title = &state.options.room.title;
            let title = if title.is_empty() { String::new() } else { format!("{title} #{round}") };
            keep::game(cx, record, None, &title)?;
        }
        // A server that has no more to give is not asked for ever.
        held.kept = if games.is_empty() { state.games } else { from + games.len() as u32 };
        Ok(())
    }
}
