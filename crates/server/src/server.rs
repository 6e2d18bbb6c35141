use std::{
    net::{SocketAddr, TcpListener},
    sync::Arc,
    thread::{self, JoinHandle},
};

use axum::Router;
use tokio::{
    runtime::Runtime,
    sync::{mpsc, oneshot},
};

use crate::{
    Config, Options, ServerError, SetupError,
    credentials::Hasher,
    hub::{Hub, Input, Passwords},
    metrics::Metrics,
    net,
    store::Store,
};

/// Requests that wait for the hub; beyond it, sockets are not read.
const INCOMING: usize = 4096;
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
        Self::start_on_sqlite(config, Options::default())
    }

    /// Like [`Server::start`], and serves the browser app in `folder` at `/app/`.
    #[cfg(feature = "web")]
    pub fn start_with_web(config: Config, folder: &std::path::Path) -> Result<Self, ServerError> {
        Self::start_on_sqlite(config, Options { web: Some(folder.into()), ..Options::default() })
    }

    /// Like [`Server::start`], with every setting.
    pub fn start_with(config: Config, options: Options) -> Result<Self, SetupError> {
        let pages = Router::new();
        #[cfg(feature = "web")]
        let pages = options.web.as_deref().map_or(Ok(pages), net::web::router)?;
        let (hasher, limits) = (Hasher::new(config.hash_memory)?, options.limits);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(limits.hash_threads.get().into())
            .build()
            .map_err(ServerError::from)?;
        let (inputs, queue) = mpsc::channel(INCOMING);
        let store = open_store(&config, &options, &runtime, &inputs)?;
        let unusable = |source| ServerError::Listen { address: config.listen, source };
        let listener = {
            let _context = runtime.enter();
            listen(config.listen).map_err(unusable)?
        };
        let address = listener.local_addr().map_err(unusable)?;
        let passwords =
            Passwords::new(hasher, limits, runtime.handle().clone(), inputs.downgrade());
        let (passwords, metrics) =
            (config.accounts.then_some(passwords), Arc::<Metrics>::default());
        let hub = Hub::new(&config, &options, store, passwords, metrics.clone())?;
        let front = net::Front::new(config, options, inputs, metrics);
        let (stop, stopped) = oneshot::channel();

        // Each thread ends when the other does: one holds the queue, the other all its senders.
        let hub = spawn("hub", move || hub.run(queue))?;
        let net = spawn("net", move || {
            Ok(runtime.block_on(net::serve(listener, front, pages, stopped))?)
        })?;
        Ok(Self { address, stop: Some(stop), threads: vec![net, hub] })
    }

    fn start_on_sqlite(config: Config, options: Options) -> Result<Self, ServerError> {
        Self::start_with(config, options).map_err(|error| match error {
            SetupError::Server(error) => error,
            other => unreachable!("SQLite cannot fail with {other:?}"),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Closes the port, every connection and the database before it returns.
    pub fn stop(mut self) -> Result<(), ServerError> {
        self.stop = None;
        self.join()
    }

    /// Blocks until the server fails, which it does rather than play on without SQLite. For
    /// PostgreSQL it waits.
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

#[cfg_attr(not(feature = "postgres"), expect(unused_variables))]
fn open_store(
    config: &Config,
    options: &Options,
    runtime: &Runtime,
    inputs: &mpsc::Sender<Input>,
) -> Result<Store, SetupError> {
    #[cfg(feature = "postgres")]
    if let Some(address) = crate::store::postgres::Address::of(options)? {
        let (store, inputs) = (Store::postgres(address.clone())?, inputs.clone());
        // A hub whose queue is full is about to catch up anyway.
        runtime.spawn(address.listen(store.server(), move || drop(inputs.try_send(Input::News))));
        return Ok(store);
    }
    Ok(Store::sqlite(config.data.as_deref())?)
}

fn spawn(
    name: &str,
    work: impl FnOnce() -> Result<(), ServerError> + Send + 'static,
) -> Result<JoinHandle<Result<(), ServerError>>, ServerError> {
    Ok(thread::Builder::new().name(name.into()).spawn(work)?)
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    use tokio::net::TcpSocket;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // It lets a restarted server have its port at once; on Windows it would let others steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}
