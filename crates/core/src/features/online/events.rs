//! What the app does with each thing that a server says. The client has checked all of it.

use inarow_online::{
    ClientError, Event, Features, OnlineError, OnlineUser, Request, RoomGame, RoomState, Secret,
};
use inarow_records::Timestamp;
use inarow_rules::{GameView, Seat};

use super::{
    Online,
    connection::{Awaited, Connection, Purpose, has_leaver},
    keep,
    line::Line,
    memory::{HeldSeat, Venue},
    view::{ProfileView, RoomView},
};
use crate::{
    context::Context,
    error::{OnlineFault, Ready},
};

type Heard = Result<(), OnlineFault>;

impl Online {
    /// A result is shown only once its game is on its way into the Library.
    pub(super) fn hear(&mut self, cx: &mut Context, event: &Event) -> Ready {
        let finished = match event {
            Event::Room { seat: Some(seat), room, .. } => {
                keep::if_finished(cx, room, *seat, &mut self.memory.kept)?
            }
            Event::Reconnecting { reason: ClientError::Unreachable, .. }
                if self.connection.as_ref().is_some_and(|it| it.is_still_knocking(cx)) =>
            {
                return Ok(());
            }
            _ => false,
        };
        if let Err(fault) = self.follow(event.clone(), finished, cx.now.date) {
            self.give_up(fault);
        }
        Ok(())
    }

    /// `finished` says that the event brought a result, which changes the player's record.
    fn follow(&mut self, event: Event, finished: bool, date: Timestamp) -> Heard {
        let connection = self.connected()?;
        if finished {
            connection.ask_for_profile()?;
        }
        match event {
            Event::Welcome { token, user, accounts, seated } => {
                connection.accounts = accounts;
                connection.known =
                    connection.line.as_ref().map_or(Features::NONE, Line::server_features);
                self.welcomed(token, user, seated)?;
            }
            Event::Reconnecting { reason, .. } => self.cut_off(reason)?,
            Event::Stopped(reason) => {
                self.hang_up();
                return Err(reason.into());
            }
            Event::Rooms(rooms) => connection.rooms = Some(rooms),
            Event::Room { .. } if connection.leaving => {}
            Event::Room { seat, room, game } => {
                let shared = connection.line.as_ref().map_or(Features::NONE, Line::room_features);
                let mut state = room.with_view(game.as_deref());
                if let Some(RoomGame { view, .. }) = &mut state.game {
                    view.can_pass &= view.must_pass || shared.contains(Features::PASS);
                }
                self.entered(seat, state, date)?;
            }
            Event::Left => self.left()?,
            Event::Profile(profile) => connection.profile = Some(ProfileView::of(profile)),
            Event::Refused(error) => self.refused(error)?,
            Event::NotSent => return Err(ClientError::Offline.into()),
        }
        Ok(())
    }

    pub(super) fn connected(&mut self) -> Result<&mut Connection, ClientError> {
        self.connection.as_mut().ok_or(ClientError::Offline)
    }

    /// Ends the wait for an answer, and with it a visit that has no room.
    fn give_up(&mut self, fault: OnlineFault) {
        self.fail(fault);
        let Some(connection) = &mut self.connection else { return };
        connection.awaited = None;
        if self.memory.seat.is_none() && connection.room.is_none() {
            self.end_visit();
        }
    }

    fn welcomed(&mut self, token: Secret, user: OnlineUser, seated: bool) -> Heard {
        let connection = self.connection.as_mut().ok_or(ClientError::Offline)?;
        if connection.purpose != Purpose::Host {
            self.memory.remember(connection.server.clone(), token.clone(), &user);
        }
        if connection.purpose == Purpose::Lobby {
            self.memory.server = Some(connection.server.clone());
        }
        if connection.user.as_ref() != Some(&user) {
            connection.profile = None;
        }
        (connection.up, connection.token, connection.user) = (true, Some(token), Some(user));
        connection.awaited.take_if(|awaited| matches!(awaited, Awaited::Welcome));
        connection.ask_for_profile()?;
        if seated {
            return Ok(());
        }
        if self.memory.seat.take().is_some() {
            connection.room = None;
            return Err(OnlineFault::SeatGone);
        }
        connection.enter()?;
        Ok(())
    }

    /// A server that has never answered is not tried again, unless it holds the player's seat.
    fn cut_off(&mut self, reason: ClientError) -> Heard {
        let seated = self.memory.seat.is_some();
        let connection = self.connected()?;
        connection.up = false;
        if connection.user.is_none() && !seated {
            self.hang_up();
            return Err(reason.into());
        }
        if connection.awaited.is_some() {
            return Err(reason.into());
        }
        if connection.leaving {
            self.end_visit();
        }
        Ok(())
    }

    fn entered(
        &mut self,
        seat: Option<Seat>,
        state: RoomState<GameView>,
        received: Timestamp,
    ) -> Heard {
        let connection = self.connection.as_mut().ok_or(ClientError::Offline)?;
        let live = state.game.as_ref().is_some_and(|game| game.record.outcome.is_none());
        // An invitation may find the player in an earlier room. Only a game keeps them there.
        let is_elsewhere = matches!(
            connection.awaited,
            Some(Awaited::Entry(Request::Join { code })) if code != state.code
        );
        if is_elsewhere && !live {
            return Ok(connection.leave()?);
        }
        connection.awaited.take_if(|awaited| matches!(awaited, Awaited::Entry(_)));
        let venue = match (&self.hosting, connection.token.clone()) {
            (Some(hosting), Some(token)) => Venue::Hosted { listen: hosting.listen(), token },
            _ => Venue::Server {
                address: connection.server.clone(),
                lobby: connection.purpose == Purpose::Lobby,
            },
        };
        self.memory.seat =
            seat.filter(|_| !has_leaver(&state.players)).map(|_| HeldSeat { venue, live });
        let before = connection.room.take().filter(|room| live && room.state.step == state.step);
        let pending = before.and_then(|room| room.pending);
        connection.room = Some(RoomView { seat, state, received, pending });
        if is_elsewhere { Err(OnlineError::InRoom.into()) } else { Ok(()) }
    }

    fn left(&mut self) -> Heard {
        self.memory.seat = None;
        let connection = self.connected()?;
        let was_leaving = std::mem::take(&mut connection.leaving);
        if connection.room.take().is_some() {
            return Err(OnlineFault::SeatGone);
        }
        if was_leaving && !connection.enter()? {
            self.end_visit();
        }
        Ok(())
    }

    fn refused(&mut self, error: OnlineError) -> Heard {
        let connection = self.connected()?;
        match (&error, &connection.awaited) {
            // A welcome as a guest follows, and whatever was asked for goes on from there.
            (OnlineError::TokenRevoked, _) => self.fail(error),
            // The room has moved on, as the player can already see.
            (OnlineError::StaleMove, _) => {}
            (OnlineError::RoomFull, &Some(Awaited::Entry(Request::Join { code }))) => {
                connection.awaited = Some(Awaited::Entry(Request::Watch { code }));
                connection.enter()?;
            }
            _ => {
                connection.room.iter_mut().for_each(|room| room.pending = None);
                return Err(error.into());
            }
        }
        Ok(())
    }
}
