use std::{fs, net::SocketAddr, path::Path, time::Duration};

use inarow_online::{OfferKind, OnlineError, Presence, Reply, Request, RoomOptions, TimeControl};
use inarow_rules::{Seat, Status};
use inarow_server::{Config, Limits, Server, ServerError};
use rusqlite::Connection;
use tempfile::tempdir;

use crate::{
    config, four, guests, members, record,
    servers::Servers,
    support::{Player, place, play, seat, secret},
    tournaments,
};

fn start_in(folder: &Path) -> Result<Server, ServerError> {
    Server::start(Config { data: Some(folder.into()), ..config() })
}

fn open(config: &Config, folder: &Path) -> Servers {
    Servers::on(None, &Config { data: Some(folder.into()), ..config.clone() }, Limits::default())
}

pub(crate) fn execute(folder: &Path, sql: &str) {
    Connection::open(folder.join("inarow.sqlite")).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn seats_board_and_clocks_outlive_a_restart() {
    let folder = tempdir().unwrap();
    let server = open(&config(), folder.path());
    let clock = Some(TimeControl { initial: 600, increment: 5 });
    let mut players = guests(&server, RoomOptions { clock, ..four() });
    let before = play(&mut players, "a1 b1 c1");
    assert!(matches!(start_in(folder.path()), Err(ServerError::FolderInUse { .. })));
    drop(server);

    let server = start_in(folder.path()).unwrap();
    let after = Player::resume(server.address(), &players[1].token).room.unwrap();
    assert_eq!((after.step, record(&after)), (before.step, record(&before)));
    assert!(matches!(after.players[0].presence, Presence::Reconnecting { grace } if grace > 0));
    let [before, after] = [before, after].map(|room| room.game.unwrap().clocks.unwrap());
    assert!(after[0] == before[0] && after[1] <= before[1], "{before:?} {after:?}");
}

#[test]
fn a_restart_does_not_renew_a_grace() {
    let (folder, config) =
        (tempdir().unwrap(), Config { grace: Duration::from_secs(600), ..config() });
    let server = open(&config, folder.path());
    let [mut stays, goes] = guests(&server, four());
    drop(goes);
    stays.wait_room(|room| room.players[1].presence != Presence::Present);
    drop(server);

    execute(folder.path(), "UPDATE clock SET uptime = (SELECT max(uptime) FROM state) + 600000");
    let server = open(&config, folder.path());
    let room = Player::resume(server.address(), &stays.token).ask(&Request::Claim);
    assert!(record(&room).outcome.is_some());
}

#[test]
fn a_restart_does_not_prolong_a_vacant_room() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let [mut host, mut reader] = ["Ada", "Bo"].map(|name| Player::guest(server.address(), name));
    let code = host.ask(&Request::Create { options: RoomOptions { listed: true, ..four() } }).code;
    reader.send(&Request::List { live: true });
    let mut wait_for_list = |length| {
        reader.wait(|reply| {
            matches!(reply, Reply::Rooms { rooms } if rooms.len() == length).then_some(())
        });
    };
    wait_for_list(1);
    drop(host);
    wait_for_list(0);
    server.stop().unwrap();

    execute(folder.path(), "UPDATE clock SET uptime = uptime + 60 * 60 * 1000");
    let server = start_in(folder.path()).unwrap();
    let mut late = Player::guest(server.address(), "Cy");
    assert_eq!(late.refused(&Request::Join { code }), OnlineError::NoSuchRoom);
}

fn logged_in(server: SocketAddr, name: &str) -> Player {
    let mut player = Player::guest(server, "?");
    player.welcomed(&Request::LogIn { name: name.into(), password: secret("password") });
    player
}

/// The sample holds two accounts, their finished game, their rematch after two moves, and a
/// room of two guests.
pub(crate) fn the_sample_of_version_1_is_whole(address: impl Fn() -> SocketAddr) {
    let mut players = ["Ada", "Bo"].map(|name| logged_in(address(), name));
    let profile = players[0].profile();
    assert_eq!((profile.four.wins, profile.four.rating), (1, 1662));
    assert_eq!(profile.recent[0].replay().unwrap().status(), Status::FirstWon);
    let room = play(&mut players, "d3");
    assert_eq!(record(&room).actions, ["d1", "d2", "d3"].map(place));
    assert_eq!(room.game.unwrap().clocks.unwrap()[0], 604_999);
    let code = "YTGQ9R5N".parse().unwrap();
    let guests = Player::guest(address(), "Cy").ask(&Request::Watch { code }).players;
    assert!(guests.iter().all(|it| matches!(it.presence, Presence::Reconnecting { grace: 1.. })));
}

/// It is version 1's after Bo has resigned the rematch and a third game has begun, in which Ada
/// has declined a draw. A server was killed while the two and a spectator were connected.
pub(crate) fn the_sample_of_version_2_is_whole(server: SocketAddr) {
    let mut players = ["Ada", "Bo"].map(|name| logged_in(server, name));
    let profile = players[0].profile();
    assert_eq!((profile.four.wins, profile.four.rating, profile.recent.len()), (2, 1720, 2));
    let draw = Request::Offer { kind: OfferKind::Draw };
    assert_eq!(players[1].refused(&draw), OnlineError::CannotOffer);
    let room = players[0].wait_room(|room| room.spectators == 0);
    assert_eq!(room.game.unwrap().running, Some(Seat::One));
    assert_eq!(record(&play(&mut players, "d1")).actions, [place("d1")]);
}

#[test]
fn a_database_of_version_1_opens() {
    let folder = tempdir().unwrap();
    execute(folder.path(), include_str!("../fixtures/version-1.sql"));
    execute(folder.path(), "INSERT INTO rooms VALUES ('DAMAGED0', '{')");
    let server = start_in(folder.path()).unwrap();
    the_sample_of_version_1_is_whole(|| server.address());
}

#[test]
fn a_database_of_version_2_opens() {
    let folder = tempdir().unwrap();
    execute(folder.path(), include_str!("../fixtures/version-2.sql"));
    let server = start_in(folder.path()).unwrap();
    the_sample_of_version_2_is_whole(server.address());
}

#[test]
fn a_newer_or_damaged_database_is_refused_untouched() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("inarow.sqlite");
    execute(folder.path(), "CREATE TABLE later (a); PRAGMA user_version = 99");
    let bytes = fs::read(&path).unwrap();
    assert!(matches!(start_in(folder.path()), Err(ServerError::NewerDatabase { found: 99, .. })));
    assert_eq!(fs::read(&path).unwrap(), bytes);

    fs::write(&path, [7; 4096]).unwrap();
    assert!(matches!(start_in(folder.path()), Err(ServerError::Database(_))));
    assert_eq!(fs::read(&path).unwrap(), [7; 4096]);
}

#[test]
fn a_move_that_cannot_be_stored_is_never_shown() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let mut players = seat([0; 2].map(|_| Player::guest(server.address(), "Ada")), four());
    let full = "CREATE TRIGGER full BEFORE UPDATE ON state BEGIN SELECT RAISE(FAIL, 'full'); END";
    execute(folder.path(), full);
    players[0].send(&Request::Move { step: 1, action: place("a1") });
    assert_eq!(players.each_mut().map(Player::read), [None, None]);
    assert!(matches!(server.wait(), Err(ServerError::Database(_))));
}

#[test]
fn no_password_or_token_is_stored() {
    let folder = tempdir().unwrap();
    let server = open(&config(), folder.path());
    let mut players = members(&server, four());
    let (password, replacement) = (secret("password"), secret("correct horse"));
    players[0].welcomed(&Request::ChangePassword { password, replacement });
    let tokens =
        players.iter().chain(&guests(&server, four())).map(|p| p.token.clone()).collect::<Vec<_>>();
    drop(server);
    let bytes = fs::read(folder.path().join("inarow.sqlite")).unwrap();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains("$argon2id$") && !stored.contains("correct horse"));
    assert!(tokens.into_iter().all(|token| !stored.contains(&token.unwrap().0)));
}

#[test]
fn a_tournament_and_its_round_outlive_a_restart() {
    let folder = tempdir().unwrap();
    let server = start_in(folder.path()).unwrap();
    let (organiser, code, mut players) =
        tournaments::first_round(|name| Player::guest(server.address(), name));
    play(&mut players, "a1 a2 b1");
    server.stop().unwrap();

    let server = start_in(folder.path()).unwrap();
    let mut players = players.map(|player| Player::resume(server.address(), &player.token));
    play(&mut players, "b2 c1 c2 d1");
    let mut organiser = Player::resume(server.address(), &organiser.token);
    let state = tournaments::ask(&mut organiser, &Request::Follow { code, boards: false });
    assert_eq!((state.organiser, state.games, state.table[0].wins), (true, 1, 1));
}
