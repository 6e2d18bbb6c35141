//! Everything that touches a socket. It knows nothing of games.

mod connection;
mod gate;
mod routes;
#[cfg(feature = "web")]
pub(crate) mod web;

use std::{io, net::IpAddr, sync::Arc, time::Duration};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use inarow_online::limits::SILENCE;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot},
    time::{sleep, timeout},
};
use tower_layer::Layer;

use self::gate::{Gate, Pass};
use crate::{Config, hub::Input};

/// How often the hub looks at the clocks.
const TICK: Duration = Duration::from_millis(200);
/// The life of a connection that does not become a WebSocket.
const HTTP_LIFE: Duration = Duration::from_secs(60);
const HEADER_BYTES: usize = 16 * 1024;

struct Shared {
    config: Config,
    gate: Gate,
    inputs: mpsc::Sender<Input>,
}

/// A connection's place under the limits, which it holds until it closes.
struct Admission {
    peer: IpAddr,
    /// A proxy has none: its clients are counted once their headers name them.
    pass: Option<Pass>,
    _place: OwnedSemaphorePermit,
}

/// Runs until it is told to stop or the hub has gone.
pub(crate) async fn serve(
    listener: std::net::TcpListener,
    config: Config,
    pages: Router,
    inputs: mpsc::Sender<Input>,
    stop: oneshot::Receiver<()>,
) -> io::Result<()> {
    let listener = TcpListener::from_std(listener)?;
    let gate = Gate::new(config.max_per_address);
    let shared = Arc::new(Shared { config, gate, inputs: inputs.clone() });
    let tick = async {
        while inputs.send(Input::Tick).await.is_ok() {
            sleep(TICK).await;
        }
    };
    tokio::select! {
        () = accept(listener, shared, pages) => {}
        () = tick => {}
        _ = stop => {}
    }
    Ok(())
}

async fn accept(listener: TcpListener, shared: Arc<Shared>, pages: Router) {
    let router = routes::router(shared.clone()).merge(pages);
    let places =
        Arc::new(Semaphore::new(shared.config.max_connections.min(Semaphore::MAX_PERMITS)));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                // Most likely there are no files left, which trying again at once cannot mend.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(TICK).await;
                continue;
            }
        };
        let Ok(place) = places.clone().try_acquire_owned() else { continue };
        let is_proxy = shared.config.proxies.contains(&peer);
        let pass = if is_proxy { None } else { shared.gate.admit(peer) };
        if is_proxy || pass.is_some() {
            tokio::spawn(http(stream, router.clone(), Admission { peer, pass, _place: place }));
        }
    }
}

/// hyper is driven by hand because `axum::serve` sets no limit on a silent or a slow client.
async fn http(stream: TcpStream, router: Router, admission: Admission) {
    // Without it a move is only later; and a client's failures are not the server's to report.
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(Extension(Arc::new(admission)).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SILENCE)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let _ = timeout(HTTP_LIFE, connection).await;
}
