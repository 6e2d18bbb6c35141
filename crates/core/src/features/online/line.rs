//! The client's state machine, joined to the runtime that carries its messages.

use inarow_online::{
    ClientConfig, ClientError, Event, Features, Request, RoomExtras, Secret, ServerAddress,
    Session, SessionOutput, SocketEvent,
};
use inarow_rules::Seat;

use crate::{context::Context, effect::Effect, ticket::Ticket};

pub(super) struct Line {
    session: Session,
    server: ServerAddress,
    /// Names the runtime's connection, while there is to be one.
    ticket: Option<Ticket>,
    /// An event that could not be used yet.
    unheard: Option<Event>,
    /// The steady time at which it was first opened.
    pub(super) since: u64,
}

impl Line {
    pub(super) fn open(
        cx: &mut Context,
        server: ServerAddress,
        name: &str,
        token: Option<Secret>,
    ) -> Self {
        let config = ClientConfig { token, ..ClientConfig::new(server.clone(), name) };
        let session = Session::new(&config, cx.new_seed(), cx.now.steady);
        Self { session, server, ticket: None, unheard: None, since: cx.now.steady }
    }

    pub(super) fn ticket(&self) -> Option<Ticket> {
        self.ticket
    }

    pub(super) fn server_features(&self) -> Features {
        self.session.server_features()
    }

    pub(super) fn is_hosted(&self) -> bool {
        self.session.is_hosted()
    }

    pub(super) fn room_features(&self) -> Features {
        self.session.room_features()
    }

    pub(super) fn room_extras(&self) -> RoomExtras {
        self.session.room_extras()
    }

    pub(super) fn recent_seats(&self) -> &[Seat] {
        self.session.recent_seats()
    }

    pub(super) fn send(&mut self, request: Request) -> Result<(), ClientError> {
        self.session.send(request)
    }

    pub(super) fn receive(&mut self, ticket: Ticket, event: SocketEvent, steady: u64) {
        if self.ticket == Some(ticket) {
            self.session.handle(event, steady);
        }
    }

    /// Passes on what the session has to send, up to the next thing that it has to tell.
    pub(super) fn next(&mut self, cx: &mut Context) -> Option<Event> {
        self.session.tick(cx.now.steady);
        while self.unheard.is_none()
            && let Some(output) = self.session.poll()
        {
            match output {
                SessionOutput::Open => {
                    let server = self.server.clone();
                    self.ticket =
                        Some(cx.effects.request(|ticket| Effect::Connect { ticket, server }));
                }
                SessionOutput::Send(text) => {
                    let send = self.ticket.map(|ticket| Effect::Send { ticket, text });
                    send.into_iter().for_each(|effect| cx.effects.push(effect));
                }
                SessionOutput::Close => self.ticket = None,
                SessionOutput::Event(event) => self.unheard = Some(event),
                _ => {}
            }
        }
        self.session.deadline().into_iter().for_each(|at| cx.effects.wake_at(at));
        self.unheard.take()
    }

    /// Has `next` give `event` again.
    pub(super) fn put_back(&mut self, event: Event) {
        self.unheard = Some(event);
    }
}
