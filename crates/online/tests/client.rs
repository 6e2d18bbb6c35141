//! The client against servers that follow a script, some of them badly.

use std::{
    io::{Read, Write},
    net::TcpListener,
    sync::{Arc, mpsc},
    time::Duration,
};

use inarow_online::{
    Client, ClientConfig, ClientError, Event, OnlineError, Reply, Request, Secret, TurnView,
};
use inarow_rules::{Action, Game, Variant};
use serde_json::{Value, json};
use tokio_rustls::rustls;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(60);

struct Stage {
    listener: TcpListener,
    client: Client,
    events: mpsc::Receiver<Event>,
}

impl Stage {
    fn new(scheme: &str, extra_root: Option<Vec<u8>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = format!("{scheme}://{}", listener.local_addr().unwrap()).parse().unwrap();
        let (sender, events) = mpsc::channel();
        let config = ClientConfig { extra_root, ..ClientConfig::new(server, "Ada") };
        let client = Client::start(config, move |event| drop(sender.send(event))).unwrap();
        Self { listener, client, events }
    }

    /// The next connection, welcomed, and the token that it came with.
    fn accept(&self) -> (WebSocket<impl Read + Write + use<>>, Option<Secret>) {
        let stream = self.listener.accept().unwrap().0;
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        welcome(stream)
    }

    fn wait<T>(&self, pick: impl Fn(Event) -> Option<T>) -> T {
        loop {
            if let Some(found) = pick(self.events.recv_timeout(PATIENCE).unwrap()) {
                return found;
            }
        }
    }
}

fn welcome<S: Read + Write>(stream: S) -> (WebSocket<S>, Option<Secret>) {
    let mut socket = tungstenite::accept(stream).ok().unwrap();
    let Request::Hello { token, .. } = read(&mut socket) else { panic!("no hello") };
    let user = json!({"name": "Ada", "guest": true});
    let message = json!({"type": "welcome", "token": "t", "user": user, "accounts": false, "room": "AAAAAAAA"});
    write(&mut socket, &message);
    (socket, token)
}

fn read(socket: &mut WebSocket<impl Read + Write>) -> Request {
    loop {
        match serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap() {
            Request::Ping => {}
            request => return request,
        }
    }
}

fn write(socket: &mut WebSocket<impl Read + Write>, message: &Value) {
    socket.send(Message::text(message.to_string())).unwrap();
}

fn place(cell: &str) -> Action {
    Action::Place(cell.parse().unwrap())
}

fn room(cells: &[&str]) -> Value {
    let mut game = Game::new(Variant::FOUR);
    cells.iter().for_each(|cell| game.play(place(cell)).unwrap());
    let player = json!({"user": {"name": "Ada", "guest": true}, "presence": {"state": "present"}});
    let record = json!({
        "id": "0e4d5b0c-6f0a-4c57-9a51-3f2b8a3c1d11", "names": ["Ada", "Ada"], "created": 1,
        "updated": 2, "variant": Variant::FOUR, "opening": "free", "starter": "one",
        "actions": cells, "times": vec![0; cells.len()], "takebacks": 0,
    });
    json!({"type": "room", "seat": "one", "room": {
        "code": "AAAAAAAA", "options": {"variant": Variant::FOUR}, "players": [player, player],
        "spectators": 0, "step": cells.len(),
        "game": {"record": record, "view": TurnView::from(&game)},
    }})
}

#[test]
fn a_move_is_sent_again_only_until_a_state_shows_it() {
    let stage = Stage::new("ws", None);
    let request = Request::Move { step: 0, action: place("d1") };
    let (mut first, token) = stage.accept();
    assert_eq!(token, None);
    write(&mut first, &room(&[]));
    stage.wait(|event| matches!(event, Event::Room { .. }).then_some(()));
    stage.client.send(request.clone()).unwrap();
    assert_eq!(read(&mut first), request);
    drop(first);

    let (mut second, token) = stage.accept();
    assert_eq!(token, Some(Secret("t".into())));
    write(&mut second, &room(&[]));
    assert_eq!(read(&mut second), request);
    drop(second);

    let (mut third, _) = stage.accept();
    write(&mut third, &room(&["d1"]));
    stage.wait(|event| matches!(event, Event::Room { room, .. } if room.step == 1).then_some(()));
    stage.client.send(Request::Resign).unwrap();
    assert_eq!(read(&mut third), Request::Resign);
}

#[test]
fn a_silent_server_is_pinged_and_then_called_again() {
    let stage = Stage::new("ws", None);
    let (mut silent, _) = stage.accept();
    assert_eq!(silent.read().unwrap().to_text().unwrap(), r#"{"type":"ping"}"#);
    assert_eq!(stage.accept().1, Some(Secret("t".into())));
}

#[test]
fn what_cannot_be_right_stops_the_client() {
    let forged = [
        ("/room/game/record/actions/0", json!("d2")),
        ("/room/game/record/times", json!([])),
        ("/room/game/record/names/0", json!("a\nb")),
        ("/room/game/view/board/stones", json!([])),
        ("/room/game/view/toAct", json!("one")),
        ("/room/options/variant/width", json!(200)),
        ("/room/players", json!([])),
        ("/room/players/0/user/name", json!("a".repeat(33))),
    ]
    .map(|(pointer, value)| {
        let mut message = room(&["d1"]);
        *message.pointer_mut(pointer).unwrap() = value;
        message.to_string()
    });
    let mut false_win = room(&["d1"]);
    false_win["room"]["game"]["record"]["outcome"] = json!({"winner": "first", "ending": "line"});
    let huge = json!({"type": "pong", "padding": "a".repeat(300_000)}).to_string();
    let deep = format!(r#"{{"type":"pong","a":{}"#, "[".repeat(100_000));
    for text in forged.into_iter().chain([false_win.to_string(), huge, deep, "<html>".into()]) {
        let stage = Stage::new("ws", None);
        let (mut socket, _) = stage.accept();
        // The client may hang up before a long message is through.
        let _ = socket.send(Message::text(text));
        let next = stage.wait(|event| (!matches!(event, Event::Welcome { .. })).then_some(event));
        assert_eq!(next, Event::Stopped(ClientError::BadServer));
        assert_eq!(stage.client.send(Request::Resign), Err(ClientError::Offline));
    }
}

#[test]
fn what_a_later_version_adds_is_ignored() {
    let parse = |value| serde_json::from_value::<Reply>(value).unwrap();
    let mut extended = room(&["d1"]);
    extended["room"]["chat"] = json!(["hello"]);
    extended["colour"] = json!(1);
    assert_eq!(parse(extended), parse(room(&["d1"])));
    assert_eq!(parse(json!({"type": "chat", "text": "hello"})), Reply::Unknown);
    let refusal = json!({"type": "error", "error": {"code": "banned", "days": 1}});
    assert_eq!(parse(refusal), Reply::Error { error: OnlineError::Unknown });
}

#[test]
fn tls_needs_a_trusted_certificate() {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = made.signing_key.serialize_der().try_into().unwrap();
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds for phones")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let builder = rustls::ServerConfig::builder_with_provider(provider);
    let builder = builder.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let tls = Arc::new(builder.with_single_cert(vec![made.cert.der().clone()], key).unwrap());
    let accept = |stage: &Stage| {
        let connection = rustls::ServerConnection::new(tls.clone()).unwrap();
        rustls::StreamOwned::new(connection, stage.listener.accept().unwrap().0)
    };

    let wary = Stage::new("wss", None);
    assert!(accept(&wary).read(&mut [0]).is_err());
    let reason = wary.wait(|event| match event {
        Event::Reconnecting { reason, .. } => Some(reason),
        other => panic!("{other:?}"),
    });
    assert_eq!(reason, ClientError::BadCertificate);

    let trusting = Stage::new("wss", Some(made.cert.der().to_vec()));
    let (mut socket, _) = welcome(accept(&trusting));
    trusting.client.send(Request::Profile).unwrap();
    assert_eq!(read(&mut socket), Request::Profile);
}
