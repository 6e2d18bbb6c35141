//! The server that runs inside the app while the player hosts a game.

use std::{
    env, fs,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    path::{Path, PathBuf},
};

use inarow_online::{DEFAULT_PORT, ServerAddress};
use inarow_server::{Config, Server, ServerError, network_addresses};

use super::OnlineFault;

/// Within the data folder. It holds the room, so that the game survives a restart of the app.
const FOLDER: &str = "hosted";
/// Names an address and port to listen on, in the place of every interface.
const LISTEN_VARIABLE: &str = "INAROW_LISTEN";

/// Dropping it stops the server and keeps its room.
pub(super) struct Hosting {
    server: Server,
    folder: PathBuf,
}

impl Hosting {
    /// Starts a server without rooms.
    pub(super) fn begin(data: &Path, listen: Option<SocketAddr>) -> Result<Self, OnlineFault> {
        let listen = listen.map_or_else(usual_address, Ok)?;
        // What cannot be removed does no harm: nobody holds the codes of its rooms.
        let _ = fs::remove_dir_all(data.join(FOLDER));
        Self::resume(data, listen)
    }

    pub(super) fn resume(data: &Path, listen: SocketAddr) -> Result<Self, OnlineFault> {
        Self::start(data.join(FOLDER), listen)
    }

    pub(super) fn reopen(self) -> Result<Self, OnlineFault> {
        let listen = self.listen();
        drop(self.server);
        Self::start(self.folder, listen)
    }

    /// Stops the server and removes all that it stored.
    pub(super) fn end(self) {
        drop(self.server);
        let _ = fs::remove_dir_all(self.folder);
    }

    /// If the port is taken, any other will do.
    fn start(folder: PathBuf, listen: SocketAddr) -> Result<Self, OnlineFault> {
        let start =
            |listen| Server::start(Config { data: Some(folder.clone()), ..Config::guests(listen) });
        let started = match start(listen) {
            Err(ServerError::Listen { .. }) => start(SocketAddr::new(listen.ip(), 0)),
            started => started,
        };
        let server =
            started.map_err(|error| OnlineFault::CannotHost { detail: error.to_string() })?;
        Ok(Self { server, folder })
    }

    pub(super) fn listen(&self) -> SocketAddr {
        self.server.address()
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
        let addresses = network_addresses().unwrap_or_default();
        addresses.into_iter().map(|ip| SocketAddr::from((ip, listen.port())).into()).collect()
    }
}

/// A value that cannot be read is refused, lest a wish for loopback open every interface.
fn usual_address() -> Result<SocketAddr, OnlineFault> {
    let Some(value) = env::var_os(LISTEN_VARIABLE) else {
        return Ok((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    };
    let refuse = |error| OnlineFault::CannotHost { detail: format!("{LISTEN_VARIABLE}: {error}") };
    value.to_string_lossy().parse().map_err(refuse)
}
