use std::{io::Read, net::TcpStream};

use inarow_online::{OnlineError, Reply, Request, RoomCode, RoomOptions, TimeControl};
use inarow_rules::{MoveError, Opening};
use inarow_server::{Config, Limits, Server};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    WIN, config, four, guests,
    pages::get,
    record,
    servers::Servers,
    start,
    support::{PATIENCE, Player, place, play, seat},
};

#[test]
fn wrong_moves_change_nothing() {
    let server = start();
    let mut players = guests(&server, four());
    let before = play(&mut players, "a1");
    let at = |step, cell| Request::Move { step, action: place(cell) };
    assert_eq!(players[0].refused(&at(before.step, "b1")), OnlineError::NotYourTurn);
    assert_eq!(players[0].refused(&at(before.step - 1, "a1")), OnlineError::StaleMove);
    let reason = MoveError::Occupied { cell: "a1".parse().unwrap() };
    assert_eq!(players[1].refused(&at(before.step, "a1")), OnlineError::IllegalMove { reason });
    assert_eq!(players[1].refused(&Request::Create { options: four() }), OnlineError::InRoom);
    assert_eq!(record(&play(&mut players, "b1")).actions, [place("a1"), place("b1")]);
}

#[test]
fn bad_messages_get_a_code_and_disturb_no_game() {
    let server = start();
    let mut players = guests(&server, four());
    let mut rude = Player::guest(server.address(), "Cy");
    let deep = format!(r#"{{"type":"ping","a":{}"#, "[".repeat(4000));
    for (text, error) in [
        ("", OnlineError::Malformed),
        (&deep, OnlineError::Malformed),
        (r#"{"type":"move","step":-1,"action":"a1"}"#, OnlineError::Malformed),
        (r#"{"type":"chat","text":"hello"}"#, OnlineError::UnknownRequest),
        (r#"{"type":"hello","protocol":1,"name":"Di"}"#, OnlineError::HelloExpected),
        (r#"{"type":"resign","extra":[1]}"#, OnlineError::NotSeated),
    ] {
        rude.socket.send(Message::text(text)).unwrap();
        assert_eq!(rude.refusal(), error);
    }
    let mut create = |options| rude.refused(&Request::Create { options });
    let clock = Some(TimeControl { initial: u32::MAX, increment: 0 });
    assert_eq!(create(RoomOptions { clock, ..four() }), OnlineError::BadClock);
    assert_eq!(create(RoomOptions { opening: Opening::Swap2, ..four() }), OnlineError::BadOpening);
    let title = "a".repeat(61);
    assert!(matches!(create(RoomOptions { title, ..four() }), OnlineError::BadText { .. }));

    for message in [Message::text("a".repeat(4097)), Message::binary(vec![0])] {
        let mut rude = Player::guest(server.address(), "Cy");
        rude.socket.send(message).unwrap();
        assert_eq!(rude.read(), None);
    }
    assert!(record(&play(&mut players, WIN)).outcome.is_some());
}

#[test]
fn a_bad_first_message_closes_the_connection() {
    let server = start();
    let hello = Request::Hello { protocol: 2, name: "Ada".into(), token: None };
    let unsupported = OnlineError::UnsupportedProtocol { min: 1, max: 1 };
    for (request, error) in [(Request::Ping, OnlineError::HelloExpected), (hello, unsupported)] {
        let mut player = Player::connect(server.address(), None).unwrap();
        assert_eq!((player.refused(&request), player.read()), (error, None));
    }
}

#[test]
fn a_flood_is_cut_off() {
    let server = start();
    let mut rude = Player::guest(server.address(), "Cy");
    for _ in 0..100 {
        rude.socket.write(Message::text(r#"{"type":"ping"}"#)).unwrap();
    }
    rude.socket.flush().unwrap();
    assert_eq!((rude.refusal(), rude.read()), (OnlineError::TooFast { seconds: 1 }, None));
}

#[test]
fn guessing_codes_is_stopped_on_a_connection_and_across_them() {
    let mut limits = Limits::default();
    limits.wrong_codes = "3+1/h".parse().unwrap();
    limits.wrong_codes_per_address = "6+1/h".parse().unwrap();
    let servers = Servers::start(&config(), limits);
    let server = servers.address();
    let code = Player::guest(server, "Ada").ask(&Request::Create { options: four() }).code;
    let wrong_guesses = |player: &mut Player| {
        let errors = (0..20).map(|_| player.refused(&Request::Join { code: RoomCode::random() }));
        errors.filter(|error| *error == OnlineError::NoSuchRoom).count()
    };
    let [mut first, mut second, mut third] = [0; 3].map(|_| Player::guest(server, "Cy"));
    assert_eq!(wrong_guesses(&mut first), 3);
    assert!(matches!(first.refused(&Request::Watch { code }), OnlineError::TooFast { .. }));
    second.ask(&Request::Watch { code });
    assert_eq!([wrong_guesses(&mut second), wrong_guesses(&mut third)], [3, 0]);
}

/// The error that a new socket gets, and the reason with which it is closed.
fn turned_away(server: &Server, forwarded_for: Option<&str>) -> (OnlineError, String) {
    let mut player = Player::connect(server.address(), forwarded_for).unwrap();
    let error = player.refused(&Request::Hello { protocol: 1, name: "Cy".into(), token: None });
    let Ok(Message::Close(Some(frame))) = player.socket.read() else { panic!("no reason") };
    (error, frame.reason.to_string())
}

#[test]
fn silent_sockets_are_closed() {
    let server = start();
    let mut bare = TcpStream::connect(server.address()).unwrap();
    let mut mute = Player::connect(server.address(), None).unwrap();
    // Reading answers pings, which is all that a sleeping browser tab does.
    let [mut reading, _dead] = guests(&server, four());
    reading.wait_room(|room| room.players[1].presence != room.players[0].presence);
    assert_eq!(mute.read(), None);
    bare.set_read_timeout(Some(PATIENCE)).unwrap();
    bare.read_to_end(&mut Vec::new()).unwrap();
    reading.send(&Request::Ping);
    assert_eq!(reading.read(), Some(Reply::Pong));
}

#[test]
fn only_a_trusted_proxy_can_name_the_client() {
    let direct = Server::start(Config { max_per_address: 1, ..config() }).unwrap();
    let _held = Player::connect(direct.address(), Some("192.0.2.1")).unwrap();
    let crowded = (OnlineError::Busy, "too many connections from your address".into());
    assert_eq!(turned_away(&direct, Some("192.0.2.2")), crowded);

    let proxies = vec![[127, 0, 0, 1].into()];
    let behind = Server::start(Config { max_per_address: 1, proxies, ..config() }).unwrap();
    let _held =
        ["192.0.2.1", "192.0.2.2"].map(|ip| Player::connect(behind.address(), Some(ip)).unwrap());
    assert_eq!(turned_away(&behind, Some("192.0.2.3, 192.0.2.1")), crowded);
}

#[test]
fn a_full_server_takes_nobody_else() {
    let server = Server::start(Config { max_connections: 2, ..config() }).unwrap();
    let _held = seat([0; 2].map(|_| Player::guest(server.address(), "Ada")), four());
    assert_eq!(turned_away(&server, None), (OnlineError::Busy, "the server is full".into()));
    let page = get(server.address(), "/", "den");
    assert!(page.starts_with("HTTP/1.1 503") && page.ends_with("the server is full\n"));
    assert!(get(server.address(), "/metrics", "den").contains("\ninarow_connections 2\n"));
}

#[test]
fn a_client_that_connects_too_often_is_told_how_long_to_wait() {
    let mut options = inarow_server::Options::default();
    options.limits.new_connections = "1+1/h".parse().unwrap();
    let server = Server::start_with(config(), options).unwrap();
    Player::guest(server.address(), "Ada");
    assert!(matches!(turned_away(&server, None).0, OnlineError::TooFast { seconds: 3000..=3600 }));
}
