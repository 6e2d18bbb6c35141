//! What the player asks of a server. Each returns at once, and the answer comes as an event.

use core::net::SocketAddr;

use inarow_online::{
    ClientError, Features, Invitation, OnlineError, PROTOCOL, Request, RoomOptions, ServerAddress,
    TextField,
};
use inarow_records::GameId;

use super::{
    Online,
    connection::{Awaited, Connection, Purpose},
    hosting::Hosting,
    keep,
};
use crate::{
    context::Context,
    error::{AppError, Done, OnlineFault},
};

type Sent = Result<(), OnlineFault>;

impl Online {
    fn check_unseated(&self) -> Sent {
        if self.memory.seat.is_some() { Err(OnlineError::InRoom.into()) } else { Ok(()) }
    }

    /// Makes way for a new connection under `name`.
    fn start_afresh(&mut self, name: &str) -> Sent {
        self.check_unseated()?;
        self.memory.name = TextField::Name.check(name)?.to_owned();
        self.hang_up();
        Ok(())
    }

    pub(crate) fn host(
        &mut self,
        name: &str,
        options: &RoomOptions,
        listen: Option<SocketAddr>,
    ) -> Sent {
        let options = RoomOptions { listed: false, ..options.checked()? };
        self.start_afresh(name)?;
        let own = self.hosting.insert(Hosting::begin(listen)).own();
        let connection = self.connection.insert(Connection::new(own, Purpose::Host, None));
        connection.awaited = Some(Awaited::Entry(Request::Create { options }));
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
        Ok(keep::game(cx, &game, seat, "")?)
    }

    pub(crate) fn connect(&mut self, name: &str, address: &str) -> Sent {
        let address = address.trim();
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

    pub(crate) fn send(&mut self, request: Request) -> Sent {
        let connection = self.connected()?;
        let awaited = match request {
            Request::Leave => return self.leave(),
            Request::Move { step, action } => {
                let room = connection.room.as_ref().ok_or(OnlineError::NotSeated)?;
                if room.state.step != step || room.pending.is_some() {
                    return Err(OnlineError::StaleMove.into());
                }
                connection.send(request)?;
                connection.room.iter_mut().for_each(|room| room.pending = Some(action));
                return Ok(());
            }
            // These are the connection's own business.
            Request::Hello { .. } | Request::Ping | Request::List { .. } | Request::Unknown => {
                return Err(OnlineError::UnknownRequest.into());
            }
            _ if !connection.up => return Err(ClientError::Offline.into()),
            Request::Create { ref options }
                if !connection.known.contains(Features::of_room(options)) =>
            {
                return Err(
                    OnlineError::UnsupportedProtocol { min: PROTOCOL, max: PROTOCOL }.into()
                );
            }
            Request::Offer { .. }
            | Request::Answer { .. }
            | Request::Resign
            | Request::Claim
            | Request::Profile => return Ok(connection.send(request)?),
            Request::Create { .. } | Request::Join { .. } | Request::Watch { .. } => {
                Awaited::Entry(request.clone())
            }
            Request::Register { .. }
            | Request::LogIn { .. }
            | Request::LogOut
            | Request::ChangePassword { .. }
            | Request::DeleteAccount { .. } => Awaited::Welcome,
        };
        let is_entry = matches!(awaited, Awaited::Entry(_));
        if is_entry || request == Request::LogOut {
            self.check_unseated()?;
        }
        let connection = self.connected()?;
        // The server's word that the last room is left sends the request for the next.
        if !(is_entry && connection.leaving) {
            connection.send(request)?;
        }
        connection.awaited = Some(awaited);
        Ok(())
    }

    /// The player is out at once, whether or not the server can be told.
    fn leave(&mut self) -> Sent {
        let connection = self.connected()?;
        if connection.up || (connection.purpose == Purpose::Lobby && connection.user.is_some()) {
            connection.leave()?;
            self.memory.seat = None;
        } else {
            self.hang_up();
        }
        Ok(())
    }
}
