//! What the player does while the server is away.

use serde_json::{Value, json};

use crate::{
    code, link_in, options, record,
    rooms::{await_result, hosted_game},
    server,
    support::Rig,
};

fn await_cut(rig: &Rig) -> Value {
    rig.online("the line to drop", |online| online["up"] == false)
}

#[test]
fn a_resignation_while_cut_off_is_sent_later_and_completes_the_kept_game() {
    let (mut ada, mut bo, _) = hosted_game();
    bo.play_online("b1");
    ada.relaunch_after(|_| {
        assert!(await_cut(&bo)["room"]["lost"].is_number());
        let [game] = &bo.shelf("all")[..] else { panic!("not one game") };
        assert_eq!((&game["moves"], &game["outcome"]), (&json!(2), &Value::Null));
        assert_eq!(bo.request(json!({ "type": "resign" }))["room"]["resigned"], true);
        bo.relaunch();
    });
    assert_eq!(await_result(&ada)["outcome"]["ending"], "resignation");
    await_result(&bo);
    let [game] = &bo.shelf("all")[..] else { panic!("not one game") };
    assert_eq!((&game["outcome"]["winner"], &game["saved"]), (&json!("first"), &json!(false)));
}

#[test]
fn a_leave_while_cut_off_is_sent_when_the_line_is_back() {
    let (mut ada, bo, _) = hosted_game();
    ada.relaunch_after(|_| {
        await_cut(&bo);
        assert_eq!(bo.request(json!({ "type": "leave" }))["seated"], false);
    });
    assert_eq!(await_result(&ada)["outcome"]["ending"], "abandonment");
}

#[test]
fn a_leave_that_was_never_sent_does_not_pull_the_player_back() {
    let (mut ada, mut bo, link) = hosted_game();
    ada.relaunch_after(|_| {
        await_cut(&bo);
        bo.request(json!({ "type": "leave" }));
        bo.relaunch();
    });
    ada.online("the room", |online| record(online).is_object());
    let (server, cy) = (link.split('#').next().unwrap(), Rig::new());
    cy.connect("Cy", server);
    let next = link_in(&cy.request(json!({ "type": "create", "options": options() })));
    assert_eq!(link_in(&bo.connect("Bo", &next)), next);
    assert_eq!(await_result(&ada)["outcome"]["ending"], "abandonment");
}

#[test]
fn every_account_is_shown_and_can_be_logged_out_without_its_server() {
    let (home, other, ada) = (server(), server(), Rig::new());
    ada.connect("Guest", home.address());
    let online = ada.request(json!({ "type": "register", "name": "Ada", "password": "12345678" }));
    let address = online["server"].clone();
    let online = ada.connect("Guest", other.address());
    assert_eq!(online["accounts"], json!([{ "server": address, "name": "Ada" }]));

    ada.connect("Guest", home.address());
    drop(home);
    await_cut(&ada);
    let online = ada.request(json!({ "type": "log-out" }));
    assert_eq!((&online["accounts"], &online["account"]), (&json!([]), &Value::Null));
}

#[test]
fn a_bare_code_is_never_looked_up_as_a_machine() {
    let (server, ada, bo) = (server(), Rig::new(), Rig::new());
    for address in ["7GQ4K2XM", "7gq4k2xm", "abcd-efgh", "7GQ4 K2XM"] {
        let refusal = bo.refusal("online_connect", json!({ "name": "Bo", "address": address }));
        assert_eq!(code(&refusal), "code-without-server");
    }
    ada.connect("Ada", server.address());
    let online = ada.request(json!({ "type": "create", "options": options() }));
    bo.connect("Bo", server.address());
    let room = online["room"]["state"]["code"].as_str().unwrap();
    assert_eq!(bo.connect("Bo", room)["room"]["seat"], "two");
}

#[test]
fn an_account_that_beats_a_guest_of_its_own_name_has_won() {
    let (server, guest, ada) = (server(), Rig::new(), Rig::new());
    guest.connect("Ada", server.address());
    let link = link_in(&guest.request(json!({ "type": "create", "options": options() })));
    ada.connect("Guest", server.address());
    ada.request(json!({ "type": "register", "name": "Ada", "password": "12345678" }));
    ada.connect("Guest", link);
    guest.play_online("d1");
    ada.play_online("d2");
    guest.request(json!({ "type": "resign" }));
    let online = ada.online("the win", |online| online["lobby"]["profile"]["four"]["wins"] == 1);
    let recent = &online["lobby"]["profile"]["recent"][0];
    assert_eq!((&recent["color"], &recent["winner"]), (&json!("second"), &json!("second")));
}
