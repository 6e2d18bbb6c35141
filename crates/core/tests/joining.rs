//! Joining a server that is old, or that refuses the first connections, as iOS does behind its
//! permission alert.

use inarow_core::{Command, Core, Effect, Event, Now, Ticket};
use inarow_online::{ClientError, Features, SocketEvent};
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
