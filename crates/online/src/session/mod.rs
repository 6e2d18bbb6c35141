//! The client's state machine: connect, talk, wait, connect again. It does no I/O.

mod check;
mod conversation;

use std::{fmt, mem, time::Duration};

use rand::{Rng, SeedableRng, rngs::StdRng};

use self::conversation::Conversation;
use crate::{
    ClientConfig, ClientError, Event, Features, OnlineError, Request, RoomExtras,
    flood::FloodLimit, limits,
};

/// The most requests that wait for a connection.
const QUEUE: usize = 32;

// Times are in milliseconds.
const SILENCE: u64 = limits::SILENCE.as_millis() as u64;
const HEARTBEAT: u64 = 4000;
const FIRST_WAIT: u64 = 250;
/// Short, since a clock may be running.
const LONGEST_WAIT: u64 = 5000;

/// What a [`Session`] asks of its caller. After `Close` or `Open`, the caller must pass on no more
/// events of the earlier socket.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SessionOutput {
    /// Open a socket to the server.
    Open,
    /// Send this text. It may hold a password or a token, so it must not be logged.
    Send(String),
    /// Let go of the socket, whether or not it is still open.
    Close,
    Event(Event),
}

/// What happened on a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SocketEvent {
    Opened,
    Text(String),
    /// The socket could not be opened, or has ended. This is its last event.
    Closed(ClientError),
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Opening { since: u64 },
    Connected(Connection),
    Waiting { until: u64 },
    Stopped,
}

#[derive(Clone, Copy, Debug)]
struct Connection {
    opened: u64,
    heard: u64,
    pinged: u64,
    flood: FloodLimit,
}

/// A conversation with one server that mends itself when the line breaks.
///
/// Every `now` is in milliseconds on a clock that never goes back. After each call, take the
/// outputs with [`Session::poll`] and ask for the [`Session::deadline`] again.
///
/// ```
/// use inarow_online::{ClientConfig, Session, SessionOutput, SocketEvent};
///
/// let mut session = Session::new(&ClientConfig::new("localhost".parse()?, "Ada"), 7, 0);
/// assert_eq!(session.poll(), Some(SessionOutput::Open));
/// session.handle(SocketEvent::Opened, 20);
/// assert!(matches!(session.poll(), Some(SessionOutput::Send(hello)) if hello.contains("Ada")));
/// # Ok::<(), inarow_online::ClientError>(())
/// ```
pub struct Session {
    conversation: Conversation,
    phase: Phase,
    /// Requests that wait for the connection that is being made.
    queue: Vec<Request>,
    protects_passwords: bool,
    /// The longest that the next wait may be.
    backoff: u64,
    jitter: StdRng,
}

impl Session {
    /// The first output is [`SessionOutput::Open`]. `seed` spreads the waits before reconnecting,
    /// so it should differ between devices.
    pub fn new(config: &ClientConfig, seed: u64, now: u64) -> Self {
        let mut conversation = Conversation::new(config);
        conversation.outputs.push_back(SessionOutput::Open);
        Self {
            conversation,
            phase: Phase::Opening { since: now },
            queue: Vec::new(),
            protects_passwords: config.server.protects_passwords(),
            backoff: FIRST_WAIT,
            jitter: StdRng::seed_from_u64(seed),
        }
    }

    /// Takes a request. The session sends `Hello` and `Ping` itself.
    ///
    /// Up to 32 requests wait for a connection that is being made. While the line is down, `Move`,
    /// `List` and `Leave` are kept for its return; any other gives [`Event::NotSent`].
    pub fn send(&mut self, request: Request) -> Result<(), ClientError> {
        if request.has_password() && !self.protects_passwords {
            return Err(ClientError::InsecurePassword);
        }
        if request.encode().len() > limits::REQUEST_BYTES {
            return Err(ClientError::RequestTooLong);
        }
        match self.phase {
            Phase::Stopped => return Err(ClientError::Offline),
            Phase::Waiting { .. } => self.conversation.request(request),
            _ if self.conversation.online => self.conversation.request(request),
            _ if self.queue.len() < QUEUE => self.queue.push(request),
            _ => return Err(ClientError::Offline),
        }
        Ok(())
    }

    /// Takes an event of the socket that was opened last.
    pub fn handle(&mut self, event: SocketEvent, now: u64) {
        match (event, self.phase) {
            (SocketEvent::Opened, Phase::Opening { .. }) => {
                let flood = FloodLimit::new(now);
                self.phase =
                    Phase::Connected(Connection { opened: now, heard: now, pinged: now, flood });
                self.conversation.greet();
            }
            (SocketEvent::Text(text), Phase::Connected(connection)) => {
                if let Err(reason) = self.receive(connection, &text, now) {
                    self.disconnect(reason, now);
                }
            }
            (SocketEvent::Closed(reason), Phase::Opening { .. } | Phase::Connected(_)) => {
                self.disconnect(reason, now);
            }
            _ => {}
        }
    }

    /// Does what is due at `now`. Before the deadline it does nothing.
    pub fn tick(&mut self, now: u64) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match &mut self.phase {
            Phase::Waiting { .. } => {
                self.phase = Phase::Opening { since: now };
                self.conversation.outputs.push_back(SessionOutput::Open);
            }
            Phase::Connected(connection)
                if self.conversation.online && now < connection.heard + SILENCE =>
            {
                connection.pinged = now;
                self.conversation.send(&Request::Ping);
            }
            _ => self.disconnect(ClientError::Unreachable, now),
        }
    }

    /// When to call [`Session::tick`]. There is no deadline after [`Event::Stopped`].
    pub fn deadline(&self) -> Option<u64> {
        match self.phase {
            Phase::Connected(Connection { heard, pinged, .. }) if self.conversation.online => {
                Some((heard.max(pinged) + HEARTBEAT).min(heard + SILENCE))
            }
            Phase::Opening { since } | Phase::Connected(Connection { opened: since, .. }) => {
                Some(since + SILENCE)
            }
            Phase::Waiting { until } => Some(until),
            Phase::Stopped => None,
        }
    }

    /// The next thing to do or to tell, in order.
    pub fn poll(&mut self) -> Option<SessionOutput> {
        self.conversation.outputs.pop_front()
    }

    /// What the server knows, as of its last welcome. It refuses a room that needs more.
    pub fn server_features(&self) -> Features {
        self.conversation.server_features
    }

    /// Whether the server runs in someone's app, as of its last welcome. Only they can organise.
    pub fn is_hosted(&self) -> bool {
        self.conversation.is_hosted
    }

    /// What the server and both players know, as of the last state of a room.
    pub fn room_features(&self) -> Features {
        self.conversation.room_features
    }

    /// As of the last state of a room.
    pub fn room_extras(&self) -> RoomExtras {
        self.conversation.room_extras
    }

    /// The account's seat in each recent game of the last profile. An older server gives none.
    pub fn recent_seats(&self) -> &[inarow_rules::Seat] {
        &self.conversation.recent_seats
    }

    /// Whether the socket is open, and requests still wait for the server's welcome.
    #[cfg(feature = "socket")]
    pub(crate) fn awaits_welcome(&self) -> bool {
        matches!(self.phase, Phase::Connected(_)) && !self.conversation.online
    }

    fn receive(
        &mut self,
        mut connection: Connection,
        text: &str,
        now: u64,
    ) -> Result<(), ClientError> {
        if !connection.flood.admits(now) {
            return Err(ClientError::Unreachable);
        }
        self.phase = Phase::Connected(Connection { heard: now, ..connection });
        if text.len() > limits::REPLY_BYTES {
            return Err(ClientError::BadServer);
        }
        let reply = serde_json::from_str(text).map_err(|_| ClientError::BadServer)?;
        self.conversation.receive(reply)?;
        if self.conversation.online {
            self.release_queue();
        }
        Ok(())
    }

    fn disconnect(&mut self, reason: ClientError, now: u64) {
        self.conversation.outputs.push_back(SessionOutput::Close);
        let was_online = mem::take(&mut self.conversation.online);
        if !may_pass(&reason) {
            self.phase = Phase::Stopped;
            self.queue.clear();
            return self.conversation.tell(Event::Stopped(reason));
        }
        // A server that welcomes and then hangs up is not called again at full speed.
        if was_online && matches!(self.phase, Phase::Connected(it) if now > it.opened + HEARTBEAT) {
            self.backoff = FIRST_WAIT;
        }
        // The jitter keeps a restarted server from being met by everyone at once.
        let wait = self.jitter.random_range(self.backoff / 2..=self.backoff);
        self.backoff = (self.backoff * 2).min(LONGEST_WAIT);
        self.phase = Phase::Waiting { until: now + wait };
        self.conversation.tell(Event::Reconnecting { reason, wait: Duration::from_millis(wait) });
        self.release_queue();
    }

    fn release_queue(&mut self) {
        self.queue.drain(..).for_each(|request| self.conversation.request(request));
    }
}

/// Leaves out the pending outputs, whose text may hold a password or a token.
impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("phase", &self.phase).finish_non_exhaustive()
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
