//! Settings, and the choices remembered from the last new game.

use serde_json::json;

use crate::support::{Rig, computer, five, person};

#[test]
fn a_change_keeps_the_other_settings_and_lasts() {
    let mut rig = Rig::new();
    let mut expected = rig.view()["settings"].clone();
    for (key, value) in
        [("theme", json!("dark")), ("sound", json!(false)), ("language", json!("de"))]
    {
        rig.run_with("configure", json!({ "change": { key: value } }));
        expected[key] = value;
    }
    assert_eq!(rig.relaunch()["settings"], expected);
}

#[test]
fn a_bad_change_is_refused_whole() {
    let rig = Rig::new();
    let before = rig.view()["settings"].clone();
    for mut change in [
        json!({ "volume": 3 }),
        json!({ "theme": "pink" }),
        json!({ "textSize": 201 }),
        json!({ "thinkSeconds": 0 }),
        json!({ "four": before["five"] }),
    ] {
        change["sound"] = json!(false);
        assert_eq!(rig.refusal("configure", json!({ "change": change }))["code"], "bad-command");
    }
    assert_eq!(rig.view()["settings"], before);
}

#[test]
fn the_choices_for_a_new_game_are_remembered_for_that_game_only() {
    let mut rig = Rig::new();
    let four = rig.new_game(json!({}))["settings"]["four"].clone();
    let players = [person("Cy"), computer(5)];
    rig.new_game(json!({ "variant": five("standard"), "opening": "swap2", "players": players }));

    let view = rig.relaunch();
    let settings = &view["settings"];
    assert_eq!(settings["names"], json!(["Cy", "Bo"]));
    assert_eq!(settings["four"], four);
    assert_eq!(
        settings["five"],
        json!({ "variant": five("standard"), "opening": "swap2", "level": 5, "clock": null })
    );
}

#[test]
fn who_starts_is_remembered_for_each_kind_of_opponent() {
    let rig = Rig::new();
    let view = rig.new_game(json!({ "players": [person("Ann"), computer(1)], "starter": "two" }));
    assert_eq!(view["settings"]["starters"], json!({ "computer": "two", "person": "one" }));
}
