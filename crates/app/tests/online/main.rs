//! Online play through the app's commands, against real servers on loopback.

#[path = "../support/mod.rs"]
mod support;

mod accounts;
mod cut_off;
#[cfg(target_os = "linux")]
mod namespaces;
mod rooms;
mod tournaments;

use inarow_server::{Config, Server};
use serde_json::{Value, json};

use crate::support::{Rig, View, four};

fn server() -> Server {
    Server::start(Config { hash_memory: 8, ..Config::new(([127, 0, 0, 1], 0).into()) }).unwrap()
}

fn options() -> Value {
    json!({ "title": "Lunch", "variant": four(), "clock": null })
}

impl Rig {
    /// Runs a command and waits for the server's answer. Gives the online part of the snapshot.
    #[track_caller]
    fn ask(&self, name: &str, args: Value) -> Value {
        self.run_with(name, args);
        self.online("the answer", |online| online["busy"] == false)
    }

    #[track_caller]
    fn request(&self, request: Value) -> Value {
        self.ask("online_send", json!({ "request": request }))
    }

    #[track_caller]
    fn connect(&self, name: &str, address: impl ToString) -> Value {
        self.ask("online_connect", json!({ "name": name, "address": address.to_string() }))
    }

    /// Gives the link.
    #[track_caller]
    fn host_a_room(&self) -> String {
        let args = json!({ "name": "Ada", "options": options(), "listen": "127.0.0.1:0" });
        link_in(&self.ask("online_host", args))
    }

    #[track_caller]
    fn online(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        self.wait_for(what, |view: &View| holds(&view["online"]))["online"].clone()
    }

    /// Waits for the player's turn, plays, and waits until the server has taken the move.
    #[track_caller]
    fn play_online(&self, cell: &str) {
        let is_turn = |room: &Value| {
            room["seat"].is_string() && room["state"]["game"]["view"]["toAct"] == room["seat"]
        };
        let online = self.online("the turn", |online| is_turn(&online["room"]));
        let step = &online["room"]["state"]["step"];
        self.request(json!({ "type": "move", "step": step, "action": cell }));
        self.online("the move", |online| online["room"]["state"]["step"] != *step);
    }
}

fn link_in(online: &Value) -> String {
    online["links"][0]["text"].as_str().unwrap_or_else(|| panic!("no link: {online}")).to_owned()
}

fn record(online: &Value) -> &Value {
    &online["room"]["state"]["game"]["record"]
}

/// The innermost code of a fault.
fn code(fault: &Value) -> &str {
    fault.get("reason").map_or_else(|| fault["code"].as_str().unwrap_or_default(), code)
}
