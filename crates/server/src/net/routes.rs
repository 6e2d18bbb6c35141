//! The three things that are served: the guest page, `/health` and the WebSocket.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use inarow_online::limits::REQUEST_BYTES;

use super::{Admission, Shared, connection};

/// The library's default of 128 KiB would be most of the server's memory.
const READ_BUFFER: usize = 512;

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/health", get(async || "ok\n"))
        .route("/ws", get(socket))
        .fallback(get(page))
        .with_state(shared)
}

async fn socket(
    State(shared): State<Arc<Shared>>,
    Extension(admission): Extension<Arc<Admission>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let forwarded = match admission.pass {
        Some(_) => None,
        None => shared.gate.admit(client(&headers, &shared.config.proxies, admission.peer)),
    };
    let Some(address) = admission.pass.as_ref().or(forwarded.as_ref()).map(|pass| pass.address)
    else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(REQUEST_BYTES)
        .max_frame_size(REQUEST_BYTES)
        .on_upgrade(async move |socket| {
            connection::run(socket, address, &shared.inputs).await;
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
