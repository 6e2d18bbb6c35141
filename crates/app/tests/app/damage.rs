//! Files in the data folder that are damaged, unreadable or left over from a crash.

use std::fs;

use serde_json::json;

use crate::support::Rig;

/// Ways in which the file of a game that began `d1 d2` can go wrong.
const DAMAGE: [fn(String) -> String; 7] = [
    |_| String::new(),
    |text| text[..text.len() / 2].to_owned(),
    |text| "\0".repeat(text.len()),
    |_| "[1, 2]".to_owned(),
    |text| text.replace("\"d2\"", "\"d5\""),
    |text| text.replace("\"redo\": []", r#""redo": [{ "action": "a6", "time": null }]"#),
    |text| text.replace("\"version\"", "\"edition\""),
];

#[test]
fn a_damaged_current_game_is_set_aside_whole_and_reported() {
    for damage in DAMAGE {
        let mut rig = Rig::new();
        rig.four_with("123");
        let id = rig.four_with("44").id();
        rig.wait_until_saved();
        let file = rig.game_file(&id);
        let damaged = damage(fs::read_to_string(&file).unwrap());

        let view = rig.relaunch_after(|_| fs::write(&file, &damaged).unwrap());
        assert_eq!(view["game"], json!(null), "{damaged}");
        assert_eq!(view.news("set-aside").unwrap()["file"], format!("games/{id}.json"));
        let aside = rig.data("damaged").join(&rig.files_in("damaged")[0]);
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
        assert_eq!(rig.lengths("all"), [3]);
        assert_eq!(rig.relaunch()["notices"], json!([]));
    }
}

#[test]
fn damaged_games_in_the_library_are_reported_together_and_the_rest_open() {
    let mut rig = Rig::new();
    let files = ["4", "44"].map(|columns| rig.game_file(&rig.four_with(columns).id()));
    rig.four_with("444");
    let view = rig.relaunch_after(|_| files.iter().for_each(|file| fs::write(file, "{").unwrap()));
    assert_eq!(view["notices"], json!([]), "a launch reads no game but the current one");
    assert_eq!(rig.lengths("all"), [3]);
    assert_eq!(rig.take_news("set-aside")["count"], 2);
}

#[test]
fn damage_is_reported_whatever_meets_it_first() {
    let ways: [fn(&Rig, &str); 4] = [
        |rig, id| drop(rig.refusal("load", json!({ "id": id }))),
        |rig, _| drop(rig.browse("all", "", 0)),
        |rig, _| drop(rig.paste("4453")),
        |rig, _| {
            rig.host.answer_dialog(&rig.outside("backup"));
            rig.run("back_up");
        },
    ];
    for meet in ways {
        let rig = Rig::new();
        let id = rig.paste("4453").id();
        rig.four_with("1");
        rig.wait_until_saved();
        assert_eq!(rig.lengths("all"), [1, 4]);
        fs::write(rig.game_file(&id), "{").unwrap();

        meet(&rig, &id);
        assert_eq!(rig.take_news("set-aside")["file"], format!("games/{id}.json"));
        let page = rig.browse("all", "", 0);
        assert_eq!(page["total"], page["games"].as_array().unwrap().len());
    }
}

#[test]
fn the_game_on_the_board_is_written_again_when_its_file_is_found_damaged() {
    let mut rig = Rig::new();
    let id = rig.four_with("44").id();
    rig.wait_until_saved();
    fs::write(rig.game_file(&id), "{").unwrap();
    rig.browse("all", "", 0);
    rig.take_news("set-aside");
    assert_eq!(rig.lengths("all"), [2]);
    assert_eq!(rig.relaunch().moves(), "d1 d2");
}

#[test]
fn damaged_settings_give_way_to_the_defaults_and_the_game_opens() {
    let mut rig = Rig::new();
    let defaults = rig.view()["settings"].clone();
    rig.four_with("44");
    for text in ["{", r#"{ "version": 1, "textSize": 7 }"#] {
        let view = rig.relaunch_after(|data| fs::write(data.join("settings.json"), text).unwrap());
        assert_eq!(view.news("set-aside").unwrap()["file"], "settings.json");
        assert_eq!((&view["settings"], view.moves().as_str()), (&defaults, "d1 d2"));
    }
}

#[test]
fn without_its_pointer_the_current_game_is_still_in_the_library() {
    let mut rig = Rig::new();
    let id = rig.four_with("44").id();
    let view = rig.relaunch_after(|data| fs::write(data.join("current.json"), "").unwrap());
    assert_eq!(view.news("set-aside").unwrap()["file"], "current.json");
    assert_eq!(rig.shelf("unfinished")[0]["id"], id);
}

#[test]
fn a_byte_order_mark_is_no_damage() {
    let mut rig = Rig::new();
    let file = rig.game_file(&rig.four_with("44").id());
    let view = rig.relaunch_after(|_| {
        fs::write(&file, format!("\u{feff}{}", fs::read_to_string(&file).unwrap())).unwrap();
    });
    assert_eq!(view.moves(), "d1 d2");
}

#[test]
fn half_written_files_are_cleared_away_and_strangers_are_not() {
    let mut rig = Rig::new();
    let id = rig.four_with("44").id();
    rig.relaunch_after(|data| {
        for name in ["00000000-0000-4000-8000-000000000000.json.part", "notes.part"] {
            fs::write(data.join("games").join(name), "{").unwrap();
        }
    });
    assert_eq!(rig.lengths("all"), [2]);
    assert_eq!(rig.wait_until_saved()["notices"], json!([]));
    assert_eq!(rig.files_in("games"), [format!("{id}.json"), "notes.part".to_owned()]);
}

#[test]
fn a_file_that_was_unreadable_for_a_while_is_saved_to_again() {
    let mut rig = Rig::new();
    let id = rig.four_with("44").id();
    let (file, away) = (rig.game_file(&id), rig.outside("away"));
    let obstruct = || fs::rename(&file, &away).and_then(|()| fs::create_dir(&file)).unwrap();
    let clear = || fs::remove_dir(&file).and_then(|()| fs::rename(&away, &file)).unwrap();

    let view = rig.relaunch_after(|_| obstruct());
    assert_eq!(view.news("left-alone").unwrap()["file"], format!("games/{id}.json"));
    clear();
    rig.load(&id);
    rig.play("1");
    assert_eq!(rig.relaunch().moves(), "d1 d2 a1");

    obstruct();
    rig.browse("all", "", 0);
    rig.take_news("left-alone");
    clear();
    rig.play("2");
    assert_eq!(rig.relaunch().moves(), "d1 d2 a1 b1");
}

#[test]
fn play_goes_on_when_no_game_can_be_read_or_written() {
    let rig = Rig::new();
    fs::write(rig.data("games"), "a file in the place of the folder").unwrap();
    assert_eq!(rig.paste("4453").moves(), "d1 d2 e1 c1");
    rig.wait_for("the failure", |view| view["saving"]["state"] == "failed");
    assert_eq!(rig.play("1").actions().len(), 5);
}
