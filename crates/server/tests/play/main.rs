//! A real server on loopback, used as players use it.

mod accounts;
mod bad_input;
mod client;
mod finding;
mod first_release;
mod pages;
mod rooms;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod tournaments;
mod view;

use inarow_online::{OnlineGame, RoomOptions, RoomState};
use inarow_rules::Variant;
use inarow_server::{Config, Server};

use crate::support::{Player, seat};

/// The player who starts wins.
const WIN: &str = "a1 a2 b1 b2 c1 c2 d1";

fn config() -> Config {
    Config { hash_memory: 8, ..Config::new(([127, 0, 0, 1], 0).into()) }
}

fn start() -> Server {
    Server::start(config()).unwrap()
}

fn four() -> RoomOptions {
    RoomOptions::new(Variant::FOUR)
}

fn guests(server: &Server, options: RoomOptions) -> [Player; 2] {
    seat(["Ada", "博"].map(|name| Player::guest(server.address(), name)), options)
}

fn members(server: &Server, options: RoomOptions) -> [Player; 2] {
    seat(["Ada", "Bo"].map(|name| Player::guest(server.address(), "?").registered(name)), options)
}

fn record(room: &RoomState) -> &OnlineGame {
    &room.game.as_ref().unwrap().record
}
