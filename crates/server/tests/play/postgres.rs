//! What only several servers on PostgreSQL can show.

use std::{env, fs, process::Command};

use inarow_online::{OnlineError, Presence, Reply, Request, RoomOptions, TimeControl};
use inarow_server::{Limits, Options, Server, ServerError, SetupError};
use tempfile::tempdir;

use crate::{
    WIN, config,
    database::{Postgres, new_database, sql},
    four, guests,
    operator::{accounts_are_reset_and_removed, command},
    pages::get,
    record,
    servers::{Servers, VARIABLE},
    storage::{execute, the_sample_of_version_1_is_whole, the_sample_of_version_2_is_whole},
    support::{PATIENCE, Player, place, play, seat, secret},
};

fn two_on(url: &str) -> Servers {
    Servers::on(Some(url), &config(), Limits::default())
}

fn one_on(url: &str) -> Result<Server, SetupError> {
    let mut options = Options::default();
    options.database = Some(secret(url));
    Server::start_with(config(), options)
}

/// Left out are the tests that choose their own database, and one that only waits.
#[test]
#[ignore = "needs PostgreSQL"]
fn the_protocol_is_the_same() {
    let postgres = Postgres::start("fsync = off");
    let skipped = ["storage::", "operator::", "silent_sockets"].map(|name| ["--skip", name]);
    let mut tests = Command::new(env::current_exe().unwrap());
    tests.args(skipped.concat()).arg("--test-threads=4").env(VARIABLE, postgres.url());
    let output = tests.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{report}");
    let databases = sql(&postgres.url(), "SELECT 1 FROM pg_database WHERE datname LIKE 'test%'");
    assert!(!databases.is_empty(), "{report}");
    println!("{report}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_is_away_pauses_play_and_the_clocks() {
    let postgres = Postgres::start("");
    let servers = two_on(&postgres.url());
    let clock = Some(TimeControl { initial: 600, increment: 0 });
    let mut players = guests(&servers, RoomOptions { clock, ..four() });
    let began = std::time::Instant::now();
    let before = play(&mut players, "a1");
    postgres.stop("immediate");
    let stopped = std::time::Instant::now();
    for address in [servers.address(), servers.address()] {
        while !get(address, "/health", "den").starts_with("HTTP/1.1 503") {
            assert!(stopped.elapsed() < PATIENCE);
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }
    players[1].send(&Request::Move { step: before.step, action: place("b1") });
    // A gap of up to a second is not told from a slow turn.
    std::thread::sleep(std::time::Duration::from_millis(1100));
    let away = stopped.elapsed();
    postgres.resume();

    let after = players[0].wait_room(|room| room.step > before.step);
    assert_eq!(record(&after).actions, ["a1", "b1"].map(place));
    let spent = u128::from(record(&after).times[1]);
    assert!(spent <= (began.elapsed() - away).as_millis() + 400, "{spent} ms of {away:?}");
    assert!(after.players.iter().all(|player| player.presence == Presence::Present));
    assert!(get(servers.address(), "/metrics", "den").contains("\ninarow_database_up 1\n"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_players_of_a_dead_server_are_missed_and_carry_on_at_another() {
    let postgres = Postgres::start("fsync = off");
    let [stays, dies] = [0, 1].map(|_| one_on(&postgres.url()).unwrap());
    let mut players = seat([&stays, &dies].map(|it| Player::guest(it.address(), "Ada")), four());
    play(&mut players, "a1 a2 b1");
    dies.stop().unwrap();
    players[0].wait_room(|room| matches!(room.players[1].presence, Presence::Reconnecting { .. }));
    players[1] = Player::resume(stays.address(), &players[1].token);
    assert!(record(&play(&mut players, "b2 c1 c2 d1")).outcome.is_some());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_move_that_cannot_be_stored_is_never_shown_and_can_be_made_again() {
    let postgres = Postgres::start("fsync = off");
    let (url, servers) = (postgres.url(), two_on(&postgres.url()));
    let mut players = guests(&servers, four());
    sql(&url, r#"ALTER TABLE state ADD CONSTRAINT no_room CHECK (json NOT LIKE '%"a1"%')"#);
    players[0].send(&Request::Move { step: 1, action: place("a1") });
    assert_eq!(players[0].read(), None);
    players[1].wait_room(|room| room.players[0].presence != Presence::Present);
    assert_eq!(players[1].room.as_ref().unwrap().step, 1);

    sql(&url, "ALTER TABLE state DROP CONSTRAINT no_room");
    players[0] = Player::resume(servers.address(), &players[0].token);
    assert!(record(&play(&mut players, WIN)).outcome.is_some());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_operator_moves_a_database_across_and_manages_its_accounts() {
    let (postgres, folder) = (Postgres::start("fsync = off"), tempdir().unwrap());
    let (url, data) = (postgres.url(), folder.path().to_str().unwrap());
    let arguments = ["move-database", "--data", data, "--database", &url];
    assert!(command(&arguments).unwrap_err().contains("inarow.sqlite"));
    execute(folder.path(), include_str!("../fixtures/version-1.sql"));
    // More than a page of rows, and a last account that was deleted.
    execute(
        folder.path(),
        "WITH RECURSIVE n (i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < 451)
         INSERT INTO accounts SELECT i, i, i, '' FROM n; DELETE FROM accounts WHERE id = 451",
    );
    assert_eq!(command(&arguments).unwrap(), "accounts: 450\nfinished games: 1\nrooms: 2\n");
    assert!(command(&arguments).unwrap_err().contains("already has accounts"));
    let servers = two_on(&url);
    the_sample_of_version_1_is_whole(|| servers.address());
    Player::guest(servers.address(), "?").registered("Cy");
    assert_eq!(sql(&url, "SELECT id FROM accounts WHERE name = 'Cy'"), ["452"]);

    let url = new_database(&url);
    accounts_are_reset_and_removed(&two_on(&url), &["--database", &url]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_of_version_1_opens_and_a_newer_or_unfit_one_is_refused() {
    let postgres = Postgres::start("fsync = off");
    let url = postgres.url();
    sql(&url, include_str!("../fixtures/postgres-1.sql"));
    let server = one_on(&url).unwrap();
    the_sample_of_version_2_is_whole(server.address());

    sql(&url, "UPDATE clock SET version = 99");
    assert!(matches!(server.wait(), Err(ServerError::NewerDatabase { found: 99, .. })));
    let refusal = one_on(&url).unwrap_err();
    assert!(matches!(refusal, SetupError::Server(ServerError::NewerDatabase { .. })));

    sql(&url, "CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0");
    let refusal = one_on(&format!("{url}&dbname=latin")).unwrap_err();
    assert!(refusal.to_string().ends_with("its encoding is LATIN1, not UTF8"), "{refusal}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_is_used_when_required_and_the_certificate_is_checked() {
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let postgres = Postgres::start(&format!("listen_addresses = '127.0.0.1'\nport = {port}"));
    postgres.stop("immediate");
    postgres.run("openssl", crate::support::NEW_CERTIFICATE);
    let data = postgres.folder().join("data");
    let tls = "ssl = on\nssl_cert_file = '../cert.pem'\nssl_key_file = '../key.pem'\n";
    fs::write(data.join("postgresql.auto.conf"), tls).unwrap();
    fs::write(data.join("pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n").unwrap();
    postgres.resume();

    let url = format!("postgresql://inarow:hunter2@127.0.0.1:{port}/postgres");
    let refusal = |url: &str| one_on(url).unwrap_err().to_string();
    assert!(refusal(&url).contains("no encryption"));
    let url = url + "?sslmode=require";
    assert!(refusal(&url).contains("UnknownIssuer") && !refusal(&url).contains("hunter2"));
    let mut options = Options::default();
    options.database = Some(secret(&url));
    options.database_ca = Some(postgres.folder().join("cert.pem"));
    let server = Server::start_with(config(), options).unwrap();
    let mut player = Player::guest(server.address(), "?").registered("Ada");
    assert_eq!(player.refused(&Request::Resign), OnlineError::NotSeated);
    player.send(&Request::Leave);
    assert_eq!(player.read(), Some(Reply::Left));
}
