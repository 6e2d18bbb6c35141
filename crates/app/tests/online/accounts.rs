use std::fs;

use inarow_app::Command;
use serde_json::{Value, json};

use crate::{code, link_in, options, server, support::Rig};

const PASSWORD: &str = "correct horse";

fn as_ada(kind: &str) -> Value {
    json!({ "type": kind, "name": "Ada", "password": PASSWORD })
}

#[test]
fn a_token_is_stored_but_no_password_and_launching_connects_nowhere() {
    let (server, mut ada) = (server(), Rig::new());
    ada.connect("Guest", server.address());
    ada.request(as_ada("register"));
    let online = ada.relaunch()["online"].clone();
    assert_eq!(online["account"], "Ada");
    let profile = json!({ "request": { "type": "profile" } });
    assert_eq!(code(&ada.refusal("online_send", profile)), "offline");
    assert!(online["lobby"].is_null() && online["up"] == false);

    let online = ada.connect("Guest", online["server"].as_str().unwrap());
    assert_eq!(online["lobby"]["user"], json!({ "name": "Ada", "guest": false }));
    let file = fs::read_to_string(ada.data("online.json")).unwrap();
    let stored: Value = serde_json::from_str(&file).unwrap();
    let token = stored["logins"][0]["token"].as_str().unwrap();
    assert!(!file.contains(PASSWORD) && !ada.view().to_string().contains(token));
    let command = Command::parse("online_send", &json!({ "request": as_ada("log-in") }));
    assert!(!format!("{:?}", command.unwrap()).contains(PASSWORD));
}

#[test]
fn a_token_goes_only_to_its_own_server() {
    let (home, other, ada) = (server(), server(), Rig::new());
    ada.connect("Guest", home.address());
    ada.request(as_ada("register"));
    let online = ada.connect("Guest", other.address());
    // An account's token that a server does not know would be reported as revoked.
    assert!(online["fault"].is_null() && online["account"].is_null());
    assert_eq!(ada.connect("Guest", home.address())["account"], "Ada");
}

#[test]
fn a_changed_password_logs_the_other_device_out() {
    let (server, desk, phone) = (server(), Rig::new(), Rig::new());
    desk.connect("Guest", server.address());
    desk.request(as_ada("register"));
    phone.connect("Guest", server.address());
    phone.request(as_ada("log-in"));
    let online = desk.online("the fault", |online| online["fault"].is_object());
    assert_eq!(code(&online["fault"]), "replaced");

    let change =
        json!({ "type": "change-password", "password": PASSWORD, "replacement": "12345678" });
    assert!(phone.request(change)["fault"].is_null());
    let online = desk.connect("Guest", server.address());
    assert_eq!((code(&online["fault"]), &online["account"]), ("token-revoked", &Value::Null));
    assert_eq!(code(&desk.request(as_ada("log-in"))["fault"]), "wrong-password");
}

#[test]
fn a_recent_game_opens_on_a_device_that_did_not_play_it() {
    let (server, desk, phone, bo) = (server(), Rig::new(), Rig::new(), Rig::new());
    desk.connect("Guest", server.address());
    desk.request(as_ada("register"));
    bo.connect("Bo", link_in(&desk.request(json!({ "type": "create", "options": options() }))));
    desk.play_online("d1");
    bo.play_online("d2");
    bo.request(json!({ "type": "leave" }));
    desk.online("the win", |online| online["lobby"]["profile"]["four"]["wins"] == 1);

    phone.connect("Guest", server.address());
    phone.request(as_ada("log-in"));
    let online = phone.online("the record", |online| online["lobby"]["profile"].is_object());
    let recent = &online["lobby"]["profile"]["recent"][0];
    assert_eq!((&recent["opponent"], &recent["color"]), (&json!("Bo"), &recent["winner"]));
    for _ in 0..2 {
        assert_eq!(phone.run_with("online_open", json!({ "id": recent["id"] })).moves(), "d1 d2");
    }
    assert_eq!(phone.shelf("all").len(), 1);
}

#[test]
fn a_lobby_is_closed_in_the_background_and_comes_back() {
    let (server, ada) = (server(), Rig::new());
    ada.connect("Ada", server.address());
    ada.app.suspend();
    assert_eq!(ada.view()["online"]["up"], false);
    ada.app.wake();
    ada.online("the list", |online| online["up"] == true && online["lobby"]["rooms"].is_array());
}
