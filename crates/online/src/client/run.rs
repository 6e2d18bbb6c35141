//! The client's thread: connect, talk, wait, connect again.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::{
    select,
    sync::{mpsc::Receiver, oneshot},
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::{self, Message};

use super::{
    ClientConfig, Event,
    session::Session,
    socket::{self, Socket},
};
use crate::{ClientError, OnlineError, Request, limits::SILENCE};

const HEARTBEAT: Duration = Duration::from_secs(4);
const FIRST_WAIT: Duration = Duration::from_millis(250);
/// Short, since a clock may be running.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// Messages in one second: several times what two players at their limit can cause.
const FLOOD: u32 = 1000;

pub(super) async fn run(
    config: ClientConfig,
    mut requests: Receiver<Request>,
    mut dropped: oneshot::Receiver<()>,
    on_event: Box<dyn FnMut(Event) + Send>,
) {
    let mut session = Session::new(&config, on_event);
    let mut longest = FIRST_WAIT;
    loop {
        let opened = select! {
            opened = timeout(SILENCE, socket::open(&config)) => opened,
            _ = &mut dropped => return,
        };
        let began = Instant::now();
        let ended = match opened.unwrap_or(Err(ClientError::Unreachable)) {
            Ok(socket) => talk(socket, &mut session, &mut requests).await,
            Err(error) => Err(error),
        };
        let Err(reason) = ended else { return };
        if !may_pass(&reason) {
            requests.close();
            return session.tell(Event::Stopped(reason));
        }
        // A server that welcomes and then hangs up is not called again at full speed.
        if std::mem::take(&mut session.online) && began.elapsed() > HEARTBEAT {
            longest = FIRST_WAIT;
        }
        let wait = jittered(longest);
        longest = (longest * 2).min(LONGEST_WAIT);
        session.tell(Event::Reconnecting { reason, wait });
        let retry = Instant::now() + wait;
        while let Ok(request) = tokio::time::timeout_at(retry, requests.recv()).await {
            let Some(request) = request else { return };
            session.request(request);
        }
    }
}

/// A bad certificate may be a hotel's log-in page, and so may pass too.
fn may_pass(reason: &ClientError) -> bool {
    matches!(
        reason,
        ClientError::Unreachable
            | ClientError::BadCertificate
            | ClientError::Refused { reason: OnlineError::Busy | OnlineError::TooFast { .. } }
    )
}

/// From half of `longest` to all of it, so that a restarted server is not met by everyone at once.
fn jittered(longest: Duration) -> Duration {
    let fraction = f64::from(getrandom::u32().unwrap_or(0)) / f64::from(u32::MAX);
    longest.mul_f64(0.5 + fraction / 2.0)
}

/// Returns `Ok` when the handle has been dropped.
async fn talk(
    mut socket: Socket,
    session: &mut Session,
    requests: &mut Receiver<Request>,
) -> Result<(), ClientError> {
    session.greet();
    let opened = Instant::now();
    let (mut heard, mut pinged) = (opened, opened);
    let (mut second, mut count) = (opened, 0);
    loop {
        for request in std::mem::take(&mut session.outbox) {
            let sent = timeout(SILENCE, socket.send(Message::text(socket::encode(&request)))).await;
            sent.ok().and_then(Result::ok).ok_or(ClientError::Unreachable)?;
        }
        select! {
            message = socket.next() => {
                heard = Instant::now();
                (second, count) =
                    if (heard - second).as_secs() == 0 { (second, count + 1) } else { (heard, 1) };
                if count > FLOOD {
                    return Err(ClientError::Unreachable);
                }
                receive(session, message)?;
            }
            request = requests.recv(), if session.online => match request {
                Some(request) => session.request(request),
                None => break,
            },
            () = sleep_until(heard.max(pinged) + HEARTBEAT), if session.online => {
                pinged = Instant::now();
                session.outbox.push(Request::Ping);
            }
            () = sleep_until(if session.online { heard } else { opened } + SILENCE) => {
                return Err(ClientError::Unreachable);
            }
        }
    }
    // Closing with replies unread would reset the line and could lose the last requests.
    let goodbye = async {
        let _ = socket.close(None).await;
        while let Some(Ok(_)) = socket.next().await {}
    };
    let _ = timeout(HEARTBEAT, goodbye).await;
    Ok(())
}

fn receive(
    session: &mut Session,
    message: Option<tungstenite::Result<Message>>,
) -> Result<(), ClientError> {
    match message {
        Some(Ok(Message::Text(text))) => {
            session.receive(serde_json::from_str(&text).map_err(|_| ClientError::BadServer)?)
        }
        Some(Ok(Message::Binary(_)) | Err(tungstenite::Error::Capacity(_))) => {
            Err(ClientError::BadServer)
        }
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(ClientError::Unreachable),
        Some(Ok(_)) => Ok(()),
    }
}
