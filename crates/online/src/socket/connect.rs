//! Opening a WebSocket, plain or over TLS.

use std::{net::SocketAddr, sync::Arc};

use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpStream, lookup_host},
    time::{Duration, timeout},
};
use tokio_rustls::{TlsConnector, rustls};
use tokio_tungstenite::{WebSocketStream, tungstenite::protocol::WebSocketConfig};

use crate::{ClientError, ServerAddress, limits};

/// For each of a name's addresses, so that a dead IPv6 route leaves time for the next.
const CONNECT: Duration = Duration::from_secs(4);

pub(super) trait Stream: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Stream for T {}

pub(super) type WebSocket = WebSocketStream<Box<dyn Stream>>;

pub(super) async fn open(
    server: &ServerAddress,
    extra_root: Option<&[u8]>,
) -> Result<WebSocket, ClientError> {
    let tcp = connect(server).await.ok_or(ClientError::Unreachable)?;
    let stream =
        if server.secure { encrypt(server, extra_root, tcp).await? } else { Box::new(tcp) };
    let sizes = WebSocketConfig::default()
        .read_buffer_size(8192)
        .max_message_size(Some(limits::REPLY_BYTES))
        .max_frame_size(Some(limits::REPLY_BYTES));
    tokio_tungstenite::client_async_with_config(server.socket_url(), stream, Some(sizes))
        .await
        .map(|(socket, _)| socket)
        .map_err(|_| ClientError::Unreachable)
}

async fn connect(server: &ServerAddress) -> Option<TcpStream> {
    // `localhost` is trusted with passwords, whatever a resolver says of it.
    let allowed = |address: &SocketAddr| !server.is_loopback() || address.ip().is_loopback();
    for address in lookup_host((server.host.as_str(), server.port)).await.ok()?.filter(allowed) {
        if let Ok(Ok(stream)) = timeout(CONNECT, TcpStream::connect(address)).await {
            stream.set_nodelay(true).ok()?;
            return Some(stream);
        }
    }
    None
}

async fn encrypt(
    server: &ServerAddress,
    extra_root: Option<&[u8]>,
    tcp: TcpStream,
) -> Result<Box<dyn Stream>, ClientError> {
    let mut roots = rustls::RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    if let Some(root) = extra_root {
        roots.add(root.into()).map_err(|_| ClientError::BadCertificate)?;
    }
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds for phones")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = server.host.clone().try_into().map_err(|_| ClientError::BadAddress)?;
    match TlsConnector::from(Arc::new(tls)).connect(name, tcp).await {
        Ok(stream) => Ok(Box::new(stream)),
        Err(error) => Err(match error.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(_)) => ClientError::BadCertificate,
            _ => ClientError::Unreachable,
        }),
    }
}
