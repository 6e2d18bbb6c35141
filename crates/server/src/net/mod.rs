//! Everything that touches a socket. It knows nothing of games.

mod connection;
mod gate;
mod refusal;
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

use self::{
    gate::{Gate, Pass},
    refusal::Refusal,
};
use crate::{Config, Options, files::Capacity, hub::Input, metrics::Metrics};

/// How often the hub looks at the clocks.
const TICK: Duration = Duration::from_millis(200);
/// The life of a connection that does not become a WebSocket.
const HTTP_LIFE: Duration = Duration::from_secs(60);
/// The same, for one that is refused.
const REFUSED_LIFE: Duration = Duration::from_secs(2);
const HEADER_BYTES: usize = 16 * 1024;

/// What all connections share.
pub(crate) struct Front {
    config: Config,
    options: Options,
    gate: Gate,
    capacity: Capacity,
    places: Arc<Semaphore>,
    inputs: mpsc::Sender<Input>,
    metrics: Arc<Metrics>,
}

impl Front {
    pub(crate) fn new(
        config: Config,
        options: Options,
        inputs: mpsc::Sender<Input>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let gate = Gate::new(config.max_per_address, options.limits.new_connections);
        let capacity = Capacity::claim(config.max_connections);
        metrics.max_connections.set(capacity.served);
        let places = Arc::new(Semaphore::new(capacity.served));
        Self { config, options, gate, capacity, places, inputs, metrics }
    }

    fn admit(&self, peer: IpAddr) -> Result<Admission, Refusal> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| Refusal::ServerFull)?;
        let is_proxy = self.config.proxies.contains(&peer);
        let pass = if is_proxy { None } else { Some(self.gate.admit(peer)?) };
        Ok(Admission { peer, pass, refusal: None, _place: place })
    }
}

/// A connection's place under the limits, which it holds until it closes.
struct Admission {
    peer: IpAddr,
    /// A proxy has none: its clients are counted once their headers name them.
    pass: Option<Pass>,
    /// If it is refused, its place is among those that are kept for saying so.
    refusal: Option<Refusal>,
    _place: OwnedSemaphorePermit,
}

/// Runs until it is told to stop or the hub has gone.
pub(crate) async fn serve(
    listener: std::net::TcpListener,
    front: Front,
    pages: Router,
    stop: oneshot::Receiver<()>,
) -> io::Result<()> {
    let listener = TcpListener::from_std(listener)?;
    let inputs = front.inputs.clone();
    let tick = async {
        while inputs.send(Input::Tick).await.is_ok() {
            sleep(TICK).await;
        }
    };
    tokio::select! {
        () = accept(listener, Arc::new(front), pages) => {}
        () = tick => {}
        _ = stop => {}
    }
    Ok(())
}

async fn accept(listener: TcpListener, front: Arc<Front>, pages: Router) {
    let router = routes::router(front.clone()).merge(pages);
    let refusing = routes::refusing(front.clone());
    let refused = Arc::new(Semaphore::new(front.capacity.refused));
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
        match front.admit(peer) {
            Ok(admission) => drop(tokio::spawn(http(stream, router.clone(), admission))),
            Err(refusal) => {
                front.metrics.refused_connections.add(1);
                let Ok(place) = refused.clone().try_acquire_owned() else { continue };
                let admission =
                    Admission { peer, pass: None, refusal: Some(refusal), _place: place };
                tokio::spawn(http(stream, refusing.clone(), admission));
            }
        }
    }
}

/// hyper is driven by hand because `axum::serve` sets no limit on a silent or a slow client.
async fn http(stream: TcpStream, router: Router, admission: Admission) {
    // Without it a move is only later; and a client's failures are not the server's to report.
    let _ = stream.set_nodelay(true);
    let life = if admission.refusal.is_some() { REFUSED_LIFE } else { HTTP_LIFE };
    let service = TowerToHyperService::new(Extension(Arc::new(admission)).layer(router));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(SILENCE)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let _ = timeout(life, connection).await;
}
