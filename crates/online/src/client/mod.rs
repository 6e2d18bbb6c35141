//! A connection to a server that lives on a thread of its own and mends itself.

mod check;
mod run;
mod session;
mod socket;

use std::{io, thread, time::Duration};

use inarow_rules::{Game, Seat};
use tokio::sync::{mpsc, oneshot};

use crate::{
    AccountProfile, ClientError, OnlineError, OnlineUser, Request, RoomState, RoomSummary, Secret,
    ServerAddress, limits,
};

/// The most requests that wait to be sent.
const QUEUE: usize = 32;

#[derive(Clone, Debug)]
pub struct ClientConfig {
    pub server: ServerAddress,
    /// The name to play under as a guest.
    pub name: String,
    /// From this server's last [`Event::Welcome`]. It brings back the account and the seat.
    pub token: Option<Secret>,
    /// A certificate in DER to trust besides the public authorities.
    pub extra_root: Option<Vec<u8>>,
}

impl ClientConfig {
    pub fn new(server: ServerAddress, name: &str) -> Self {
        Self { server, name: name.to_owned(), token: None, extra_root: None }
    }
}

/// What happened on the connection. All of it has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// After every connection and every change of account. Store `token` for this server.
    /// `accounts` says whether the server has any; if `seated`, an [`Event::Room`] follows.
    Welcome {
        token: Secret,
        user: OnlineUser,
        accounts: bool,
        seated: bool,
    },
    /// The line is down, and will be tried again after `wait`.
    Reconnecting {
        reason: ClientError,
        wait: Duration,
    },
    /// Trying again cannot help. This is the last event.
    Stopped(ClientError),
    Rooms(Vec<RoomSummary>),
    /// `game` is the room's game, replayed. A spectator has no `seat`.
    Room {
        seat: Option<Seat>,
        room: Box<RoomState>,
        game: Option<Box<Game>>,
    },
    /// No longer in a room: by request, or because it has closed.
    Left,
    /// [`crate::OnlineGame::replay`] succeeds on each of its games.
    Profile(AccountProfile),
    /// The server refused a request.
    Refused(OnlineError),
    /// A request was dropped, since the line is down.
    NotSent,
}

/// Dropping the handle sends what is queued, if the line is up, and ends the thread without
/// waiting for it. The seat is kept unless [`Request::Leave`] was sent.
#[derive(Debug)]
pub struct Client {
    requests: mpsc::Sender<Request>,
    protects_passwords: bool,
    _alive: oneshot::Sender<()>,
}

impl Client {
    /// Starts the thread and connects. `on_event` runs on that thread and must not block.
    pub fn start(
        config: ClientConfig,
        on_event: impl FnMut(Event) + Send + 'static,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (requests, queue) = mpsc::channel(QUEUE);
        let (alive, dropped) = oneshot::channel();
        let protects_passwords = config.server.protects_passwords();
        thread::Builder::new().name("online".into()).spawn(move || {
            runtime.block_on(run::run(config, queue, dropped, Box::new(on_event)));
            // A name lookup cannot be cancelled, and is not worth waiting for.
            runtime.shutdown_background();
        })?;
        Ok(Self { requests, protects_passwords, _alive: alive })
    }

    /// Queues a request and returns at once. The client sends `Hello` and `Ping` itself.
    ///
    /// Requests wait for a connection that is being made. While the line is down, `Move`, `List`
    /// and `Leave` are kept for its return; any other gives [`Event::NotSent`].
    pub fn send(&self, request: Request) -> Result<(), ClientError> {
        if request.has_password() && !self.protects_passwords {
            return Err(ClientError::InsecurePassword);
        }
        if socket::encode(&request).len() > limits::REQUEST_BYTES {
            return Err(ClientError::RequestTooLong);
        }
        self.requests.try_send(request).map_err(|_| ClientError::Offline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_password_is_queued_for_a_plain_connection_to_another_device() {
        let (requests, mut queue) = mpsc::channel(QUEUE);
        let server: ServerAddress = "ws://192.168.1.20".parse().unwrap();
        let protects_passwords = server.protects_passwords();
        let client = Client { requests, protects_passwords, _alive: oneshot::channel().0 };
        let secret = || Secret("long enough".into());
        for request in [
            Request::Register { name: "Ada".into(), password: secret() },
            Request::LogIn { name: "Ada".into(), password: secret() },
            Request::ChangePassword { password: secret(), replacement: secret() },
            Request::DeleteAccount { password: secret() },
        ] {
            assert!(!format!("{request:?}").contains("long enough"));
            assert_eq!(client.send(request), Err(ClientError::InsecurePassword));
        }
        assert_eq!(client.send(Request::Resign), Ok(()));
        assert_eq!(queue.try_recv(), Ok(Request::Resign));
    }
}
