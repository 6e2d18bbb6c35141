use std::fs;

use serde_json::{Value, json};

use crate::{code, link_in, options, record, server, support::Rig};

fn order(rig: &Rig, order: Value) -> Value {
    rig.request(json!({ "type": "manage", "order": order }))
}

fn state(online: &Value) -> &Value {
    &online["tournament"]["state"]
}

/// Waits for a new game, makes its first move, and has `loser` resign.
fn decide(winner: &Rig, loser: &Rig) {
    let is_live = |online: &Value| record(online)["actions"] == json!([]);
    let starts =
        [winner, loser].map(|rig| rig.online("the board", is_live)["room"]["seat"] == "one");
    if starts[0] { winner } else { loser }.play_online("d1");
    loser.request(json!({ "type": "resign" }));
    winner.online("the result", |online| record(online)["outcome"].is_object());
}

#[test]
fn a_hosted_tournament_outlives_restarts_and_leaves_its_games_and_its_table() {
    let (mut host, mut ada, bo) = (Rig::new(), Rig::new(), Rig::new());
    let args =
        json!({ "name": "Tea", "options": options(), "listen": "127.0.0.1:0", "system": "swiss" });
    let link = link_in(&host.ask("online_host", args));
    ada.connect("Ada", &link);
    assert_eq!(code(&bo.connect("ada", &link)["fault"]), "name-taken");
    bo.connect("Bo", &link);
    assert_eq!(code(&order(&bo, json!({ "action": "finish" }))["fault"]), "not-organiser");
    assert_eq!(code(&bo.refusal("online_disconnect", json!({}))), "in-room");

    host.relaunch();
    ada.relaunch();
    host.online("the table", |online| state(online)["canStart"] == true);
    order(&host, json!({ "action": "start-round", "round": 1 }));
    decide(&ada, &bo);
    host.online("the result", |online| state(online)["games"] == 1);
    order(&host, json!({ "action": "finish" }));

    let file = host.outside("table.csv");
    host.host.answer_dialog(&file);
    host.run("online_export_table");
    host.take_news("exported");
    assert!(
        fs::read_to_string(file).unwrap().contains("\r\n1,\"Ada\",1,0,0,1,0,0,0\r\n2,\"Bo\",0,1,")
    );

    order(&host, json!({ "action": "close" }));
    host.online("the end of hosting", |online| online["hosting"] == false);
    let [game] = &host.shelf("all")[..] else { panic!("not one game") };
    assert_eq!((&game["title"], &game["own"]), (&json!("Lunch #1"), &json!([false, false])));
    assert_eq!(ada.shelf("finished").len(), 1);
    assert_eq!(ada.request(json!({ "type": "leave-tournament" }))["following"], false);
}

#[test]
fn on_a_server_the_organiser_may_play_and_a_closed_table_stays_on_screen() {
    let (server, ada, bo) = (server(), Rig::new(), Rig::new());
    ada.connect("Ada", server.address());
    let options = json!({ "system": "round-robin", "room": options() });
    bo.connect(
        "Bo",
        link_in(&ada.request(json!({ "type": "create-tournament", "options": options }))),
    );
    order(&ada, json!({ "action": "enter" }));
    order(&ada, json!({ "action": "start-round", "round": 1 }));
    decide(&ada, &bo);
    ada.online("the result", |online| state(online)["games"] == 1);
    bo.online("the result", |online| state(online)["games"] == 1);
    let online = order(&ada, json!({ "action": "close" }));
    assert!(online["tournament"].is_null() && online["lobby"].is_object(), "{online}");
    assert_eq!(ada.shelf("all").len(), 1);

    let online = bo.online("the closing", |online| online["tournament"]["closed"] == true);
    assert_eq!(state(&online)["table"][0]["user"]["name"], "Ada");
    assert!(online["fault"].is_null() && online["up"] == false, "{online}");
    assert!(bo.request(json!({ "type": "leave-tournament" }))["tournament"].is_null());
}

#[test]
fn a_game_that_is_broken_off_stays_in_its_players_libraries() {
    let set_result = json!({ "action": "set-result", "round": 1, "board": 1, "result": "draw" });
    for end in [set_result, json!({ "action": "close" })] {
        let (server, ada, bo) = (server(), Rig::new(), Rig::new());
        ada.connect("Ada", server.address());
        let options = json!({ "system": "swiss", "room": options() });
        let created = ada.request(json!({ "type": "create-tournament", "options": options }));
        bo.connect("Bo", link_in(&created));
        order(&ada, json!({ "action": "enter" }));
        order(&ada, json!({ "action": "start-round", "round": 1 }));
        let seated = ada.online("the board", |online| record(online).is_object());
        if seated["room"]["seat"] == "one" { &ada } else { &bo }.play_online("d1");
        order(&ada, end);
        for rig in [&ada, &bo] {
            rig.online("the room's end", |online| online["room"].is_null());
            let [game] = &rig.shelf("saved")[..] else { panic!("not one game") };
            assert_eq!(game["id"], record(&seated)["id"]);
            assert_eq!(game["moves"], 1);
        }
    }
}

#[test]
fn only_the_host_opens_a_tournament_on_a_hosting_app() {
    for system in [json!("swiss"), Value::Null] {
        let (host, pupil) = (Rig::new(), Rig::new());
        let args = json!({ "name": "Tea", "options": options(), "listen": "127.0.0.1:0", "system": system });
        let link = link_in(&host.ask("online_host", args));
        assert_eq!(pupil.connect("Bo", link.split('#').next().unwrap())["lobby"]["hosted"], true);
        let options = json!({ "system": "swiss", "room": options() });
        let online = pupil.request(json!({ "type": "create-tournament", "options": options }));
        assert_eq!(code(&online["fault"]), "not-organiser");
    }
}
