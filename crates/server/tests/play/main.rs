//! A real server on loopback, used as players use it. A test that uses [`Servers`] also runs on
//! PostgreSQL.

mod accounts;
mod bad_input;
mod client;
#[cfg(unix)]
#[path = "../support/postgres.rs"]
mod database;
mod finding;
mod first_release;
#[cfg(unix)]
mod nginx;
mod operator;
mod pages;
#[cfg(unix)]
mod postgres;
#[path = "../support/program.rs"]
mod program;
mod rooms;
mod school;
mod servers;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod tournaments;
mod view;

use inarow_online::{OnlineGame, RoomOptions, RoomState};
use inarow_rules::Variant;
use inarow_server::{Config, Limits};

use crate::{
    servers::Servers,
    support::{Player, seat},
};

/// The player who starts wins.
const WIN: &str = "a1 a2 b1 b2 c1 c2 d1";

fn config() -> Config {
    Config { hash_memory: 8, ..Config::new(([127, 0, 0, 1], 0).into()) }
}

fn start() -> Servers {
    Servers::start(&config(), Limits::default())
}

fn four() -> RoomOptions {
    RoomOptions::new(Variant::FOUR)
}

fn guests(server: &Servers, options: RoomOptions) -> [Player; 2] {
    seat(["Ada", "博"].map(|name| Player::guest(server.address(), name)), options)
}

fn members(server: &Servers, options: RoomOptions) -> [Player; 2] {
    seat(["Ada", "Bo"].map(|name| Player::guest(server.address(), "?").registered(name)), options)
}

fn record(room: &RoomState) -> &OnlineGame {
    &room.game.as_ref().unwrap().record
}
