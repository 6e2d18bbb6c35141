//! What the app does with each thing that a server says. The client has checked all of it.

use inarow_online::{
    ClientError, Event, Features, OnlineError, OnlineUser, Request, RoomExtras, RoomGame,
    RoomOrigin, RoomState, Secret,
};
use inarow_records::Timestamp;
use inarow_rules::{GameView, Seat};

use super::{
    Online,
    connection::{Awaited, Connection, PasswordChange, Purpose, has_leaver},
    keep,
    known::{ProfileView, RoomView, id_of},
    line::Line,
    memory::{HeldSeat, Venue},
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
                keep::if_finished(cx, room, *seat, &mut self.memory)?
            }
            Event::Reconnecting { reason: ClientError::Unreachable, .. }
                if self.connection.as_ref().is_some_and(|it| it.is_still_knocking(cx)) =>
            {
                return Ok(());
            }
            Event::Reconnecting { .. } | Event::Stopped(_) | Event::Left => {
                let connection = self.connection.as_ref().filter(|it| it.up);
                if let Some(room) = connection.and_then(|it| it.room.as_ref()) {
                    keep::if_unfinished(cx, room, &mut self.memory)?;
                }
                false
            }
            Event::TournamentGames { from, games } => {
                self.keep_games(cx, *from, games)?;
                false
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
                connection.is_hosted = connection.line.as_ref().is_some_and(Line::is_hosted);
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
                let extras = connection.line.as_ref().map(Line::room_extras).unwrap_or_default();
                let mut state = room.with_view(game.as_deref());
                if let Some(RoomGame { view, .. }) = &mut state.game {
                    view.can_pass &= view.must_pass || shared.contains(Features::PASS);
                }
                self.entered(seat, state, (extras, shared), date)?;
            }
            Event::Left => self.left()?,
            Event::Profile(profile) => {
                let seats = connection.line.as_ref().map(Line::recent_seats).unwrap_or_default();
                connection.profile = Some(ProfileView::of(profile, seats));
            }
            Event::Tournament { you, tournament } => self.followed(you, *tournament)?,
            Event::Boards(boards) => {
                if let Some(view) = &mut connection.tournament {
                    view.boards = boards;
                }
            }
            Event::TournamentGames { .. } => {
                connection.is_fetching = false;
                self.fetch_games()?;
            }
            Event::TournamentCsv(_) => {}
            Event::TournamentLeft => self.unfollowed()?,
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
        if self.memory.seat.is_none() && connection.room.is_none() && !connection.leaving {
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
        let (is_guest, has_same_token) = (user.guest, connection.token.as_ref() == Some(&token));
        (connection.up, connection.token, connection.user) = (true, Some(token), Some(user));
        connection.is_returning = true;
        connection.awaited = match connection.awaited.take() {
            // The answer was lost. The change revokes the token, so that tells if it was made.
            Some(Awaited::Password(PasswordChange { name, replacement, .. })) if is_guest => {
                connection.send(Request::LogIn { name, password: replacement })?;
                Some(Awaited::Welcome)
            }
            Some(Awaited::Password(change)) if has_same_token => {
                let (password, replacement) = (change.password.clone(), change.replacement.clone());
                connection.send(Request::ChangePassword { password, replacement })?;
                Some(Awaited::Password(change))
            }
            Some(Awaited::Welcome | Awaited::LoggedOut | Awaited::Password(_)) => None,
            other => other,
        };
        connection.ask_for_profile()?;
        if !seated {
            self.memory.set_left(&connection.server, None);
            if self.memory.seat.take().is_some() {
                connection.room = None;
                self.check_seat_expendable()?;
            }
            if !self.connected()?.leaving {
                self.connected()?.enter()?;
            }
        }
        self.follow_again()
    }

    /// A tournament closes its rooms as a matter of course.
    fn check_seat_expendable(&self) -> Heard {
        if self.memory.tournament.is_some() { Ok(()) } else { Err(OnlineFault::SeatGone) }
    }

    /// Where the player is, for coming back.
    pub(super) fn venue(&self) -> Result<Venue, ClientError> {
        let connection = self.connection.as_ref().ok_or(ClientError::Offline)?;
        Ok(match (&self.hosting, connection.token.clone()) {
            (Some(hosting), Some(token)) => Venue::Hosted { listen: hosting.listen(), token },
            _ => Venue::Server {
                address: connection.server.clone(),
                lobby: connection.purpose == Purpose::Lobby,
            },
        })
    }

    /// A server that has never answered is not tried again, unless the player has business there.
    fn cut_off(&mut self, reason: ClientError) -> Heard {
        let is_expected = self.memory.venue().is_some();
        let connection = self.connected()?;
        connection.up = false;
        if connection.user.is_none() && !is_expected && !connection.leaving {
            self.hang_up();
            return Err(reason.into());
        }
        match connection.awaited {
            Some(Awaited::LoggedOut) => self.hang_up(),
            None if connection.leaving && connection.purpose == Purpose::Host => self.end_visit(),
            None | Some(Awaited::Password(_)) => {}
            Some(_) => return Err(reason.into()),
        }
        Ok(())
    }

    fn entered(
        &mut self,
        seat: Option<Seat>,
        state: RoomState<GameView>,
        (extras, shared): (RoomExtras, Features),
        received: Timestamp,
    ) -> Heard {
        let venue = self.venue()?;
        let connection = self.connection.as_mut().ok_or(ClientError::Offline)?;
        let game = state.game.as_ref().filter(|game| game.record.outcome.is_none());
        let live = game.map(|game| id_of(&game.record));
        let invited = match connection.awaited {
            Some(Awaited::Entry(Request::Join { code })) => Some(code),
            _ => None,
        };
        let is_returning = std::mem::take(&mut connection.is_returning);
        // An invitation may find the player in an earlier room. Only a game keeps them there, and
        // not one that they left while they were cut off.
        let is_elsewhere = invited.is_some_and(|code| code != state.code);
        let has_left = self.memory.left(&connection.server) == Some(state.code);
        if has_left && is_returning && invited != Some(state.code) {
            return Ok(connection.leave()?);
        }
        self.memory.set_left(&connection.server, None);
        // The invitation may be to the tournament that this room belongs to.
        let may_be_inside = is_elsewhere && extras.origin == RoomOrigin::Tournament;
        if is_elsewhere && live.is_none() && !may_be_inside {
            return Ok(connection.leave()?);
        } else if !may_be_inside {
            connection.awaited.take_if(|awaited| matches!(awaited, Awaited::Entry(_)));
        } else if is_returning {
            connection.enter()?;
        }
        let resigned =
            self.memory.seat.take().and_then(|it| it.resigned).filter(|&id| Some(id) == live);
        if resigned.is_some() && is_returning {
            connection.send(Request::Resign)?;
        }
        let held = HeldSeat { venue, live: live.is_some(), code: Some(state.code), resigned };
        self.memory.seat = seat.filter(|_| !has_leaver(&state.players)).map(|_| held);
        let is_same =
            |room: &RoomView| (room.state.code, room.state.step) == (state.code, state.step);
        let before = connection.room.take().filter(|room| live.is_some() && is_same(room));
        let (pending, resigned) = (before.and_then(|room| room.pending), resigned.is_some());
        connection.room =
            Some(RoomView { seat, state, received, pending, resigned, lost: None, extras, shared });
        if is_elsewhere && !may_be_inside { Err(OnlineError::InRoom.into()) } else { Ok(()) }
    }

    fn left(&mut self) -> Heard {
        self.memory.seat = None;
        let connection = self.connection.as_mut().ok_or(ClientError::Offline)?;
        self.memory.set_left(&connection.server, None);
        let was_leaving = std::mem::take(&mut connection.leaving);
        if connection.room.take().is_some() {
            return self.check_seat_expendable();
        }
        if was_leaving && !connection.enter()? {
            self.end_visit();
        }
        Ok(())
    }

    fn refused(&mut self, error: OnlineError) -> Heard {
        let is_following = self.memory.tournament.is_some();
        let connection = self.connected()?;
        match (&error, &connection.awaited) {
            (OnlineError::TokenRevoked, Some(Awaited::Password(_))) => {}
            (OnlineError::NoSuchRoom, _) if is_following => self.unfollowed()?,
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
                connection.is_fetching = false;
                return Err(error.into());
            }
        }
        Ok(())
    }
}
