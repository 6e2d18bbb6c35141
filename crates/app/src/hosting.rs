//! The server that runs inside the app while the player hosts a game.

use std::{
    env, fs,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use inarow_core::{Event, Ticket};
use inarow_online::DEFAULT_PORT;
use inarow_server::{Config, Options, Server, ServerError, SetupError, network_addresses};

use crate::mailbox::Mailbox;

/// Within the data folder. It holds the room, so that the game survives a restart of the app.
const FOLDER: &str = "hosted";
/// Names an address and port to listen on, in the place of every interface.
const LISTEN_VARIABLE: &str = "INAROW_LISTEN";
/// How often to look whether the device has joined or left a network.
const WATCH_EVERY: Duration = Duration::from_secs(2);

pub(crate) struct Hosting {
    folder: PathBuf,
    mailbox: Mailbox,
    /// Dropping them stops the server, and the thread that watches the network.
    running: Option<(Server, mpsc::Sender<()>)>,
}

impl Hosting {
    pub(crate) fn new(data: &Path, mailbox: Mailbox) -> Self {
        Self { folder: data.join(FOLDER), mailbox, running: None }
    }

    pub(crate) fn start(&mut self, ticket: Ticket, listen: Option<SocketAddr>, resume: bool) {
        self.stop(resume);
        match listen.map_or_else(usual_address, Ok).and_then(|listen| self.listen(listen)) {
            Ok(server) => {
                let watcher = watch_network(ticket, server.address(), self.mailbox.clone());
                self.running = Some((server, watcher));
            }
            Err(detail) => self.mailbox.tell(Event::CannotHost { ticket, detail }),
        }
    }

    pub(crate) fn stop(&mut self, keep_room: bool) {
        self.running = None;
        if !keep_room {
            // Nobody holds the codes of rooms that cannot be removed, and each start tries again.
            let _ = fs::remove_dir_all(&self.folder);
        }
    }

    /// If the port is taken, any other will do.
    fn listen(&self, listen: SocketAddr) -> Result<Server, String> {
        let start = |at| {
            let mut options = Options::default();
            options.hosted = true;
            let config = Config { data: Some(self.folder.clone()), ..Config::guests(at) };
            Server::start_with(config, options)
        };
        let started = match start(listen) {
            Err(SetupError::Server(ServerError::Listen { .. })) => {
                start(SocketAddr::new(listen.ip(), 0))
            }
            started => started,
        };
        started.map_err(|error| error.to_string())
    }
}

/// Tells the core the device's addresses, and again when they change, until the result is dropped.
fn watch_network(ticket: Ticket, listen: SocketAddr, mailbox: Mailbox) -> mpsc::Sender<()> {
    let (watching, ended) = mpsc::channel();
    thread::spawn(move || {
        let mut told = None;
        loop {
            let found = network_addresses().unwrap_or_default();
            let network: Vec<IpAddr> = found.into_iter().map(Into::into).collect();
            if told.replace(network.clone()).as_ref() != Some(&network) {
                mailbox.tell(Event::Hosting { ticket, listen, network });
            }
            if ended.recv_timeout(WATCH_EVERY) != Err(RecvTimeoutError::Timeout) {
                return;
            }
        }
    });
    watching
}

/// A value that cannot be read is refused, lest a wish for loopback open every interface.
fn usual_address() -> Result<SocketAddr, String> {
    let Some(value) = env::var_os(LISTEN_VARIABLE) else {
        return Ok((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    };
    value.to_string_lossy().parse().map_err(|error| format!("{LISTEN_VARIABLE}: {error}"))
}
