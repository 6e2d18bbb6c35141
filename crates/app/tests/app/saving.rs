//! Save and Load.

use std::fs;

use serde_json::json;

use crate::support::Rig;

#[test]
fn every_change_reaches_the_disk_without_a_quit() {
    let rig = Rig::new();
    let id = rig.four_with("44").id();
    rig.wait_until_saved();
    let stored: serde_json::Value =
        serde_json::from_slice(&fs::read(rig.game_file(&id)).unwrap()).unwrap();
    assert_eq!(stored["game"]["actions"], json!(["d1", "d2"]));
}

#[test]
fn suspending_waits_for_the_disk() {
    let rig = Rig::new();
    let id = rig.four_with("44").id();
    rig.app.suspend();
    assert!(fs::read_to_string(rig.game_file(&id)).unwrap().contains("\"d2\""));
}

#[test]
fn later_play_never_alters_a_named_copy() {
    let mut rig = Rig::new();
    rig.four_with("4453");
    let saved = rig.save("Opening");
    let bytes = fs::read(rig.game_file(&saved)).unwrap();

    rig.play("12");
    assert_eq!(rig.load(&saved).moves(), "d1 d2 e1 c1");
    rig.run("undo");
    rig.play("777");
    rig.relaunch();

    assert_eq!(fs::read(rig.game_file(&saved)).unwrap(), bytes);
    let loaded = rig.load(&saved);
    assert_eq!(loaded.moves(), "d1 d2 e1 c1");
    assert_eq!(loaded["game"]["title"], "Opening");
    assert_eq!((rig.lengths("saved"), rig.lengths("unfinished")), (vec![4], vec![4, 6, 6]));
}

#[test]
fn undo_after_load_takes_back_the_loaded_games_last_move() {
    let rig = Rig::new();
    rig.four_with("4453");
    let saved = rig.save("Opening");
    rig.run("restart");
    rig.load(&saved);
    assert_eq!(rig.run("undo").moves(), "d1 d2 e1");
}

#[test]
fn looking_through_a_game_adds_nothing_to_the_library() {
    let mut rig = Rig::new();
    let finished = rig.four_with("1122334").id();
    let saved = rig.save("Won");
    rig.new_game(json!({}));
    for id in [&saved, &finished, &saved] {
        assert_eq!(rig.load(id)["game"]["source"], *id);
        rig.run("undo");
        rig.relaunch();
    }
    assert_eq!(rig.lengths("all"), [7, 7]);
}

#[test]
fn two_copies_may_share_a_title() {
    let rig = Rig::new();
    rig.four_with("4");
    rig.save("Same");
    rig.play("4");
    rig.save("Same");
    assert_eq!(rig.lengths("saved"), [1, 2]);
}

#[test]
fn a_title_is_never_a_path_and_has_a_limit() {
    let rig = Rig::new();
    rig.four_with("4");
    let saved = rig.save("../../五子棋: <1>?");
    assert!(rig.game_file(&saved).is_file());
    let refusal = rig.refusal("save", json!({ "title": "棋".repeat(81) }));
    assert_eq!(refusal, json!({ "code": "name-too-long", "most": 80 }));
}

#[test]
fn loading_a_game_that_is_gone_changes_nothing() {
    let rig = Rig::new();
    let before = rig.four_with("4");
    let id = json!({ "id": "00000000-0000-4000-8000-000000000000" });
    assert_eq!(rig.refusal("load", id)["code"], "game-not-found");
    assert_eq!(rig.view()["game"], before["game"]);
}
