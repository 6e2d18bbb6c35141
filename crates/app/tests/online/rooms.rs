use std::{fs, net::TcpStream};

use inarow_online::Invitation;
use serde_json::{Value, json};

use crate::{code, link_in, options, record, server, support::Rig};

fn is_served(link: &str) -> bool {
    TcpStream::connect(link.split('/').nth(2).unwrap()).is_ok()
}

/// Ada hosts, Bo has joined, and Ada has played `a1`.
pub(crate) fn hosted_game() -> (Rig, Rig, String) {
    let (ada, bo) = (Rig::new(), Rig::new());
    let link = ada.host_a_room();
    assert_eq!(bo.connect("Bo", &link)["room"]["seat"], "two");
    ada.play_online("a1");
    (ada, bo, link)
}

pub(crate) fn await_result(rig: &Rig) -> Value {
    record(&rig.online("the result", |online| record(online)["outcome"].is_object())).clone()
}

#[test]
fn a_finished_game_is_kept_once_and_stays_deleted() {
    let (ada, mut bo, link) = hosted_game();
    let spectator = Rig::new();
    assert_eq!(spectator.connect("Eve", &link)["room"]["seat"], Value::Null);
    bo.request(json!({ "type": "resign" }));
    let id = await_result(&bo)["id"].clone();
    for (rig, kinds) in [(&ada, ["person", "remote"]), (&bo, ["remote", "person"])] {
        await_result(rig);
        let [game] = &rig.shelf("finished")[..] else { panic!("not one game") };
        let players =
            json!([{ "name": "Ada", "kind": kinds[0] }, { "name": "Bo", "kind": kinds[1] }]);
        assert_eq!((&game["id"], &game["players"]), (&id, &players));
        assert_eq!(game["title"], "Lunch");
    }
    await_result(&spectator);
    assert!(spectator.shelf("all").is_empty());

    bo.run_with("delete", json!({ "id": id }));
    assert_eq!(bo.relaunch()["online"]["seated"], true);
    await_result(&bo);
    assert!(bo.shelf("all").is_empty());
}

#[test]
fn advice_is_off_for_as_long_as_the_game_is_live() {
    let (ada, mut bo, _) = hosted_game();
    bo.four_with("44");
    bo.relaunch();
    assert_eq!(code(&bo.refusal("analyse", json!({ "on": true }))), "live-game");
    assert_eq!(code(&bo.refusal("study_engine", json!({ "mode": "best" }))), "live-game");
    ada.request(json!({ "type": "resign" }));
    await_result(&bo);
    assert!(bo.run_with("analyse", json!({ "on": true }))["advice"]["analysis"].is_object());
}

#[test]
fn a_hosted_game_outlives_a_restart_and_a_suspension() {
    let (mut ada, bo, link) = hosted_game();
    bo.play_online("b1");
    ada.relaunch_after(|_| assert!(!is_served(&link)));
    ada.play_online("a2");
    ada.app.suspend();
    bo.play_online("b2");
    ada.app.wake();
    ada.play_online("a3");
    let online = ada.view()["online"].clone();
    assert_eq!(record(&online)["actions"], json!(["a1", "b1", "a2", "b2", "a3"]));
    assert_eq!(link_in(&online), link);
}

#[test]
fn leaving_loses_the_game_and_ends_the_hosting() {
    let (mut ada, bo, link) = hosted_game();
    assert_eq!(code(&ada.refusal("online_disconnect", json!({}))), "in-room");
    ada.request(json!({ "type": "leave" }));
    ada.online("the end of hosting", |online| online["hosting"] == false);
    assert!(!is_served(&link) && !ada.data("hosted").exists());
    assert_eq!(
        await_result(&bo)["outcome"],
        json!({ "winner": "second", "ending": "abandonment" })
    );
    assert_eq!(ada.shelf("finished").len(), 1);
    assert_eq!(ada.relaunch()["online"]["seated"], false);

    bo.online("the line to drop", |online| online["up"] == false);
    assert_eq!(bo.request(json!({ "type": "leave" }))["seated"], false);
    assert_eq!(bo.connect("Bo", ada.host_a_room())["room"]["seat"], "two");
}

#[test]
fn an_invitation_takes_the_player_out_of_an_idle_room_but_not_out_of_a_game() {
    let server = server();
    let create = |rig: &Rig, name| {
        rig.connect(name, server.address());
        link_in(&rig.request(json!({ "type": "create", "options": options() })))
    };
    let forget_seat = |rig: &mut Rig| {
        rig.relaunch_after(|data| {
            let file = data.join("online.json");
            let mut stored: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
            stored["seat"] = Value::Null;
            fs::write(file, stored.to_string()).unwrap();
        })
    };
    let (ada, mut bo, cy) = (Rig::new(), Rig::new(), Rig::new());
    let (adas, _, cys) = (create(&ada, "Ada"), create(&bo, "Bo"), create(&cy, "Cy"));
    forget_seat(&mut bo);
    assert_eq!(link_in(&bo.connect("Bo", &adas)), adas);
    forget_seat(&mut bo);
    let online = bo.connect("Bo", &cys);
    assert_eq!((link_in(&online), code(&online["fault"])), (adas, "in-room"));
}

#[test]
fn a_bad_invitation_says_why_and_leaves_nothing_open() {
    let (ada, bo) = (Rig::new(), Rig::new());
    let Invitation { server, code: room } = ada.host_a_room().parse().unwrap();
    for (name, address, expected) in [
        ("Bo", String::new(), "bad-address"),
        ("Bo", format!("{server}#123"), "bad-room-code"),
        (" ", format!("{server} {room}"), "bad-text"),
    ] {
        let args = json!({ "name": name, "address": address });
        assert_eq!(code(&bo.refusal("online_connect", args)), expected);
    }
    let online = bo.connect("Bo", format!("{server}#00000000"));
    assert_eq!((code(&online["fault"]), &online["up"]), ("no-such-room", &json!(false)));

    ada.app.shut_down();
    assert_eq!(code(&bo.connect("Bo", format!("{server} {room}"))["fault"]), "unreachable");
    let ping = json!({ "request": { "type": "ping" } });
    assert_eq!(code(&bo.refusal("online_send", ping)), "offline");
}

#[test]
fn the_first_version_of_the_file_is_read_and_a_seat_that_is_gone_is_given_up() {
    let mut rig = Rig::new();
    let fixture = include_str!("version-1.json");
    rig.relaunch_after(|data| fs::write(data.join("online.json"), fixture).unwrap());
    let online = rig.online("the fault", |online| online["fault"].is_object());
    assert_eq!(code(&online["fault"]), "seat-gone");
    assert_eq!((&online["seated"], &online["hosting"]), (&json!(false), &json!(false)));
    assert_eq!((&online["name"], &online["account"]), (&json!("Ada"), &json!("Ada L")));
}
