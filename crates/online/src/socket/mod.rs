//! One WebSocket on a thread of its own.

mod connect;

use std::{io, thread};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    select,
    sync::{
        mpsc::{self, UnboundedReceiver, UnboundedSender},
        oneshot,
    },
    time::{Duration, Instant, timeout},
};
use tokio_tungstenite::tungstenite::{self, Message};

use self::connect::WebSocket;
use crate::{ClientError, ServerAddress, SocketEvent, flood::FloodLimit, limits::SILENCE};

/// The most messages that wait to be written. With more, the line is taken for dead.
const BACKLOG: usize = 1024;
/// How long the server has to answer a close.
const GOODBYE: Duration = Duration::from_secs(4);

/// Carries the messages of a [`Session`](crate::Session).
///
/// Dropping the handle does not block. An open socket sends what is queued and closes politely;
/// one that is still opening gives up.
#[derive(Debug)]
pub struct Socket {
    outgoing: UnboundedSender<String>,
    _alive: oneshot::Sender<()>,
}

impl Socket {
    /// Starts the thread and connects. `on_event` runs on that thread, and nothing is read or
    /// written while it does.
    pub fn open(
        server: ServerAddress,
        on_event: impl FnMut(SocketEvent) + Send + 'static,
    ) -> io::Result<Self> {
        Self::open_trusting(server, None, on_event)
    }

    /// [`Socket::open`], with a certificate in DER to trust besides the public authorities.
    pub(crate) fn open_trusting(
        server: ServerAddress,
        extra_root: Option<Vec<u8>>,
        mut on_event: impl FnMut(SocketEvent) + Send + 'static,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (outgoing, queue) = mpsc::unbounded_channel();
        let (alive, dropped) = oneshot::channel();
        thread::Builder::new().name("socket".into()).spawn(move || {
            let ended = runtime.block_on(async {
                let socket = select! {
                    opened = timeout(SILENCE, connect::open(&server, extra_root.as_deref())) => {
                        opened.unwrap_or(Err(ClientError::Unreachable))?
                    }
                    _ = dropped => return Ok(()),
                };
                on_event(SocketEvent::Opened);
                carry(socket, queue, &mut on_event).await
            });
            // A name lookup cannot be cancelled, and is not worth waiting for.
            runtime.shutdown_background();
            if let Err(reason) = ended {
                on_event(SocketEvent::Closed(reason));
            }
        })?;
        Ok(Self { outgoing, _alive: alive })
    }

    /// Queues a text message and returns at once.
    pub fn send(&self, text: String) {
        // This fails only on a socket that has ended, which `SocketEvent::Closed` reports.
        let _ = self.outgoing.send(text);
    }
}

/// Returns `Ok` when the handle has been dropped.
async fn carry(
    mut socket: WebSocket,
    mut queue: UnboundedReceiver<String>,
    on_event: &mut impl FnMut(SocketEvent),
) -> Result<(), ClientError> {
    // The session has the same limit, but sees no control frames and may be slow to see the rest.
    let (opened, mut flood) = (Instant::now(), FloodLimit::new(0));
    while queue.len() <= BACKLOG {
        select! {
            message = socket.next() => {
                if !flood.admits(opened.elapsed().as_millis() as u64) {
                    break;
                }
                if let Some(text) = text_of(message)? {
                    on_event(SocketEvent::Text(text));
                }
            }
            text = queue.recv() => {
                let Some(text) = text else {
                    let _ = timeout(GOODBYE, close(socket)).await;
                    return Ok(());
                };
                let Ok(Ok(())) = timeout(SILENCE, socket.send(Message::text(text))).await else {
                    break;
                };
            }
        }
    }
    Err(ClientError::Unreachable)
}

/// Closing with replies unread would reset the line and could lose the last requests.
async fn close(mut socket: WebSocket) {
    let _ = socket.close(None).await;
    while let Some(Ok(_)) = socket.next().await {}
}

fn text_of(message: Option<tungstenite::Result<Message>>) -> Result<Option<String>, ClientError> {
    match message {
        Some(Ok(Message::Text(text))) => Ok(Some(text.as_str().to_owned())),
        Some(Ok(Message::Binary(_)) | Err(tungstenite::Error::Capacity(_))) => {
            Err(ClientError::BadServer)
        }
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(ClientError::Unreachable),
        Some(Ok(_)) => Ok(None),
    }
}
