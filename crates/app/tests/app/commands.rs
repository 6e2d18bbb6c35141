//! What holds for every command.

use serde_json::json;

use crate::support::{Rig, computer, person};

#[test]
fn the_first_launch_has_no_game_and_writes_nothing() {
    let mut rig = Rig::new();
    let view = rig.relaunch();
    assert_eq!((&view["game"], &view["notices"]), (&json!(null), &json!([])));
    assert_eq!(rig.files_in(""), [""; 0]);
    for name in ["undo", "redo", "restart", "rematch", "hint", "pass", "save"] {
        assert_eq!(rig.refusal(name, json!({}))["code"], "no-game", "{name}");
    }
}

#[test]
fn malformed_commands_are_refused_and_change_nothing() {
    let rig = Rig::new();
    let before = rig.four_with("44");
    for (name, args) in [
        ("resign_everything", json!({})),
        ("move", json!({})),
        ("move", json!({ "cell": "4d" })),
        ("move", json!([1, 2])),
        ("load", json!({ "id": "../settings" })),
        ("set_level", json!({ "level": 9 })),
    ] {
        assert_eq!(rig.refusal(name, args)["code"], "bad-command", "{name}");
    }
    assert_eq!(rig.view()["game"], before["game"]);
}

#[test]
fn a_refused_new_game_changes_nothing() {
    let rig = Rig::new();
    let before = rig.four_with("44");
    for (changes, code) in [
        (json!({ "players": [computer(1), computer(2)] }), "no-person"),
        (json!({ "players": [person("Cy"), computer(9)] }), "bad-command"),
        (json!({ "players": [person("Cy"), { "name": "", "kind": "remote" }] }), "bad-command"),
        (json!({ "players": [person("Cy"), person(&"x".repeat(81))] }), "name-too-long"),
        (json!({ "opening": "swap2" }), "swap2-unavailable"),
    ] {
        assert_eq!(rig.try_new_game(changes).unwrap_err()["code"], code);
    }
    let after = rig.view();
    assert_eq!((&after["game"], &after["settings"]), (&before["game"], &before["settings"]));
}

#[test]
fn the_number_rises_with_each_change_and_only_then() {
    let rig = Rig::new();
    rig.four_with("4");
    let before = rig.wait_until_saved()["number"].as_u64();
    assert_eq!(rig.view()["number"].as_u64(), before);
    assert!(rig.play("4")["number"].as_u64() > before);
}

#[test]
fn commands_sent_without_waiting_run_in_order() {
    let rig = Rig::new();
    rig.new_game(json!({}));
    for cell in ["a1", "b1", "a1", "c1", "a1", "d1"] {
        let command = inarow_app::Command::parse("move", &json!({ "cell": cell })).unwrap();
        rig.app.send(command, |_| {});
    }
    assert_eq!(rig.view().moves(), "a1 b1 a2 c1 a3 d1");
}
