use std::{io::Read, net::TcpStream};

use inarow_online::{OnlineError, Reply, Request, RoomCode, RoomOptions, TimeControl};
use inarow_rules::{MoveError, Opening};
use inarow_server::{Config, Server};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    WIN, config, four, guests, record, start,
    support::{PATIENCE, Player, place, play},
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
fn guessing_codes_is_stopped_across_connections() {
    let server = start();
    let mut errors = (0..40).map(|_| {
        Player::guest(server.address(), "Cy").refused(&Request::Join { code: RoomCode::random() })
    });
    assert!(errors.by_ref().take(10).all(|error| error == OnlineError::NoSuchRoom));
    assert!(errors.any(|error| matches!(error, OnlineError::TooFast { .. })));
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
    assert!(Player::connect(direct.address(), Some("192.0.2.2")).is_none());

    let proxies = vec![[127, 0, 0, 1].into()];
    let behind = Server::start(Config { max_per_address: 1, proxies, ..config() }).unwrap();
    let _held =
        ["192.0.2.1", "192.0.2.2"].map(|ip| Player::connect(behind.address(), Some(ip)).unwrap());
    assert!(Player::connect(behind.address(), Some("192.0.2.3, 192.0.2.1")).is_none());
}

#[test]
fn a_full_server_takes_nobody_else() {
    let server = Server::start(Config { max_connections: 2, ..config() }).unwrap();
    let _held = guests(&server, four());
    assert!(Player::connect(server.address(), None).is_none());
}
