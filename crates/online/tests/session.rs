//! The client's state machine, with no socket and no clock.

use std::{collections::HashSet, iter};

use inarow_online::{
    ClientConfig, ClientError, Event, OnlineError, Request, Secret, Session, SessionOutput,
    SocketEvent, TurnView,
};
use inarow_rules::{Action, Game, GameView, Variant};
use serde::Serialize;
use serde_json::{Value, json};

const LOST: SocketEvent = SocketEvent::Closed(ClientError::Unreachable);

fn session(server: &str, seed: u64) -> Session {
    let mut session = Session::new(&ClientConfig::new(server.parse().unwrap(), "Ada"), seed, 0);
    assert_eq!(outputs(&mut session), [SessionOutput::Open]);
    session
}

fn outputs(session: &mut Session) -> Vec<SessionOutput> {
    iter::from_fn(|| session.poll()).collect()
}

fn sent(session: &mut Session) -> Vec<Request> {
    let request = |output| match output {
        SessionOutput::Send(text) => Some(serde_json::from_str(&text).unwrap()),
        _ => None,
    };
    outputs(session).into_iter().filter_map(request).collect()
}

fn text(message: &Value) -> SocketEvent {
    SocketEvent::Text(message.to_string())
}

/// Opens the socket and welcomes the player. Returns the token of the hello.
fn welcome(session: &mut Session, now: u64) -> Option<Secret> {
    session.handle(SocketEvent::Opened, now);
    let [Request::Hello { token, .. }] = &sent(session)[..] else { panic!("no hello") };
    let user = json!({"name": "Ada", "guest": true});
    let message = json!({"type": "welcome", "token": "t", "user": user, "accounts": false, "room": "AAAAAAAA"});
    session.handle(text(&message), now);
    token.clone()
}

fn online() -> Session {
    let mut session = session("localhost", 1);
    welcome(&mut session, 0);
    outputs(&mut session);
    session
}

/// Takes the wait that follows a lost line, and lets it pass. Returns it and the time after.
fn wait_out(session: &mut Session) -> (u64, u64) {
    let [SessionOutput::Close, SessionOutput::Event(Event::Reconnecting { wait, .. })] =
        outputs(session)[..]
    else {
        panic!("not reconnecting")
    };
    let retry = session.deadline().unwrap();
    session.tick(retry - 1);
    assert_eq!(session.poll(), None);
    session.tick(retry);
    assert_eq!(outputs(session), [SessionOutput::Open]);
    (wait.as_millis().try_into().unwrap(), retry)
}

fn place(cell: &str) -> Action {
    Action::Place(cell.parse().unwrap())
}

fn room<V: for<'a> From<&'a Game> + Serialize>(cells: &[&str]) -> SocketEvent {
    let mut game = Game::new(Variant::FOUR);
    cells.iter().for_each(|cell| game.play(place(cell)).unwrap());
    let player = json!({"user": {"name": "Ada", "guest": true}, "presence": {"state": "present"}});
    let record = json!({
        "id": "0e4d5b0c-6f0a-4c57-9a51-3f2b8a3c1d11", "names": ["Ada", "Ada"], "created": 1,
        "updated": 2, "variant": Variant::FOUR, "opening": "free", "starter": "one",
        "actions": cells, "times": vec![0; cells.len()], "takebacks": 0,
    });
    text(&json!({"type": "room", "seat": "one", "room": {
        "code": "AAAAAAAA", "options": {"variant": Variant::FOUR}, "players": [player, player],
        "spectators": 0, "step": cells.len(), "game": {"record": record, "view": V::from(&game)},
    }}))
}

#[test]
fn requests_wait_for_the_welcome_up_to_a_limit() {
    let mut session = session("localhost", 1);
    (0..32).for_each(|_| session.send(Request::Profile).unwrap());
    assert_eq!(session.send(Request::Resign), Err(ClientError::Offline));
    welcome(&mut session, 5);
    assert_eq!(sent(&mut session), vec![Request::Profile; 32]);
}

#[test]
fn a_failed_connection_drops_a_waiting_request_and_keeps_the_list() {
    let mut session = session("localhost", 1);
    session.send(Request::Profile).unwrap();
    session.send(Request::List { live: true }).unwrap();
    session.handle(LOST, 0);
    assert_eq!(outputs(&mut session)[2..], [SessionOutput::Event(Event::NotSent)]);
    session.tick(250);
    welcome(&mut session, 250);
    assert_eq!(sent(&mut session), [Request::List { live: true }]);
}

#[test]
fn waits_double_up_to_a_limit_until_a_connection_has_lasted() {
    let (mut session, mut now) = (session("localhost", 1), 0);
    for (lasts, longest) in [250, 500, 1000, 2000, 4000, 5000, 5000]
        .map(|longest| (4000, longest))
        .into_iter()
        .chain([(4001, 250)])
    {
        welcome(&mut session, now);
        outputs(&mut session);
        session.handle(LOST, now + lasts);
        let (wait, retry) = wait_out(&mut session);
        assert!((longest / 2..=longest).contains(&wait), "{wait} of {longest}");
        assert_eq!(retry, now + lasts + wait);
        now = retry;
    }
}

#[test]
fn the_seed_alone_decides_the_jitter() {
    let wait = |seed| {
        let mut session = session("localhost", seed);
        session.handle(LOST, 0);
        wait_out(&mut session).0
    };
    assert_eq!(wait(3), wait(3));
    assert!((0..20).map(wait).collect::<HashSet<_>>().len() > 10);
}

#[test]
fn a_silent_server_is_pinged_and_then_called_again_with_the_token() {
    let mut session = online();
    session.handle(text(&json!({"type": "pong"})), 1000);
    for due in [5000, 9000] {
        assert_eq!(session.deadline(), Some(due));
        session.tick(due);
        assert_eq!(sent(&mut session), [Request::Ping]);
    }
    assert_eq!(session.deadline(), Some(13_000));
    session.tick(13_000);
    let (_, now) = wait_out(&mut session);
    assert_eq!(welcome(&mut session, now), Some(Secret("t".into())));
}

#[test]
fn opening_and_the_welcome_each_have_twelve_seconds() {
    let mut session = session("localhost", 1);
    assert_eq!(session.deadline(), Some(12_000));
    session.handle(SocketEvent::Opened, 11_000);
    session.handle(text(&json!({"type": "pong"})), 20_000);
    outputs(&mut session);
    assert_eq!(session.deadline(), Some(23_000));
    session.tick(23_000);
    let (_, now) = wait_out(&mut session);
    session.tick(now + 12_000);
    wait_out(&mut session);
}

#[test]
fn more_than_a_thousand_messages_in_a_second_break_the_line() {
    let (mut session, pong) = (online(), text(&json!({"type": "pong"})));
    for now in [1000, 2000] {
        (0..1000).for_each(|_| session.handle(pong.clone(), now));
    }
    assert_eq!(session.poll(), None);
    session.handle(pong, 2999);
    wait_out(&mut session);
}

#[test]
fn a_move_is_sent_again_only_until_a_state_shows_it() {
    let (mut session, request) = (online(), Request::Move { step: 0, action: place("d1") });
    session.handle(room::<GameView>(&[]), 0);
    session.send(request.clone()).unwrap();
    let mut now = 0;
    for (cells, again) in [(&[][..], vec![request]), (&["d1"], vec![])] {
        outputs(&mut session);
        session.handle(LOST, now);
        now = wait_out(&mut session).1;
        welcome(&mut session, now);
        session.handle(room::<GameView>(cells), now);
        assert_eq!(sent(&mut session), again);
    }
}

#[test]
fn a_first_release_server_gives_the_same_whole_view() {
    let [small, whole] = [room::<TurnView>(&["d1"]), room::<GameView>(&["d1"])].map(|message| {
        let mut session = online();
        session.handle(message, 0);
        let Some(SessionOutput::Event(Event::Room { room, game, .. })) = session.poll() else {
            panic!("no room")
        };
        room.with_view(game.as_deref())
    });
    assert_eq!(small, whole);
    assert_eq!(whole.game.unwrap().view.moves[0].action, place("d1"));
}

#[test]
fn what_cannot_pass_stops_it_for_good() {
    let replaced = ClientError::Refused { reason: OnlineError::Replaced };
    for (event, reason) in [
        (SocketEvent::Text("<html>".into()), ClientError::BadServer),
        (text(&json!({"type": "pong", "padding": "a".repeat(300_000)})), ClientError::BadServer),
        (text(&json!({"type": "error", "error": {"code": "replaced"}})), replaced),
    ] {
        let mut session = online();
        session.handle(event, 0);
        session.handle(LOST, 1);
        session.tick(1_000_000);
        let stopped = SessionOutput::Event(Event::Stopped(reason));
        assert_eq!(outputs(&mut session), [SessionOutput::Close, stopped]);
        assert_eq!(session.deadline(), None);
        assert_eq!(session.send(Request::Resign), Err(ClientError::Offline));
    }
}

#[test]
fn no_password_is_queued_for_a_plain_connection_to_another_device() {
    let mut session = session("ws://192.168.1.20", 1);
    let secret = || Secret("long enough".into());
    for request in [
        Request::Register { name: "Ada".into(), password: secret() },
        Request::LogIn { name: "Ada".into(), password: secret() },
        Request::ChangePassword { password: secret(), replacement: secret() },
        Request::DeleteAccount { password: secret() },
    ] {
        assert!(!format!("{request:?}").contains("long enough"));
        assert_eq!(session.send(request), Err(ClientError::InsecurePassword));
    }
    session.send(Request::Resign).unwrap();
    welcome(&mut session, 0);
    assert_eq!(sent(&mut session), [Request::Resign]);
}

#[test]
fn a_request_over_the_size_limit_is_refused() {
    let request = Request::LogIn { name: "a".repeat(4096), password: Secret(String::new()) };
    assert_eq!(online().send(request), Err(ClientError::RequestTooLong));
}
