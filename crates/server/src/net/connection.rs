//! One WebSocket: reads requests for the hub, writes its replies, and notices silence.

use std::{
    net::IpAddr,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use inarow_online::{
    Reply,
    limits::{REQUEST_BYTES, SILENCE},
};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};

use super::Front;
use crate::{
    hub::{self, Input},
    rate::Bucket,
    store::ConnectionId,
};

/// A browser answers a ping even from a tab whose timers are asleep.
const PING_AFTER: Duration = Duration::from_secs(5);
const GOODBYE: Duration = Duration::from_secs(2);
/// Messages that are read and dropped while waiting for the answer to a close.
const UNREAD: usize = 128;
/// The library's default of 128 KiB would be most of the server's memory.
const READ_BUFFER: usize = 512;

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

pub(super) fn bounded(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(REQUEST_BYTES)
        .max_frame_size(REQUEST_BYTES)
}

pub(super) async fn run(mut socket: WebSocket, address: IpAddr, front: &Front) {
    let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
    let (replies, queue) = mpsc::channel(front.options.limits.max_unsent.get().into());
    if front.inputs.send(Input::Opened { id, address, replies }).await.is_err() {
        return;
    }
    talk(&mut socket, id, queue, front).await;
    let _ = front.inputs.send(Input::Closed { id }).await;
    close(socket, None).await;
}

/// Closing with requests unread would reset the line and could lose the last error.
pub(super) async fn close(mut socket: WebSocket, frame: Option<CloseFrame>) {
    let goodbye = async {
        let _ = socket.send(Message::Close(frame)).await;
        for _ in 0..UNREAD {
            let Some(Ok(_)) = socket.recv().await else { break };
        }
    };
    let _ = timeout(GOODBYE, goodbye).await;
}

/// Returns when the connection must close.
async fn talk(
    socket: &mut WebSocket,
    id: ConnectionId,
    mut queue: mpsc::Receiver<Utf8Bytes>,
    front: &Front,
) -> Option<()> {
    let opened = Instant::now();
    let mut heard = opened;
    let mut bucket = Bucket::default();
    // Until its first request a client is not pinged, and its pings do not keep it alive.
    let (mut spoke, mut may_ping) = (false, false);
    loop {
        tokio::select! {
            biased;
            reply = queue.recv() => write(socket, Message::Text(reply?)).await?,
            message = socket.recv() => {
                let message = message?.ok()?;
                let now = opened.elapsed().as_millis() as u64;
                if let Err(error) = bucket.take(front.options.limits.messages, now) {
                    return write(socket, Message::Text(hub::encode(&Reply::Error { error }))).await;
                }
                match message {
                    Message::Text(text) => {
                        spoke = true;
                        let request = serde_json::from_str(&text).ok();
                        front.inputs.send(Input::Request { id, request }).await.ok()?;
                    }
                    Message::Ping(_) | Message::Pong(_) => {}
                    Message::Binary(_) | Message::Close(_) => return None,
                }
                if spoke {
                    (heard, may_ping) = (Instant::now(), true);
                }
            }
            () = sleep_until(heard + if may_ping { PING_AFTER } else { SILENCE }) => {
                std::mem::take(&mut may_ping).then_some(())?;
                write(socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

async fn write(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SILENCE, socket.send(message)).await.ok()?.ok()
}
