use std::{net::SocketAddr, path::Path};

use inarow_online::{
    ClientError, Invitation, OnlineError, Request, RoomOptions, ServerAddress, TextField,
};
use inarow_records::GameId;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    Online, OnlineFault,
    connection::{Awaited, Connection, Purpose},
    hosting::Hosting,
};
use crate::state::State;

type Done = Result<(), OnlineFault>;

/// Each returns at once; the server's answer comes in a later snapshot.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "name", content = "args")]
pub(crate) enum OnlineCommand {
    #[serde(rename = "online_host")]
    Host {
        name: String,
        options: RoomOptions,
        #[ts(optional)]
        listen: Option<SocketAddr>,
    },
    /// `address` is a server, a link, or a server and a code.
    #[serde(rename = "online_connect")]
    Connect { name: String, address: String },
    #[serde(rename = "online_send")]
    Send { request: Request },
    #[serde(rename = "online_disconnect")]
    Disconnect {},
    /// Puts one of the profile's recent games on the board.
    #[serde(rename = "online_open")]
    Open { id: GameId },
}

impl OnlineCommand {
    pub(crate) fn run(self, state: &mut State) -> crate::error::Result {
        let online = &mut state.online;
        online.fault = None;
        match self {
            Self::Host { name, options, listen } => {
                online.host(&name, &options, state.disk.folder(), listen)?;
            }
            Self::Connect { name, address } => online.connect(&name, &address)?,
            Self::Send { request } => online.send(request)?,
            Self::Disconnect {} => {
                online.check_unseated()?;
                online.hang_up();
            }
            Self::Open { id } => state.open_recent(id)?,
        }
        Ok(())
    }
}

impl Online {
    fn check_unseated(&self) -> Done {
        if self.memory.seat.is_some() { Err(OnlineError::InRoom.into()) } else { Ok(()) }
    }

    /// Makes way for a new connection under `name`.
    fn start_afresh(&mut self, name: &str) -> Done {
        self.check_unseated()?;
        self.memory.name = TextField::Name.check(name)?.to_owned();
        self.hang_up();
        Ok(())
    }

    fn host(
        &mut self,
        name: &str,
        options: &RoomOptions,
        folder: &Path,
        listen: Option<SocketAddr>,
    ) -> Done {
        let options = RoomOptions { listed: false, ..options.checked()? };
        self.start_afresh(name)?;
        let own = self.hosting.insert(Hosting::begin(folder, listen)?).own();
        let connection = self.connection.insert(Connection::new(own, Purpose::Host, None));
        connection.awaited = Some(Awaited::Entry(Request::Create { options }));
        Ok(())
    }

    fn connect(&mut self, name: &str, address: &str) -> Done {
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

    fn send(&mut self, request: Request) -> Done {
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
    fn leave(&mut self) -> Done {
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
