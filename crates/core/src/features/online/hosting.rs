//! The server that the runtime runs while the player hosts a game.

use core::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use inarow_online::{DEFAULT_PORT, ServerAddress};

use crate::{context::Context, effect::Effect, ticket::Ticket};

pub(super) struct Hosting {
    /// `None` leaves the choice to the runtime, until it has made it.
    listen: Option<SocketAddr>,
    /// Whether there is a room to take up again.
    resume: bool,
    /// The request for the server, once it has been made.
    ticket: Option<Ticket>,
    /// The device's addresses, once the server is up.
    network: Option<Vec<IpAddr>>,
}

impl Hosting {
    /// A server without rooms.
    pub(super) fn begin(listen: Option<SocketAddr>) -> Self {
        Self { listen, resume: false, ticket: None, network: None }
    }

    pub(super) fn resume(listen: SocketAddr) -> Self {
        Self { resume: true, ..Self::begin(Some(listen)) }
    }

    pub(super) fn reopen(&mut self) {
        if !self.is_starting() {
            *self = Self::resume(self.listen());
        }
    }

    pub(super) fn direct(&mut self, cx: &mut Context) {
        let Self { listen, resume, .. } = *self;
        let host = |ticket| Effect::Host { ticket, listen, resume };
        self.ticket.get_or_insert_with(|| cx.effects.request(host));
    }

    pub(super) fn is(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    pub(super) fn is_starting(&self) -> bool {
        self.network.is_none()
    }

    pub(super) fn started(&mut self, listen: SocketAddr, network: Vec<IpAddr>) {
        (self.listen, self.network) = (Some(listen), Some(network));
    }

    /// Where it listens, or is expected to.
    pub(super) fn listen(&self) -> SocketAddr {
        self.listen.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
    }

    /// Where the app itself connects.
    pub(super) fn own(&self) -> ServerAddress {
        let mut address = self.listen();
        if address.ip().is_unspecified() {
            address.set_ip(match address {
                SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
                SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
            });
        }
        address.into()
    }

    /// Where others may reach it now, the likeliest first. Without a network there is nowhere.
    pub(super) fn public(&self) -> Vec<ServerAddress> {
        let listen = self.listen();
        if !listen.ip().is_unspecified() {
            return vec![listen.into()];
        }
        self.network.iter().flatten().map(|&ip| SocketAddr::new(ip, listen.port()).into()).collect()
    }
}
