//! A player on a bare socket, who speaks the protocol as `docs/protocol.md` gives it.

#![allow(dead_code, reason = "each test program uses a part")]

use std::{
    io::ErrorKind,
    net::{SocketAddr, TcpStream},
    time::{Duration, Instant},
};

use inarow_online::{
    AccountProfile, Envelope, Features, OnlineError, OnlineUser, PROTOCOL, Reply, Request,
    RoomOptions, RoomState, Secret,
};
use inarow_rules::Action;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// Arguments with which `openssl` writes `key.pem` and a self-signed `cert.pem` for 127.0.0.1.
pub(crate) const NEW_CERTIFICATE: &str = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 \
    -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
    -addext basicConstraints=critical,CA:FALSE";

pub(crate) fn secret(text: &str) -> Secret {
    Secret(text.to_owned())
}

pub(crate) fn place(cell: &str) -> Action {
    Action::Place(cell.parse().unwrap())
}

pub(crate) struct Player {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) token: Option<Secret>,
    /// The last state that was read.
    pub(crate) room: Option<RoomState>,
}

impl Player {
    pub(crate) fn connect(server: SocketAddr, forwarded_for: Option<&str>) -> Option<Self> {
        let stream = TcpStream::connect(server).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).ok()?;
        stream.set_nodelay(true).ok()?;
        let mut request = format!("ws://{server}/ws").into_client_request().unwrap();
        if let Some(hops) = forwarded_for {
            request.headers_mut().insert("x-forwarded-for", hops.parse().unwrap());
        }
        let (socket, _) = tungstenite::client(request, stream).ok()?;
        Some(Self { socket, token: None, room: None })
    }

    pub(crate) fn guest(server: SocketAddr, name: &str) -> Self {
        Self::connect(server, None).unwrap().greeted(name, None)
    }

    pub(crate) fn resume(server: SocketAddr, token: &Option<Secret>) -> Self {
        let mut player = Self::connect(server, None).unwrap().greeted("Back", token.clone());
        player.sync();
        player
    }

    pub(crate) fn greeted(mut self, name: &str, token: Option<Secret>) -> Self {
        let hello = Request::Hello { protocol: PROTOCOL, name: name.into(), token };
        let text = serde_json::to_string(&Envelope::new(hello, Features::ALL)).unwrap();
        self.socket.send(Message::text(text)).unwrap();
        self.wait(|reply| matches!(reply, Reply::Welcome { .. }).then_some(()));
        self
    }

    pub(crate) fn registered(mut self, name: &str) -> Self {
        self.welcomed(&Request::Register { name: name.into(), password: secret("password") });
        self
    }

    pub(crate) fn try_send(&mut self, request: &Request) -> Option<()> {
        self.socket.send(Message::text(serde_json::to_string(request).unwrap())).ok()
    }

    pub(crate) fn send(&mut self, request: &Request) {
        self.try_send(request).unwrap();
    }

    /// `None` once the connection has closed.
    pub(crate) fn read(&mut self) -> Option<Reply> {
        let began = Instant::now();
        let reply = loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => break serde_json::from_str(&text).unwrap(),
                // The server's pings keep the socket from timing out.
                Ok(_) => assert!(began.elapsed() < PATIENCE, "no reply"),
                Err(tungstenite::Error::Io(error)) if is_timeout(&error) => panic!("no reply"),
                // A signal, as from another test's child process, ends a read that has a timeout.
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    eprintln!("the connection ended: {error}");
                    return None;
                }
            }
        };
        match &reply {
            Reply::Welcome { token, .. } => self.token = Some(token.clone()),
            Reply::Room { room, .. } => self.room = Some(*room.clone()),
            Reply::Left => self.room = None,
            _ => {}
        }
        Some(reply)
    }

    /// Reads until `pick` finds something. A refusal that it passes over fails the test.
    pub(crate) fn wait<T>(&mut self, pick: impl Fn(&Reply) -> Option<T>) -> T {
        loop {
            let reply = self.read().expect("the connection closed");
            if let Some(found) = pick(&reply) {
                return found;
            }
            assert!(!matches!(reply, Reply::Error { .. }), "{reply:?}");
        }
    }

    pub(crate) fn wait_room(&mut self, wanted: impl Fn(&RoomState) -> bool) -> RoomState {
        while !self.room.as_ref().is_some_and(&wanted) {
            self.wait(|reply| matches!(reply, Reply::Room { .. }).then_some(()));
        }
        self.room.clone().unwrap()
    }

    /// Reads all that the server has said so far.
    pub(crate) fn sync(&mut self) {
        self.send(&Request::Ping);
        self.wait(|reply| (*reply == Reply::Pong).then_some(()));
    }

    /// Sends a request that must succeed, and returns the room as it then is.
    pub(crate) fn ask(&mut self, request: &Request) -> RoomState {
        self.send(request);
        self.sync();
        self.room.clone().unwrap()
    }

    pub(crate) fn welcomed(&mut self, request: &Request) -> OnlineUser {
        self.send(request);
        self.wait(|reply| match reply {
            Reply::Welcome { user, .. } => Some(user.clone()),
            _ => None,
        })
    }

    pub(crate) fn refusal(&mut self) -> OnlineError {
        self.wait(|reply| match reply {
            Reply::Error { error } => Some(error.clone()),
            _ => None,
        })
    }

    pub(crate) fn refused(&mut self, request: &Request) -> OnlineError {
        self.send(request);
        self.refusal()
    }

    pub(crate) fn profile(&mut self) -> AccountProfile {
        self.send(&Request::Profile);
        self.wait(|reply| match reply {
            Reply::Profile { profile } => Some(profile.clone()),
            _ => None,
        })
    }
}

fn is_timeout(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
}

/// Seats the two in a new room, by seat.
pub(crate) fn seat(mut players: [Player; 2], options: RoomOptions) -> [Player; 2] {
    let code = players[0].ask(&Request::Create { options }).code;
    players[1].ask(&Request::Join { code });
    players[0].sync();
    players
}

/// Plays each action for whoever is to act, and returns the state that both then see.
pub(crate) fn play(players: &mut [Player; 2], actions: &str) -> RoomState {
    players[0].sync();
    let mut room = players[0].room.clone().unwrap();
    for word in actions.split(' ') {
        let (step, action) = (room.step, serde_json::from_value(word.into()).unwrap());
        let seat = room.game.unwrap().view.to_act.unwrap();
        players[seat.index()].send(&Request::Move { step, action });
        room = players[seat.index()].wait_room(|room| room.step > step);
        let seen = players[seat.other().index()].wait_room(|room| room.step > step);
        assert_eq!(seen.game, room.game);
    }
    room
}
