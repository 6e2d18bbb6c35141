//! Joining a server that refuses the first connections, as iOS does behind its permission alert.

use inarow_core::{Command, Core, Effect, Event, Now, Ticket};
use inarow_online::{ClientError, SocketEvent};
use serde_json::json;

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
