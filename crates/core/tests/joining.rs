//! Joining a server that is old, or that refuses the first connections, as iOS does behind its
//! permission alert; and losing a server.

use inarow_core::{Command, Core, Effect, Event, Now, Ticket};
use inarow_online::{ClientError, Features, SocketEvent, TurnView};
use inarow_rules::{Game, Variant};
use serde_json::{Value, json};

/// How often the core tries a server that never answers, and when it says so.
fn knock(patience: u64) -> (usize, u64) {
    let mut core = Core::new([1; 32], 0).with_join_patience(patience);
    let command =
        Command::parse("online_connect", &json!({ "name": "Bo", "address": "127.0.0.1:1" }));
    let mut events = vec![Event::Command { ticket: Ticket::new(1), command: command.unwrap() }];
    let (mut tries, mut steady, mut wake) = (0, 0, None);
    while json!(core.snapshot())["online"]["fault"].is_null() {
        let event = events.pop().unwrap_or_else(|| {
            steady = wake.expect("it waits for something");
            Event::Tick
        });
        for effect in core.handle(event, Now::new(0, steady)) {
            match effect {
                Effect::Read { ticket, files } => {
                    events.push(Event::Read { ticket, contents: vec![Ok(None); files.len()] });
                }
                Effect::Connect { ticket, .. } => {
                    tries += 1;
                    events.push(Event::Line {
                        ticket,
                        event: SocketEvent::Closed(ClientError::Unreachable),
                    });
                }
                Effect::Wake { at } => wake = at,
                _ => {}
            }
        }
    }
    (tries, steady)
}

#[test]
fn a_first_join_is_tried_again_for_as_long_as_the_runtime_asks() {
    assert_eq!(knock(0), (1, 0));
    let (tries, gave_up) = knock(30_000);
    assert!(tries > 5 && (30_000..=35_000).contains(&gave_up), "{tries} tries in {gave_up} ms");
}

/// Runs a command against a server that answers each request with what `answer` gives for it, and
/// gives the command's refusal, or null.
fn converse(
    core: &mut Core,
    (name, args): (&str, Value),
    answer: impl Fn(Value) -> Option<Value>,
) -> Value {
    let command = Command::parse(name, &args).unwrap();
    let mut events = vec![Event::Command { ticket: Ticket::new(1), command }];
    let mut refusal = Value::Null;
    while let Some(event) = events.pop() {
        for effect in core.handle(event, Now::new(0, 0)) {
            match effect {
                Effect::Read { ticket, files } => {
                    events.push(Event::Read { ticket, contents: vec![Ok(None); files.len()] });
                }
                Effect::Connect { ticket, .. } => {
                    events.push(Event::Line { ticket, event: SocketEvent::Opened });
                }
                Effect::Send { ticket, text } => {
                    if let Some(reply) = answer(serde_json::from_str(&text).unwrap()) {
                        let event = SocketEvent::Text(reply.to_string());
                        events.push(Event::Line { ticket, event });
                    }
                }
                Effect::Reply { result: Err(error), .. } => refusal = json!(error),
                _ => {}
            }
        }
    }
    refusal
}

#[test]
fn a_server_of_the_first_release_is_asked_for_nothing_that_it_lacks() {
    let server = |request: Value| {
        assert_ne!(request["options"]["variant"]["rules"], "caro");
        let user = json!({ "name": "Bo", "guest": true });
        (request["type"] == "hello").then(|| {
            json!({ "type": "welcome", "token": "g-1", "user": user, "accounts": true, "room": null })
        })
    };
    let mut core = Core::new([1; 32], 0);
    let connect = ("online_connect", json!({ "name": "Bo", "address": "127.0.0.1:1" }));
    assert_eq!(converse(&mut core, connect, server), Value::Null);
    assert_eq!(json!(core.snapshot())["online"]["lobby"]["lacks"], json!(Features::ALL));

    let mut create = |rules: &str| {
        let options = json!({ "variant": { "rules": rules, "width": 15, "height": 15 } });
        let args = json!({ "request": { "type": "create", "options": options } });
        converse(&mut core, ("online_send", args), server)
    };
    assert_eq!(create("caro")["reason"]["reason"]["code"], "unsupported-protocol");
    assert_eq!(create("renju"), Value::Null);
}

/// A core whose server the test plays, message by message.
struct Scripted {
    core: Core,
    steady: u64,
    wake: Option<u64>,
    /// The socket that awaits its fate, or is open.
    line: Option<Ticket>,
    sent: Vec<Value>,
}

impl Scripted {
    fn new() -> Self {
        let core = Core::new([1; 32], 0);
        let mut scripted = Self { core, steady: 0, wake: None, line: None, sent: Vec::new() };
        scripted.run("online_connect", json!({ "name": "Bo", "address": "127.0.0.1:1" }));
        scripted
    }

    fn handle(&mut self, event: Event) {
        for effect in self.core.handle(event, Now::new(0, self.steady)) {
            match effect {
                Effect::Read { ticket, files } => {
                    self.handle(Event::Read { ticket, contents: vec![Ok(None); files.len()] });
                }
                Effect::Connect { ticket, .. } => self.line = Some(ticket),
                Effect::Send { text, .. } => self.sent.push(serde_json::from_str(&text).unwrap()),
                Effect::Wake { at } => self.wake = at,
                _ => {}
            }
        }
    }

    fn run(&mut self, name: &str, args: Value) {
        let command = Command::parse(name, &args).unwrap();
        self.handle(Event::Command { ticket: Ticket::new(1), command });
    }

    fn hear(&mut self, message: Value) {
        let event = SocketEvent::Text(message.to_string());
        self.handle(Event::Line { ticket: self.line.unwrap(), event });
    }

    fn open(&mut self) {
        self.handle(Event::Line { ticket: self.line.unwrap(), event: SocketEvent::Opened });
    }

    fn welcome(&mut self, token: &str, guest: bool) {
        let user = json!({ "name": "Bo", "guest": guest });
        self.hear(json!({ "type": "welcome", "token": token, "user": user, "accounts": true }));
    }

    /// Breaks the line, and waits for the next attempt.
    fn cut(&mut self) {
        let event = SocketEvent::Closed(ClientError::Unreachable);
        let ticket = self.line.take().unwrap();
        self.handle(Event::Line { ticket, event });
        while self.line.is_none() {
            self.steady = self.wake.unwrap();
            self.handle(Event::Tick);
        }
    }

    fn online(&mut self) -> Value {
        json!(self.core.snapshot())["online"].take()
    }

    fn count(&self, kind: &str) -> usize {
        self.sent.iter().filter(|request| request["type"] == kind).count()
    }
}

/// The line has broken before the answer came.
fn changing_password() -> Scripted {
    let mut bo = Scripted::new();
    bo.open();
    bo.welcome("a-1", false);
    let request = json!({ "type": "change-password", "password": "old", "replacement": "new" });
    bo.run("online_send", json!({ "request": request }));
    bo.cut();
    bo
}

#[test]
fn a_change_of_password_whose_answer_is_lost_is_seen_through() {
    let mut made = changing_password();
    made.open();
    made.hear(json!({ "type": "error", "error": { "code": "token-revoked" } }));
    made.welcome("g-1", true);
    assert!(made.sent.contains(&json!({ "type": "log-in", "name": "Bo", "password": "new" })));

    let mut never_came = changing_password();
    never_came.open();
    never_came.welcome("a-1", false);
    assert_eq!((never_came.count("change-password"), never_came.count("log-in")), (2, 0));

    for mut bo in [made, never_came] {
        assert_eq!(bo.online()["busy"], true);
        bo.welcome("a-2", false);
        let online = bo.online();
        assert_eq!(
            json!([online["busy"], online["fault"], online["account"]]),
            json!([false, null, "Bo"])
        );
    }

    let mut unknown = changing_password();
    while unknown.online()["busy"] == true {
        unknown.cut();
    }
    assert_eq!(unknown.online()["fault"]["code"], "password-unconfirmed");
}

#[test]
fn advice_comes_back_once_the_server_has_been_gone_for_a_minute() {
    let mut bo = Scripted::new();
    bo.open();
    bo.welcome("g-1", true);
    let player =
        json!({ "user": { "name": "Bo", "guest": true }, "presence": { "state": "present" } });
    let record = json!({
        "id": "0e4d5b0c-6f0a-4c57-9a51-3f2b8a3c1d11", "names": ["Bo", "Bo"], "created": 1, "updated": 2,
        "variant": Variant::FOUR, "opening": "free", "starter": "one", "actions": [], "times": [],
        "takebacks": 0,
    });
    let game = json!({ "record": record, "view": TurnView::from(&Game::new(Variant::FOUR)) });
    bo.hear(json!({ "type": "room", "seat": "one", "room": {
        "code": "AAAAAAAA", "options": { "variant": Variant::FOUR }, "players": [player, player],
        "spectators": 0, "step": 1, "game": game,
    }}));
    let is_refused = |bo: &mut Scripted| {
        let command = Command::parse("analyse", &json!({ "on": true })).unwrap();
        let event = Event::Command { ticket: Ticket::new(2), command };
        let effects = bo.core.handle(event, Now::new(0, bo.steady));
        let is_live = |error| json!(error)["code"] == "live-game";
        effects
            .iter()
            .any(|it| matches!(it, Effect::Reply { result: Err(error), .. } if is_live(error)))
    };
    while bo.steady < 60_000 {
        assert!(is_refused(&mut bo), "at {}", bo.steady);
        bo.cut();
    }
    assert!(!is_refused(&mut bo));
    assert_eq!(bo.online()["seated"], true);
}
