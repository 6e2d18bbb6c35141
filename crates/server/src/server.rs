use std::{
    net::{SocketAddr, TcpListener},
    thread::{self, JoinHandle},
};

use axum::Router;
use tokio::sync::{mpsc, oneshot};

use crate::{Config, ServerError, credentials::Hasher, hub::Hub, limits, net, store::Store};

/// Connections that may wait to be accepted, as they all do after a restart.
const BACKLOG: u32 = 4096;

/// A running server. Dropping it stops it.
#[derive(Debug)]
pub struct Server {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    threads: Vec<JoinHandle<Result<(), ServerError>>>,
}

impl Server {
    /// Opens the database and the port, starts its threads and returns. It needs no async runtime.
    pub fn start(config: Config) -> Result<Self, ServerError> {
        Self::start_with(config, Router::new())
    }

    /// Like [`Server::start`], and serves the browser app in `folder` at `/app/`.
    #[cfg(feature = "web")]
    pub fn start_with_web(config: Config, folder: &std::path::Path) -> Result<Self, ServerError> {
        Self::start_with(config, net::web::router(folder)?)
    }

    fn start_with(config: Config, pages: Router) -> Result<Self, ServerError> {
        let hasher = Hasher::new(config.hash_memory)?;
        let store = Store::open(config.data.as_deref())?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(limits::HASH_THREADS)
            .build()?;
        let listener = {
            let _context = runtime.enter();
            listen(config.listen)
                .map_err(|source| ServerError::Listen { address: config.listen, source })?
        };
        let (inputs, queue) = mpsc::channel(limits::INCOMING);
        let hub = Hub::new(&config, store, hasher, runtime.handle().clone(), inputs.downgrade())?;
        let (stop, stopped) = oneshot::channel();
        let address = listener.local_addr()?;

        // Each thread ends when the other does: one holds the queue, the other all its senders.
        let hub = thread::Builder::new().name("hub".into()).spawn(move || Ok(hub.run(queue)?))?;
        let net = thread::Builder::new().name("net".into()).spawn(move || {
            Ok(runtime.block_on(net::serve(listener, config, pages, inputs, stopped))?)
        })?;
        Ok(Self { address, stop: Some(stop), threads: vec![net, hub] })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Closes the port, every connection and the database before it returns.
    pub fn stop(mut self) -> Result<(), ServerError> {
        self.stop = None;
        self.join()
    }

    /// Blocks until the server fails, which it does rather than play on without its database.
    pub fn wait(mut self) -> Result<(), ServerError> {
        self.join()
    }

    fn join(&mut self) -> Result<(), ServerError> {
        let results: Vec<_> = self.threads.drain(..).map(JoinHandle::join).collect();
        results.into_iter().try_for_each(|result| result.unwrap_or(Err(ServerError::Panicked)))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        if let Err(error) = self.join() {
            tracing::error!(%error, "the server had failed");
        }
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    use tokio::net::TcpSocket;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // It lets a restarted server have its port at once; on Windows it would let others steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}
