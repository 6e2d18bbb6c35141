//! The app's client against the real server, through a proxy that cuts the line.

use std::{
    io,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
};

use inarow_online::{
    Client, ClientConfig, ClientError, Event, OnlineError, Presence, Request, RoomOptions,
    RoomState, Secret, TimeControl,
};
use inarow_server::{Config, Server};

use crate::{
    config, four, guests, record, start,
    support::{PATIENCE, Player, place, play, secret},
};

struct Line {
    address: SocketAddr,
    /// `None` while the line is cut.
    open: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Line {
    fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let line = Self { address, open: Arc::new(Mutex::new(Some(Vec::new()))) };
        let open = line.open.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let mut open = open.lock().unwrap();
                let Some(open) = open.as_mut() else { continue };
                let far = TcpStream::connect(server).unwrap();
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    thread::spawn(move || {
                        io::copy(&mut from, &mut to).and(to.shutdown(Shutdown::Both))
                    });
                }
                open.extend([near, far]);
            }
        });
        line
    }

    fn cut(&self) {
        for stream in self.open.lock().unwrap().take().unwrap() {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    fn mend(&self) {
        *self.open.lock().unwrap() = Some(Vec::new());
    }
}

pub(crate) struct App {
    client: Client,
    events: mpsc::Receiver<Event>,
}

impl App {
    fn start(server: SocketAddr, token: Option<Secret>) -> Self {
        Self::with(ClientConfig { token, ..ClientConfig::new(server.into(), "Ada") })
    }

    pub(crate) fn with(config: ClientConfig) -> Self {
        let (sender, events) = mpsc::channel();
        Self {
            client: Client::start(config, move |event| drop(sender.send(event))).unwrap(),
            events,
        }
    }

    pub(crate) fn send(&self, request: Request) {
        self.client.send(request).unwrap();
    }

    pub(crate) fn wait<T>(&self, pick: impl Fn(Event) -> Option<T>) -> T {
        loop {
            let event = self.events.recv_timeout(PATIENCE).unwrap();
            assert!(!matches!(event, Event::Refused(_)), "{event:?}");
            if let Some(found) = pick(event) {
                return found;
            }
        }
    }

    fn token(&self) -> Option<Secret> {
        self.wait(|event| match event {
            Event::Welcome { token, .. } => Some(Some(token)),
            _ => None,
        })
    }

    pub(crate) fn room(&self, step: u32) -> RoomState {
        self.wait(|event| match event {
            Event::Room { room, .. } if room.step == step => Some(*room),
            _ => None,
        })
    }

    fn notice_cut(&self) {
        self.wait(|event| matches!(event, Event::Reconnecting { .. }).then_some(()));
    }
}

#[test]
fn a_game_survives_a_cut_line_and_a_restart_of_the_app() {
    let server = start();
    let line = Line::to(server.address());
    let app = App::start(line.address, None);
    let clock = Some(TimeControl { initial: 600, increment: 0 });
    app.send(Request::Create { options: RoomOptions { clock, ..four() } });
    let token = app.token();
    let mut friend = Player::guest(server.address(), "Bo");
    friend.ask(&Request::Join { code: app.room(0).code });
    app.room(1);

    line.cut();
    friend.wait_room(|room| matches!(room.players[0].presence, Presence::Reconnecting { .. }));
    app.notice_cut();
    app.send(Request::Move { step: 1, action: place("d1") });
    app.send(Request::Move { step: 1, action: place("e1") });
    app.send(Request::Resign);
    app.wait(|event| (event == Event::NotSent).then_some(()));
    line.mend();
    let seen = friend.wait_room(|room| room.step == 2);
    assert_eq!(record(&seen).actions, [place("d1")]);
    assert_eq!(app.room(2), seen);

    drop(app);
    friend.wait_room(|room| room.players[0].presence != Presence::Present);
    let restarted = App::start(line.address, token.clone());
    let back = restarted.room(2);
    assert_eq!(record(&back), record(&seen));
    assert_eq!(back.game.unwrap().clocks.unwrap()[0], 600_000 - record(&seen).times[0]);

    let _elsewhere = App::start(server.address(), token);
    let stopped = Event::Stopped(ClientError::Refused { reason: OnlineError::Replaced });
    restarted.wait(|event| (event == stopped).then_some(()));
}

#[test]
fn a_spectator_goes_on_watching_after_a_cut() {
    let server = start();
    let mut players = guests(&server, four());
    let line = Line::to(server.address());
    let app = App::start(line.address, None);
    app.send(Request::Watch { code: play(&mut players, "a1").code });
    app.room(2);
    line.cut();
    let missed = play(&mut players, "b1");
    line.mend();
    assert_eq!(record(&app.room(3)), record(&missed));
}

#[test]
fn a_room_that_the_host_has_forgotten_is_left() {
    let server = Server::start(Config::guests(config().listen)).unwrap();
    let app = App::start(server.address(), None);
    app.send(Request::Create { options: four() });
    app.room(0);
    let address = server.address();
    server.stop().unwrap();
    let _again = Server::start(Config::guests(address)).unwrap();
    app.wait(|event| (event == Event::Left).then_some(()));
}

#[test]
fn a_password_may_go_to_loopback() {
    let server = start();
    let app = App::start(server.address(), None);
    app.send(Request::Register { name: "Ada".into(), password: secret("password") });
    app.wait(|event| matches!(event, Event::Welcome { user, .. } if !user.guest).then_some(()));
    app.send(Request::Profile);
    app.wait(|event| matches!(event, Event::Profile(me) if me.name == "Ada").then_some(()));
}
