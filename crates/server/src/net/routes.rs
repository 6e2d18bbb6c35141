//! What is served: the guest page, `/health`, `/metrics` and the WebSocket.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

use super::{Admission, Front, connection};

pub(super) fn router(front: Arc<Front>) -> Router {
    always().route("/health", get(health)).fallback(get(page)).with_state(front)
}

/// For a connection that is over a limit.
pub(super) fn refusing(front: Arc<Front>) -> Router {
    let refuse = async |Extension(admission): Extension<Arc<Admission>>| {
        admission.refusal.map(IntoResponse::into_response).unwrap_or_default()
    };
    always().fallback(refuse).with_state(front)
}

fn always() -> Router<Arc<Front>> {
    Router::new().route("/ws", get(socket)).route("/metrics", get(metrics))
}

async fn health(State(front): State<Arc<Front>>) -> (StatusCode, &'static str) {
    match front.metrics.database_up.get() {
        0 => (StatusCode::SERVICE_UNAVAILABLE, "waiting for the database\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

/// A request that a proxy has passed on is the public's, whichever peer it came from.
async fn metrics(
    State(front): State<Arc<Front>>,
    Extension(admission): Extension<Arc<Admission>>,
    headers: HeaderMap,
) -> Response {
    let peer = admission.peer;
    let is_named = peer.is_loopback() || front.options.metrics_from.contains(&peer);
    if !is_named || headers.contains_key("x-forwarded-for") {
        return (StatusCode::FORBIDDEN, "see --metrics-from\n").into_response();
    }
    front.metrics.connections.set(front.capacity.served - front.places.available_permits());
    let text = front.metrics.to_string();
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text).into_response()
}

async fn socket(
    State(front): State<Arc<Front>>,
    Extension(admission): Extension<Arc<Admission>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (address, forwarded) = match (admission.refusal, &admission.pass) {
        (Some(refusal), _) => return refusal.tell(upgrade, admission),
        (None, Some(pass)) => (pass.address, None),
        (None, None) => {
            match front.gate.admit(client(&headers, &front.config.proxies, admission.peer)) {
                Ok(pass) => (pass.address, Some(pass)),
                Err(refusal) => {
                    front.metrics.refused_connections.add(1);
                    return refusal.tell(upgrade, admission);
                }
            }
        }
    };
    connection::bounded(upgrade).on_upgrade(async move |socket| {
        connection::run(socket, address, &front).await;
        drop((admission, forwarded));
    })
}

/// The last hop that is not one of our proxies. Earlier ones are the client's to forge.
fn client(headers: &HeaderMap, proxies: &[IpAddr], peer: IpAddr) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    lines
        .flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','))
        .map_while(|hop| str::from_utf8(hop).ok()?.trim().parse::<IpAddr>().ok())
        .find(|hop| !proxies.contains(&hop.to_canonical()))
        .unwrap_or(peer)
}

async fn page(uri: Uri, headers: HeaderMap) -> Response {
    let Some((content, content_type)) = inarow_web::guest_file(uri.path()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let policy = policy(&headers);
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, content).into_response()
}

/// The host is named as well as `'self'`, which older Safari does not apply to WebSockets.
fn policy(headers: &HeaderMap) -> String {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-.:".contains(&byte);
    let host = host.filter(|host| !host.is_empty() && host.bytes().all(is_plain));
    let sockets = host.map_or(String::new(), |host| format!(" ws://{host} wss://{host}"));
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         font-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'"
    )
}
