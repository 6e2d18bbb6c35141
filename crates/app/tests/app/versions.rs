//! Data from earlier and later versions. A sample in `fixtures/` is never edited: a new version
//! adds a folder beside it.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Rig, copy_folder, fixture};

#[test]
fn a_version_1_folder_opens_with_everything_in_it() {
    let mut rig = Rig::new();
    let view = rig.relaunch_after(|data| copy_folder(&fixture("v1/data"), data));
    assert_eq!(view["settings"]["theme"], "dark");
    assert_eq!(view["settings"]["names"], json!(["Ann", "Bo"]));
    assert_eq!(view["game"]["score"]["wins"], json!([1, 0]));
    assert_eq!(rig.run("undo").moves(), "d1 d2", "the game from before a restart");
    assert_eq!(rig.run("redo").moves(), "d1 d2 e1");

    assert_eq!(rig.lengths("all"), [3, 4, 4, 7]);
    let loaded = rig.load(rig.shelf("saved")[0]["id"].as_str().unwrap());
    assert_eq!(loaded["game"]["title"], "Swap2 opening");
    assert_eq!(loaded.moves(), "h8 h9 i9 take-first g7");
    assert_eq!(rig.files_in("damaged"), [""; 0]);
}

#[test]
fn a_version_1_folder_with_side_lines_opens_with_them() {
    let mut rig = Rig::new();
    let view = rig.relaunch_after(|data| copy_folder(&fixture("v1-details/data"), data));
    assert_eq!((view.actions().len(), rig.run("redo").actions()[7]), (7, "f1"));
    let games = rig.shelf("all");
    let marks: Vec<_> = games.iter().map(|game| json!([game["own"], game["replayed"]])).collect();
    assert_eq!(marks, [json!([[true, true], true]), json!([[true, true], false])]);
    rig.run("undo");
    rig.run("undo");
    assert_eq!(rig.play("4").status(), "first-won");
    assert_eq!(rig.lengths("all"), [7]);
}

#[test]
fn a_version_1_folder_with_a_timed_opening_opens_at_its_step() {
    let mut rig = Rig::new();
    let view = rig.relaunch_after(|data| copy_folder(&fixture("v1-tournament"), data));
    let (prompt, clock) = (&view["game"]["prompt"], &view["game"]["clock"]);
    assert_eq!((&prompt["fifths"], &prompt["offers"]), (&json!(2), &json!(["g7"])));
    assert_eq!(clock["left"], json!([303_251, 305_382]));
    assert_eq!(view["settings"]["five"]["clock"], json!({ "initial": 300, "increment": 3 }));
}

#[test]
fn a_version_1_backup_restores() {
    let rig = Rig::new();
    rig.open_file(&fixture("v1/library.inarow-backup"));
    assert_eq!(rig.take_news("restored")["added"], 4);
    assert_eq!((rig.lengths("all"), rig.lengths("saved")), (vec![2, 4, 4, 7], vec![4]));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let newer = json!({ "version": 2, "shape": "unknown" }).to_string();
    let mut rig = Rig::new();
    let id = rig.paste("4453").id();
    let game = format!("games/{id}.json");
    let files = ["settings.json", "current.json", "index.json", &game];

    let view = rig.relaunch_after(|data| {
        files.iter().for_each(|file| fs::write(data.join(file), &newer).unwrap());
    });
    let cause: &Value = &view.news("left-alone").unwrap()["cause"];
    assert_eq!(cause, &json!({ "code": "newer-version", "version": 2 }));

    for name in ["load", "delete", "rename"] {
        assert_eq!(rig.refusal(name, json!({ "id": id, "title": "" }))["code"], "game-not-found");
    }
    rig.run_with("configure", json!({ "change": { "sound": false } }));
    rig.paste("4453");
    rig.play("1");
    assert_eq!(rig.lengths("all"), [5]);

    rig.relaunch();
    assert_eq!(rig.lengths("all"), [5]);
    for file in files {
        assert_eq!(fs::read_to_string(rig.data(file)).unwrap(), newer, "{file}");
    }
}
