//! The first release's wire messages, against a server that has more to show.

use inarow_online::{Envelope, Features, OnlineError, Reply, Request, RoomCode, RoomOptions};
use inarow_rules::{Action, Ending, MoveError, Opening, RuleSet, Variant};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    record,
    servers::Servers,
    start,
    support::{Player, play, seat},
};

const TOO_OLD: OnlineError = OnlineError::UnsupportedProtocol { min: 1, max: 1 };

fn listed(rules: RuleSet, opening: Opening) -> RoomOptions {
    RoomOptions { opening, listed: true, ..RoomOptions::new(Variant::usual(rules)) }
}

fn say(player: &mut Player, message: &Value) {
    player.socket.send(Message::text(message.to_string())).unwrap();
}

/// The next message of that `type`, as it was sent.
pub(crate) fn next(player: &mut Player, kind: &str) -> Value {
    loop {
        if let Message::Text(text) = player.socket.read().unwrap() {
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == kind {
                return message;
            }
        }
    }
}

/// A client that says hello as the first release does, and its welcome.
fn old(server: &Servers, token: Value) -> (Player, Value) {
    let mut player = Player::connect(server.address(), None).unwrap();
    say(&mut player, &json!({"type": "hello", "protocol": 1, "name": "Old", "token": token}));
    let welcome = next(&mut player, "welcome");
    (player, welcome)
}

fn new(server: &Servers) -> Player {
    Player::guest(server.address(), "New")
}

fn host(server: &Servers, options: RoomOptions) -> (Player, RoomCode) {
    let mut host = new(server);
    let code = host.ask(&Request::Create { options }).code;
    (host, code)
}

/// The codes in the first list that has `last`.
fn list_with(player: &mut Player, last: RoomCode) -> Vec<Value> {
    say(player, &json!({"type": "list", "live": true}));
    loop {
        let rooms = next(player, "rooms")["rooms"].take();
        let codes: Vec<_> = rooms.as_array().unwrap().iter().map(|it| it["code"].clone()).collect();
        if codes.contains(&json!(last)) {
            return codes;
        }
    }
}

#[test]
fn it_is_shown_no_room_that_it_cannot_read_and_is_refused_one_in_words_that_it_has() {
    let server = start();
    let (_caro_host, caro) = host(&server, listed(RuleSet::Caro, Opening::Free));
    let (_ruled_host, ruled) = host(&server, listed(RuleSet::Renju, Opening::Taraguchi10));
    let (_plain_host, plain) = host(&server, listed(RuleSet::Standard, Opening::Swap2));
    let (mut old, welcome) = old(&server, Value::Null);
    assert_eq!(welcome["features"], json!(Features::ALL));
    assert_eq!(list_with(&mut old, plain), [json!(plain)]);
    assert_eq!(list_with(&mut new(&server), plain).len(), 3);
    for (kind, code) in [("join", caro), ("watch", caro), ("join", ruled)] {
        say(&mut old, &json!({"type": kind, "code": code}));
        let error = json!({"code": "unsupported-protocol", "min": 1, "max": 1});
        assert_eq!(next(&mut old, "error")["error"], error);
    }
    let options = listed(RuleSet::Caro, Opening::Free);
    assert_eq!(old.refused(&Request::Create { options }), TOO_OLD);
    assert_eq!(old.ask(&Request::Join { code: plain }).players.len(), 2);
}

#[test]
fn nobody_may_pass_against_it() {
    let server = start();
    let pair = [new(&server), old(&server, Value::Null).0];
    let mut players = seat(pair, listed(RuleSet::Renju, Opening::Free));
    let room = play(&mut players, "h8 h9 h10 a1");
    let pass = Request::Move { step: room.step, action: Action::Pass };
    let reason = MoveError::CannotPass;
    assert_eq!(players[0].refused(&pass), OnlineError::IllegalMove { reason });
    players[0].send(&Request::Join { code: room.code });
    let sent = next(&mut players[0], "room");
    assert_eq!(sent["room"]["game"]["view"]["canPass"], false);
    assert_eq!(serde_json::from_value::<Envelope<Reply>>(sent).unwrap().features, Features::NONE);
}

#[test]
fn it_stops_watching_at_a_pass_and_finds_no_such_game_in_a_profile() {
    let server = start();
    let pair = [new(&server).registered("Ada"), new(&server)];
    let mut players = seat(pair, listed(RuleSet::Renju, Opening::Free));
    let code = play(&mut players, "h8 h9 h10 a1").code;
    let (mut spectator, _) = old(&server, Value::Null);
    spectator.ask(&Request::Watch { code });

    let room = play(&mut players, "pass pass");
    assert_eq!(record(&room).replay().unwrap().outcome().unwrap().ending, Ending::Passes);
    spectator.wait(|reply| match reply {
        Reply::Room { room, .. } if record(room).actions.len() > 4 => panic!("it saw a pass"),
        reply => (*reply == Reply::Left).then_some(()),
    });
    assert_eq!(spectator.refused(&Request::Watch { code }), TOO_OLD);

    assert_eq!(players[0].profile().recent.len(), 1);
    let (mut same_account, welcome) = old(&server, json!(players[0].token));
    assert_eq!(welcome["room"], Value::Null);
    let profile = same_account.profile();
    assert_eq!((profile.five.games, profile.recent.len(), same_account.room), (1, 0, None));
    assert_eq!(Player::resume(server.address(), &players[0].token).room.unwrap().code, code);
}
