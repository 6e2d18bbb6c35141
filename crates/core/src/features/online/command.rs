//! What the player asks of a server. Each returns at once, and the answer comes as an event.

use core::net::SocketAddr;

use inarow_online::{
    ClientError, Features, Invitation, OnlineError, PROTOCOL, PairingSystem, Request, RoomCode,
    RoomOptions, ServerAddress, TextField, TournamentOptions, TournamentOrder,
};
use inarow_records::GameId;

use super::{
    Online,
    connection::{Awaited, Connection, PasswordChange, Purpose},
    hosting::Hosting,
    keep,
    known::id_of,
};
use crate::{
    context::Context,
    error::{AppError, Done, OnlineFault},
};

type Sent = Result<(), OnlineFault>;

impl Online {
    fn check_unseated(&self) -> Sent {
        if self.memory.venue().is_some() { Err(OnlineError::InRoom.into()) } else { Ok(()) }
    }

    /// Makes way for a new connection under `name`.
    fn start_afresh(&mut self, name: &str) -> Sent {
        self.check_unseated()?;
        self.memory.name = TextField::Name.check(name)?.to_owned();
        self.last_table = None;
        self.hang_up();
        Ok(())
    }

    pub(crate) fn host(
        &mut self,
        name: &str,
        options: &RoomOptions,
        listen: Option<SocketAddr>,
        system: Option<PairingSystem>,
    ) -> Sent {
        let options = RoomOptions { listed: false, ..options.checked()? };
        self.start_afresh(name)?;
        let own = self.hosting.insert(Hosting::begin(listen)).own();
        let connection = self.connection.insert(Connection::new(own, Purpose::Host, None));
        connection.awaited = Some(Awaited::Entry(match system {
            Some(system) => {
                Request::CreateTournament { options: TournamentOptions::new(system, options) }
            }
            None => Request::Create { options },
        }));
        Ok(())
    }

    pub(crate) fn disconnect(&mut self) -> Sent {
        self.check_unseated()?;
        self.hang_up();
        Ok(())
    }

    /// Has the Library hold one of the profile's recent games.
    pub(crate) fn keep_recent(&self, cx: &mut Context, id: GameId) -> Done {
        let profile = self.connection.as_ref().and_then(|it| it.profile.as_ref());
        let (game, seat) = profile.and_then(|it| it.game(id)).ok_or(AppError::GameNotFound)?;
        Ok(keep::game(cx, &game, Some(seat), "")?)
    }

    pub(crate) fn connect(&mut self, name: &str, address: &str) -> Sent {
        let address = address.trim();
        if let Some(code) = bare_code(address) {
            let is_in_lobby =
                self.connection.as_ref().is_some_and(|it| it.purpose == Purpose::Lobby);
            return if is_in_lobby {
                self.send(Request::Join { code })
            } else {
                Err(ClientError::CodeWithoutServer.into())
            };
        }
        let (server, awaited, purpose) = if address.contains(|c| c == '#' || char::is_whitespace(c))
        {
            let Invitation { server, code } = address.parse()?;
            let purpose = if self.is_in_lobby(&server) { Purpose::Lobby } else { Purpose::Visit };
            (server, Awaited::Entry(Request::Join { code }), purpose)
        } else {
            (address.parse()?, Awaited::Welcome, Purpose::Lobby)
        };
        self.start_afresh(name)?;
        self.connection.insert(self.memory.connection_to(server, purpose)).awaited = Some(awaited);
        Ok(())
    }

    fn is_in_lobby(&self, server: &ServerAddress) -> bool {
        let is_there = |it: &Connection| it.purpose == Purpose::Lobby && it.server == *server;
        self.connection.as_ref().is_some_and(is_there)
    }

    /// The token is forgotten whether or not the server can be told.
    pub(crate) fn log_out(&mut self, server: &str) -> Sent {
        let server: ServerAddress = server.parse()?;
        if let Some(up) = self.connection.as_ref().filter(|it| it.server == server).map(|it| it.up)
        {
            self.check_unseated()?;
            if up {
                let connection = self.connected()?;
                connection.send(Request::LogOut)?;
                connection.awaited = Some(Awaited::LoggedOut);
            } else {
                self.hang_up();
            }
        }
        self.memory.forget(&server);
        Ok(())
    }

    pub(crate) fn send(&mut self, request: Request) -> Sent {
        match request {
            Request::Leave => self.leave(),
            Request::Resign => self.resign(),
            Request::LogOut => {
                let server = self.connection.as_ref().map(|it| &it.server);
                let server = server.or(self.memory.server.as_ref()).ok_or(ClientError::Offline)?;
                self.log_out(&server.to_string())
            }
            Request::LeaveTournament | Request::Manage { order: TournamentOrder::Close } => {
                self.leave_tournament(request)
            }
            Request::Follow { code, boards } if self.is_in_tournament(code) => {
                self.show_boards(boards)
            }
            Request::Move { step, action } => {
                let connection = self.connected()?;
                let room = connection.room.as_ref().ok_or(OnlineError::NotSeated)?;
                if room.state.step != step || room.pending.is_some() {
                    return Err(OnlineError::StaleMove.into());
                }
                connection.send(request)?;
                connection.room.iter_mut().for_each(|room| room.pending = Some(action));
                Ok(())
            }
            _ => self.send_now(request),
        }
    }

    /// Sends a request that cannot wait for the line to come back.
    fn send_now(&mut self, request: Request) -> Sent {
        let is_rejoin = matches!(request, Request::Join { code } if self.is_in_tournament(code));
        let connection = self.connected()?;
        let awaited = match &request {
            // These are the connection's own business.
            Request::Hello { .. }
            | Request::Ping
            | Request::List { .. }
            | Request::TournamentGames { .. }
            | Request::TournamentCsv
            | Request::Unknown => return Err(OnlineError::UnknownRequest.into()),
            _ if !connection.up => return Err(ClientError::Offline.into()),
            _ if !connection.known.contains(needs(&request)) => {
                return Err(
                    OnlineError::UnsupportedProtocol { min: PROTOCOL, max: PROTOCOL }.into()
                );
            }
            Request::Manage { .. } => Awaited::Order,
            Request::Join { .. } if is_rejoin => Awaited::Order,
            Request::Create { .. }
            | Request::Join { .. }
            | Request::Watch { .. }
            | Request::Pair { .. }
            | Request::CreateTournament { .. }
            | Request::Follow { .. } => Awaited::Entry(request.clone()),
            Request::Register { .. } | Request::LogIn { .. } | Request::DeleteAccount { .. } => {
                Awaited::Welcome
            }
            Request::ChangePassword { password, replacement } => {
                Awaited::Password(PasswordChange {
                    name: connection
                        .user
                        .as_ref()
                        .map(|user| user.name.clone())
                        .unwrap_or_default(),
                    password: password.clone(),
                    replacement: replacement.clone(),
                })
            }
            _ => return Ok(connection.send(request)?),
        };
        let is_entry = matches!(awaited, Awaited::Entry(_));
        if is_entry {
            self.check_unseated()?;
            self.last_table = None;
        }
        let connection = self.connected()?;
        // The server's word that the last room is left sends the request for the next.
        if !(is_entry && connection.leaving) {
            connection.send(request)?;
        }
        connection.awaited = Some(awaited);
        Ok(())
    }

    /// It is sent again on each new connection until the server shows the end of that game.
    fn resign(&mut self) -> Sent {
        let connection = self.connection.as_mut().ok_or(ClientError::Offline)?;
        if let (Some(seat), Some(room)) = (&mut self.memory.seat, &mut connection.room)
            && let Some(game) = room.live_game()
        {
            (seat.resigned, room.resigned) = (Some(id_of(game)), true);
            if !connection.up || connection.is_returning {
                return Ok(());
            }
        }
        self.send_now(Request::Resign)
    }

    /// The player is out at once. The server is told as soon as it can be.
    pub(super) fn leave(&mut self) -> Sent {
        let connection = self.connection.as_mut().ok_or(ClientError::Offline)?;
        let seat = self.memory.seat.take();
        let is_owed = seat.is_some() && connection.purpose != Purpose::Host;
        self.memory.set_left(&connection.server, seat.and_then(|seat| seat.code));
        let stays = connection.purpose == Purpose::Lobby && connection.user.is_some();
        if connection.up || stays || is_owed || self.memory.tournament.is_some() {
            connection.leave()?;
        } else {
            self.hang_up();
        }
        Ok(())
    }
}

/// What a server must know to take `request`.
fn needs(request: &Request) -> Features {
    match request {
        Request::Create { options } => Features::of_room(options),
        Request::Pair { options } => Features::of_room(options).union(Features::PAIRING),
        Request::CreateTournament { options } => {
            Features::of_room(&options.room).union(Features::TOURNAMENTS)
        }
        Request::Follow { .. } | Request::Manage { .. } => Features::TOURNAMENTS,
        Request::Say { .. } => Features::PHRASES,
        _ => Features::NONE,
    }
}

/// The code that `text` is, unless it is written like the name of a machine, such as `homebox1`.
fn bare_code(text: &str) -> Option<RoomCode> {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word = stem.contains(char::is_lowercase) && stem.chars().all(char::is_alphabetic);
    let has_halves = text.find(['-', ' ']).is_none_or(|at| at == 4);
    text.parse().ok().filter(|_| has_halves && !is_word)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_name_of_a_machine_is_no_code() {
        for name in ["homebox1", "gameshed", "pi-server", "10.0.0.2", "den:7455"] {
            assert_eq!(super::bare_code(name), None, "{name}");
        }
    }
}
