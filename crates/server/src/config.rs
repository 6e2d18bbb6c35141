use std::{
    borrow::Cow,
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

/// One file of the guest page.
#[derive(Clone, Debug)]
pub struct PageFile {
    pub bytes: Cow<'static, [u8]>,
    pub content_type: &'static str,
}

/// Finds a file by a path like `index.html` or `assets/page.js`, which never leads upwards.
/// It runs on the thread that serves the sockets, and so must not block.
pub type Pages = Arc<dyn Fn(&str) -> Option<PageFile> + Send + Sync>;

#[derive(Clone)]
pub struct Config {
    /// Port 0 takes any that is free.
    pub listen: SocketAddr,
    /// The database's folder. Without one, nothing outlives the server.
    pub data: Option<PathBuf>,
    pub accounts: bool,
    pub pages: Pages,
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
    /// A server with accounts, and the guest page that is built in.
    pub fn new(listen: SocketAddr) -> Self {
        Self {
            listen,
            data: None,
            accounts: true,
            pages: Arc::new(guest_file),
            proxies: Vec::new(),
            grace: Duration::from_secs(60),
            hash_memory: argon2::Params::DEFAULT_M_COST,
            max_connections: 16_000,
            max_per_address: 64,
        }
    }

    /// For hosting inside the app: no accounts, and too few sockets to starve the app of files.
    pub fn guests(listen: SocketAddr) -> Self {
        Self { accounts: false, max_connections: 128, max_per_address: 32, ..Self::new(listen) }
    }
}

fn guest_file(path: &str) -> Option<PageFile> {
    let (bytes, content_type) = inarow_web::guest_file(path)?;
    Some(PageFile { bytes: bytes.into(), content_type })
}
