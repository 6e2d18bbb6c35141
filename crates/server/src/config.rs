use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    time::Duration,
};

#[derive(Clone, Debug)]
pub struct Config {
    /// Port 0 takes any that is free.
    pub listen: SocketAddr,
    /// The database's folder. Without one, nothing outlives the server.
    pub data: Option<PathBuf>,
    pub accounts: bool,
    /// Peers whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    /// How long a player may be cut off before the other can claim the game.
    pub grace: Duration,
    /// Argon2id's memory for each new password, in KiB.
    pub hash_memory: u32,
    pub max_connections: usize,
    pub max_per_address: usize,
}

impl Config {
    /// A server with accounts and the usual limits.
    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            data: None,
            accounts: true,
            proxies: Vec::new(),
            grace: Duration::from_secs(60),
            hash_memory: argon2::Params::DEFAULT_M_COST,
            max_connections: 16_000,
            max_per_address: 2048,
        }
    }

    /// For hosting inside the app: no accounts, and sockets for 60 browsers, each of which may
    /// open six for the page as well.
    pub fn guests(listen: SocketAddr) -> Self {
        Self { accounts: false, max_connections: 512, max_per_address: 512, ..Self::new(listen) }
    }
}
