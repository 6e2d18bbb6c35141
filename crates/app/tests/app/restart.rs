//! Restart, and the other ways in which one game makes way for another.

use serde_json::json;

use crate::support::{Rig, View, computer, five, four, person};

#[test]
fn restart_keeps_the_players_and_the_rules() {
    let rig = Rig::new();
    let fresh = rig.new_game(json!({ "variant": five("renju"), "starter": "two" }));
    rig.play("h8 h9");
    let restarted = rig.run("restart");
    for key in ["board", "players", "first", "toAct", "moves", "score"] {
        assert_eq!(restarted["game"][key], fresh["game"][key], "{key}");
    }
}

#[test]
fn undo_straight_after_restart_brings_the_game_back() {
    let rig = Rig::new();
    for columns in ["4453", "1122334"] {
        let before = rig.four_with(columns);
        assert_eq!(rig.run("restart").why_not("undo"), None);
        let after = rig.run("undo");
        assert_eq!(after["game"], before["game"]);
        assert_eq!(after.news("shelved"), None);
    }
    assert_eq!(rig.lengths("all"), [4, 7]);
}

#[test]
fn the_way_back_outlasts_a_second_restart_and_a_relaunch() {
    let mut rig = Rig::new();
    let before = rig.four_with("4453");
    rig.run("restart");
    rig.run("restart");
    rig.relaunch();
    assert_eq!(rig.run("undo")["game"], before["game"]);
}

#[test]
fn undoing_a_restart_keeps_the_moves_made_since() {
    let rig = Rig::new();
    rig.four_with("4453");
    rig.run("restart");
    let second = rig.play("1").id();
    rig.run("undo");
    assert_eq!(rig.run("undo").moves(), "d1 d2 e1 c1");
    rig.load(&second);
    assert_eq!(rig.run("redo").moves(), "a1");
}

#[test]
fn undoing_a_restart_leaves_no_game_of_just_the_computers_opening() {
    let rig = Rig::new();
    rig.new_game(json!({ "variant": four(), "players": [computer(1), person("Ann")] }));
    rig.wait_for_turn();
    rig.play("1");
    let before = rig.wait_for_turn();
    rig.run("restart");
    rig.wait_for_turn();

    let after = rig.run("undo");
    assert_eq!(after["game"], before["game"]);
    assert_eq!(after.news("shelved"), None);
    assert_eq!(rig.lengths("all"), [3]);
}

#[test]
fn a_displaced_game_goes_to_the_library_and_a_notice_offers_it_back() {
    let rig = Rig::new();
    rig.four_with("7");
    let saved = rig.save("Other");
    let ways: [&dyn Fn() -> View; 4] = [
        &|| rig.run("restart"),
        &|| rig.load(&saved),
        &|| rig.new_game(json!({ "variant": five("standard") })),
        &|| rig.paste("h8i9"),
    ];
    for displace in ways {
        rig.four_with("44533");
        let before = rig.run("undo");
        assert_eq!(displace().news("shelved").unwrap()["game"], before.id());
        assert!(rig.shelf("unfinished").iter().any(|game| game["id"] == before.id()));
        assert_eq!(rig.load(&before.id())["game"], before["game"]);
    }
}

#[test]
fn an_untouched_game_leaves_neither_notice_nor_file() {
    let rig = Rig::new();
    rig.new_game(json!({}));
    let view = rig.new_game(json!({}));
    assert_eq!(view["notices"], json!([]));
    rig.wait_until_saved();
    assert_eq!(rig.files_in("games"), [format!("{}.json", view.id())]);
    assert_eq!(rig.lengths("all"), [0; 0]);
}

#[test]
fn a_loaded_copy_comes_back_as_it_stood() {
    let rig = Rig::new();
    rig.four_with("4453");
    rig.load(&rig.save("Opening"));
    let before = rig.run("undo");

    let offered = rig.run("restart").news("shelved").unwrap()["game"].clone();
    assert_eq!(rig.load(offered.as_str().unwrap())["game"], before["game"]);
    rig.run("restart");
    assert_eq!(rig.run("undo")["game"], before["game"]);
}

#[test]
fn the_computers_opening_alone_leaves_neither_notice_nor_entry() {
    let rig = Rig::new();
    rig.new_game(json!({ "players": [computer(1), person("Ann")] }));
    rig.wait_for_turn();
    assert_eq!(rig.new_game(json!({}))["notices"], json!([]));
    assert_eq!(rig.lengths("all"), [0; 0]);
}

#[test]
fn a_copy_is_not_said_to_be_in_the_library_and_play_on_from_it_drops_its_title() {
    let rig = Rig::new();
    rig.four_with("44");
    let saved = rig.save("Opening");
    assert_eq!(rig.load(&saved).news("shelved").unwrap()["listed"], true);
    assert_eq!(rig.new_game(json!({})).news("shelved").unwrap()["listed"], false);
    rig.load(&saved);
    assert_eq!(rig.play("1")["game"]["title"], "");
    assert_eq!(rig.browse("all", "Opening", 0)["matches"], 1);
}
