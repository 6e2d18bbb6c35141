//! Play against someone on another device, through a server or by hosting one.
//!
//! There is at most one connection, and only because the player asked for it or holds a seat.

mod command;
mod connection;
mod events;
mod fault;
mod hosting;
mod keep;
mod link;
mod memory;
mod view;

pub(crate) use self::{command::OnlineCommand, fault::OnlineFault, view::OnlineView};
use self::{
    connection::{Connection, Purpose},
    hosting::Hosting,
    link::Link,
    memory::{Memory, Venue},
};
use crate::state::State;

#[derive(Default)]
pub(crate) struct Online {
    memory: Memory,
    /// What the file holds.
    stored: Memory,
    connection: Option<Connection>,
    hosting: Option<Hosting>,
    /// The ways into the room.
    links: Vec<Link>,
    /// What has gone wrong since the last command.
    fault: Option<OnlineFault>,
    faults: u32,
    /// Counts the clients started, so that a late event of an earlier one is dropped.
    dials: u64,
    was_suspended: bool,
}

impl Online {
    /// Whether the player has a seat in an unfinished game, as far as is known.
    pub(crate) fn is_live(&self) -> bool {
        self.memory.seat.as_ref().is_some_and(|seat| seat.live)
    }

    fn fail(&mut self, fault: impl Into<OnlineFault>) {
        self.fault = Some(fault.into());
        self.faults += 1;
    }

    /// Ends the connection and any hosting, and forgets the seat.
    fn hang_up(&mut self) {
        self.connection = None;
        self.memory.seat = None;
        if let Some(hosting) = self.hosting.take() {
            hosting.end();
        }
    }

    /// Hangs up unless there is a lobby to go back to.
    fn end_visit(&mut self) {
        if self.connection.as_ref().is_some_and(|it| it.purpose != Purpose::Lobby) {
            self.hang_up();
        }
    }

    /// A phone's system may take the listening socket away from a suspended app.
    fn reopen_hosting(&mut self) {
        match self.hosting.take().map(Hosting::reopen) {
            None => {}
            Some(Ok(hosting)) => {
                let own = self.hosting.insert(hosting).own();
                self.connection.iter_mut().for_each(|connection| connection.move_to(&own));
            }
            Some(Err(fault)) => {
                self.hang_up();
                self.fail(fault);
            }
        }
    }

    fn update_links(&mut self) {
        let Some((connection, room)) =
            self.connection.as_ref().and_then(|it| Some((it, it.room.as_ref()?)))
        else {
            return self.links.clear();
        };
        let servers =
            self.hosting.as_ref().map_or_else(|| vec![connection.server.clone()], Hosting::public);
        link::update(&mut self.links, servers, room.state.code);
    }
}

impl State {
    /// Goes back to the seat that was held when the app last ran. Without one it opens nothing.
    pub(crate) fn resume_online(&mut self) {
        self.online.stored = self.read(memory::FILE).unwrap_or_default();
        let online = &mut self.online;
        online.memory = online.stored.clone();
        let Some(seat) = online.memory.seat.clone() else { return };
        online.connection = match seat.venue {
            Venue::Server { address, lobby } => {
                let purpose = if lobby { Purpose::Lobby } else { Purpose::Visit };
                Some(online.memory.connection_to(address, purpose))
            }
            Venue::Hosted { listen, token } => match Hosting::resume(self.disk.folder(), listen) {
                Ok(hosting) => {
                    let own = online.hosting.insert(hosting).own();
                    Some(Connection::new(own, Purpose::Host, Some(token)))
                }
                Err(fault) => {
                    online.hang_up();
                    online.fail(fault);
                    None
                }
            },
        };
        self.direct_online();
    }

    /// Opens or closes what the state calls for, and stores what must outlive the app.
    pub(crate) fn direct_online(&mut self) {
        let online = &mut self.online;
        if self.closed {
            (online.connection, online.hosting) = (None, None);
        }
        let woke = std::mem::replace(&mut online.was_suspended, self.suspended) && !self.suspended;
        if woke {
            online.reopen_hosting();
        }
        self.direct_connection();
        let online = &mut self.online;
        online.update_links();
        if online.memory != online.stored {
            online.stored = online.memory.clone();
            self.disk.put(memory::FILE, &online.stored);
        }
    }

    /// A seat stays connected in the background, as its player may be away to send the link.
    fn direct_connection(&mut self) {
        let online = &mut self.online;
        let Some(connection) = &mut online.connection else { return };
        let seated = online.memory.seat.is_some();
        if connection.is_spent() || (self.suspended && connection.is_idle() && !seated) {
            return connection.rest();
        }
        if connection.dial().is_none() {
            online.dials += 1;
            let (dial, mailbox) = (online.dials, self.mailbox.clone());
            let on_event = move |event| mailbox.post(move |state| state.hear(dial, event));
            if let Err(error) = connection.open(dial, &online.memory.name, on_event) {
                online.hang_up();
                return online.fail(error);
            }
        }
        connection.direct_list();
    }
}

/// What the guest page and the forms need to know of the protocol, as TypeScript.
#[cfg(test)]
pub(crate) fn constants() -> String {
    use inarow_online::{PROTOCOL, TextField, limits::SILENCE};
    let most = |field: TextField| *field.length().end();
    let online = serde_json::json!({
        "protocol": PROTOCOL,
        "silenceMs": SILENCE.as_secs() * 1000,
        "maxName": most(TextField::Name),
        "maxTitle": most(TextField::Title),
        "maxDescription": most(TextField::Description),
        "minPassword": TextField::Password.length().start(),
    });
    format!("\nexport const ONLINE = {online} as const;\n")
}
