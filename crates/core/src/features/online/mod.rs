//! Play against someone on another device, through a server or by hosting one.
//!
//! There is at most one connection, and only because the player asked for it or has a seat or a
//! tournament to come back to.

mod command;
mod connection;
mod events;
mod hosting;
mod keep;
mod known;
mod line;
mod link;
mod memory;
mod outage;
mod tournament;
mod view;

use core::net::{IpAddr, SocketAddr};

use inarow_online::SocketEvent;

pub(crate) use self::view::OnlineView;
use self::{
    connection::{Connection, Purpose},
    hosting::Hosting,
    known::TournamentView,
    link::Link,
    memory::{Memory, Venue},
};
use crate::{
    context::Context,
    effect::Effect,
    error::{Done, Halt, OnlineFault, Ready},
    ticket::Ticket,
};

#[derive(Default)]
pub(crate) struct Online {
    memory: Memory,
    /// What the file holds.
    stored: Memory,
    connection: Option<Connection>,
    hosting: Option<Hosting>,
    /// A tournament that has closed, until the player leaves its table.
    last_table: Option<TournamentView>,
    /// The ways into the tournament or the room.
    links: Vec<Link>,
    /// What has gone wrong since the last command.
    fault: Option<OnlineFault>,
    faults: u32,
    /// The line that the runtime has open.
    open_line: Option<Ticket>,
    /// Whether the runtime must stop its server and forget the room.
    has_ended_hosting: bool,
    is_suspended: bool,
}

impl Online {
    /// Goes back to the seat or the tournament of the last run. Without one it opens nothing.
    pub(crate) fn read(cx: &mut Context) -> Ready<Self> {
        let memory: Memory = cx.store.get(memory::FILE)?.found().unwrap_or_default();
        let mut hosting = None;
        let connection = memory.venue().cloned().map(|venue| match venue {
            Venue::Server { address, lobby } => {
                memory.connection_to(address, if lobby { Purpose::Lobby } else { Purpose::Visit })
            }
            Venue::Hosted { listen, token } => {
                let own = hosting.insert(Hosting::resume(listen)).own();
                Connection::new(own, Purpose::Host, Some(token))
            }
        });
        Ok(Self { stored: memory.clone(), memory, connection, hosting, ..Self::default() })
    }

    pub(crate) fn view(&self) -> OnlineView {
        OnlineView::of(self)
    }

    /// Whether the player has a seat in an unfinished game, as far as is known.
    pub(crate) fn is_live(&self) -> bool {
        self.memory.seat.as_ref().is_some_and(|seat| seat.live)
    }

    pub(crate) fn clear_fault(&mut self) {
        self.fault = None;
    }

    /// How the start of the server that [`Online::host`] asked for turned out.
    pub(crate) fn await_hosting(&mut self) -> Done {
        if self.hosting.as_ref().is_some_and(Hosting::is_starting) {
            return Err(Halt::Waiting);
        }
        let refusal = self.fault.take_if(|fault| matches!(fault, OnlineFault::CannotHost { .. }));
        refusal.map_or(Ok(()), |fault| Err(fault.into()))
    }

    pub(crate) fn on_hosting(&mut self, ticket: Ticket, listen: SocketAddr, network: Vec<IpAddr>) {
        if let Some(hosting) = self.hosting.as_mut().filter(|hosting| hosting.is(ticket)) {
            hosting.started(listen, network);
            self.connection.iter_mut().for_each(|connection| connection.move_to(&hosting.own()));
        }
    }

    pub(crate) fn on_cannot_host(&mut self, ticket: Ticket, detail: String) {
        if self.hosting.take_if(|hosting| hosting.is(ticket)).is_some() {
            self.hang_up();
            self.fail(OnlineFault::CannotHost { detail });
        }
    }

    pub(crate) fn on_line(&mut self, cx: &Context, ticket: Ticket, event: SocketEvent) {
        if let Some(line) = self.connection.as_mut().and_then(|it| it.line.as_mut()) {
            line.receive(ticket, event, cx.now.steady);
        }
    }

    /// Ends the connection and any hosting, but keeps the seat for the next launch.
    pub(crate) fn close(&mut self, cx: &mut Context) {
        self.connection = None;
        if self.hosting.take().is_some() {
            cx.effects.push(Effect::StopHosting { keep_room: true });
        }
    }

    /// Follows up what the server has said, opens or closes what the state calls for, and stores
    /// what must outlive the app.
    pub(crate) fn direct(&mut self, cx: &mut Context, is_suspended: bool) {
        // A phone's system may take the listening socket away from a suspended app.
        if std::mem::replace(&mut self.is_suspended, is_suspended) && !is_suspended {
            self.hosting.iter_mut().for_each(Hosting::reopen);
        }
        self.watch_outage(cx);
        while let Some(event) = self.direct_line(cx) {
            if self.hear(cx, &event).is_err() {
                let line = self.connection.as_mut().and_then(|it| it.line.as_mut());
                line.into_iter().for_each(|line| line.put_back(event.clone()));
                break;
            }
            self.watch_outage(cx);
        }
        if std::mem::take(&mut self.has_ended_hosting) {
            cx.effects.push(Effect::StopHosting { keep_room: false });
        }
        self.hosting.iter_mut().for_each(|hosting| hosting.direct(cx));
        self.update_links();
        if self.memory != self.stored {
            self.stored = self.memory.clone();
            cx.store.put(memory::FILE, &self.stored);
        }
    }

    /// Gives the next thing that the server has said. A seat stays connected in the background, as
    /// its player may be away to send the link.
    fn direct_line(&mut self, cx: &mut Context) -> Option<inarow_online::Event> {
        let may_rest = self.is_suspended && self.memory.venue().is_none();
        let has_server = !self.hosting.as_ref().is_some_and(Hosting::is_starting);
        if let Some(connection) = &mut self.connection {
            if connection.is_spent() || (may_rest && connection.is_idle()) {
                connection.rest();
            } else if has_server {
                connection.open(cx, &self.memory.name);
                connection.direct_list();
            }
        }
        let mut line = self.connection.as_mut().and_then(|it| it.line.as_mut());
        let event = line.as_mut().and_then(|line| line.next(cx));
        let wanted = line.and_then(|line| line.ticket());
        if let Some(ticket) =
            std::mem::replace(&mut self.open_line, wanted).filter(|&it| Some(it) != wanted)
        {
            cx.effects.push(Effect::Disconnect { ticket });
        }
        event
    }

    fn fail(&mut self, fault: impl Into<OnlineFault>) {
        self.fault = Some(fault.into());
        self.faults += 1;
    }

    /// Ends the connection and any hosting, and forgets the seat and the tournament.
    fn hang_up(&mut self) {
        (self.connection, self.memory.seat, self.memory.tournament) = (None, None, None);
        self.has_ended_hosting |= self.hosting.take().is_some();
    }

    /// Hangs up unless there is a lobby or a tournament to go back to.
    fn end_visit(&mut self) {
        let is_visit = self.connection.as_ref().is_some_and(|it| it.purpose != Purpose::Lobby);
        if is_visit && self.memory.tournament.is_none() {
            self.hang_up();
        }
    }

    fn update_links(&mut self) {
        let Some(connection) = &self.connection else { return self.links.clear() };
        let tournament = connection.tournament.as_ref().map(|view| view.state.code);
        let Some(code) = tournament.or(connection.room.as_ref().map(|room| room.state.code)) else {
            return self.links.clear();
        };
        let servers =
            self.hosting.as_ref().map_or_else(|| vec![connection.server.clone()], Hosting::public);
        link::update(&mut self.links, servers, code);
    }
}
