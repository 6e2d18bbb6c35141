//! Studies on the disk, in backups, and in and out of files.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};

use crate::support::{Rig, copy_folder, five, fixture, four, words};

/// An SGF library of 5,700 moves: `h8`, and two more on the board's left or right.
fn library() -> String {
    let points = |columns: &'static str| {
        columns.chars().flat_map(|x| ('a'..='o').map(move |y| format!("{x}{y}")))
    };
    let replies: String = points("jklmn").map(|point| format!("(;B[{point}])")).collect();
    let lines: String = points("bcdef").map(|point| format!("(;W[{point}]{replies})")).collect();
    format!("(;GM[4]SZ[15]RU[Renju];B[hh]C[The centre]{lines})")
}

fn open_library(rig: &Rig) -> Value {
    rig.open_as("Openings.sgf", library());
    let news = rig.take_news("study-opened");
    assert_eq!((&news["title"], &news["size"]), (&json!("Openings"), &json!(5701)));
    rig.study("focus", json!({ "focus": "board" }));
    rig.wait_until_saved();
    news["id"].clone()
}

fn trees(rig: &Rig) -> BTreeMap<String, Vec<u8>> {
    let read = |name: String| (name.clone(), fs::read(rig.data(&format!("trees/{name}"))).unwrap());
    rig.files_in("trees").into_iter().map(read).collect()
}

fn sgf(rig: &Rig, id: &Value) -> String {
    fs::read_to_string(rig.export_study(id, "sgf")).unwrap()
}

#[test]
fn an_edit_in_a_large_study_leaves_its_tree_alone_and_outlasts_a_relaunch() {
    let mut rig = Rig::new();
    let id = open_library(&rig);
    assert!(rig.view()["game"].is_null() && rig.shelf("all").is_empty());
    let stored = trees(&rig);
    assert_eq!(stored.len(), 1);
    rig.line("h8 c3");
    rig.study("cut", json!({}));
    rig.study("undo", json!({}));
    rig.line("h8 d4 k11 a1");
    rig.study("promote", json!({}));
    rig.study("reorient", json!({ "how": "mirror" }));
    let study = rig.comment("Mine");
    assert!(study["tree"].as_array().unwrap().len() < 150, "only what is in view is sent");
    let before = sgf(&rig, &id);
    rig.relaunch();
    assert_eq!(trees(&rig), stored);
    let study = rig.open_study(&id);
    assert_eq!((words(&study["moves"]), &study["size"]), ("h8 l4 e11 o1".into(), &json!(5702)));
    assert_eq!(sgf(&rig, &id), before);
}

#[test]
fn a_long_journal_is_folded_into_the_tree_and_can_still_be_undone() {
    let mut rig = Rig::new();
    let id = open_library(&rig);
    let first = trees(&rig);
    for line in ["h8 b1", "h8 b2"] {
        rig.line(line);
        rig.comment(&"Long. ".repeat(7000));
    }
    rig.studies();
    rig.study("undo", json!({}));
    let before = sgf(&rig, &id);
    assert_eq!(before.matches("Long.").count(), 7000);
    rig.relaunch();
    assert_eq!(sgf(&rig, &id), before);
    rig.wait_until_saved();
    assert!(trees(&rig).len() == 1 && trees(&rig) != first, "only the tree in use stays");
}

#[test]
fn a_full_disk_loses_neither_an_edit_nor_a_study_whose_deletion_is_undone() {
    let mut rig = Rig::new();
    let id = rig.new_study(four(), "Kept");
    rig.line("44");
    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    rig.line("445");
    rig.open_as("Openings.sgf", library());
    rig.take_news("study-opened");
    rig.study("delete", json!({ "id": id }));
    assert_eq!(rig.take_news("study-deleted")["title"], "Kept");
    rig.study("undelete", json!({ "id": id }));
    rig.wait_for("the failure", |view| view["saving"]["state"] == "failed");
    let heads = rig.files_in("studies").into_iter().filter(|name| name.ends_with(".json"));
    assert!(heads.count() <= 1, "no head names a tree that is not on the disk");
    rig.host.set_disk_full(false);
    rig.relaunch();
    assert_eq!(rig.open_study(&id)["size"], 3);
    assert_eq!(rig.studies().len(), 2);
}

#[test]
fn a_study_goes_out_and_comes_back_in_each_format() {
    let rig = Rig::new();
    let id = rig.new_study(five("renju"), "Two ways");
    for (line, comment) in [("h8 h9", "Direct"), ("h8 i9", "Indirect")] {
        rig.line(line);
        rig.comment(comment);
    }
    for format in ["json", "sgf", "lib"] {
        let other = Rig::new();
        for _ in ["new", "known"] {
            other.open_file(&rig.export_study(&id, format));
            assert_eq!(other.take_news("study-opened")["shown"], true, "{format}");
        }
        assert_eq!(other.studies().len(), 1);
        assert_eq!(other.line("h8 h9")["comment"], "Direct");
        assert_eq!(other.line("h8 i9")["comment"], "Indirect");
        assert_eq!(other.view().study()["size"], 3);
    }
    assert_eq!(rig.host.suggested_name().unwrap(), "inarow-Two-ways.lib");
}

#[test]
fn a_game_with_notes_opens_as_a_game_and_its_notes_are_kept_in_a_study() {
    let text = "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh](;W[ii]C[Solid])(;W[gg]))";
    for is_pasted in [true, false] {
        let rig = Rig::new();
        if is_pasted {
            drop(rig.paste(text))
        } else {
            rig.open_as("game.sgf", text)
        }
        rig.take_news("opened");
        let news = rig.take_news("study-opened");
        assert_eq!((rig.view().moves().as_str(), &news["shown"]), ("h8 i7", &json!(false)));
        assert_eq!(rig.open_study(&news["id"])["title"], "Ann – Bo");
        assert_eq!(rig.line("h8 i7")["comment"], "Solid");
    }
}

#[test]
fn a_game_without_a_title_or_names_takes_its_files_name() {
    let rig = Rig::new();
    for name in ["Club night.txt", "Renamed.txt"] {
        rig.open_as(name, "h8 i9");
        rig.take_news("opened");
    }
    let titles: Vec<_> = rig.shelf("all").iter().map(|game| game["title"].clone()).collect();
    assert_eq!(titles, ["Club night"]);
}

#[test]
fn a_backup_brings_studies_back_once_and_replaces_none() {
    let rig = Rig::new();
    let large = open_library(&rig);
    for point in 1..=6 {
        rig.line(&format!("h8 b{point}"));
        rig.comment(&"\"長い\" ".repeat(6000));
    }
    let small = rig.new_study(four(), "Small");
    rig.line("44");
    let (backup, other) = (rig.outside("backup"), Rig::new());
    rig.host.answer_dialog(&backup);
    rig.run("back_up");
    rig.take_news("backed-up");
    let restore = || {
        other.open_file(&backup);
        assert_eq!(other.take_news("restored")["unread"], 0);
        other.studies().len()
    };
    assert_eq!([restore(), restore()], [2, 2]);
    assert_eq!(sgf(&other, &large), sgf(&rig, &large));
    other.open_study(&small);
    other.line("445");
    assert_eq!(restore(), 2, "a study that has only grown holds the backup's");
    other.line("44");
    other.study("cut", json!({}));
    assert_eq!([restore(), restore()], [3, 3]);
    assert_eq!(other.open_study(&small)["size"], 1);
}

#[test]
fn a_damaged_or_newer_study_is_reported_and_the_others_open() {
    let mut rig = Rig::new();
    let ids = ["Damaged", "Newer", "Sound"].map(|title| rig.new_study(four(), title));
    let file = |at: usize| format!("studies/{}.json", ids[at].as_str().unwrap());
    rig.relaunch_after(|data| {
        fs::write(data.join(file(0)), "{").unwrap();
        fs::write(data.join(file(1)), r#"{"version":2}"#).unwrap();
    });
    assert_eq!(rig.studies().len(), 1);
    assert_eq!(rig.take_news("set-aside")["file"], file(0));
    assert_eq!(rig.take_news("left-alone")["file"], file(1));
}

#[test]
fn the_first_stored_studies_and_collections_open() {
    let mut rig = Rig::new();
    rig.relaunch_after(|data| copy_folder(&fixture("v1-studies"), data));
    let studies = rig.studies();
    let open = |title: &str| {
        rig.open_study(&studies.iter().find(|study| study["title"] == title).unwrap()["id"])
    };
    let small = open("Small");
    assert_eq!((words(&small["moves"]), &small["comment"]), ("d1 d2".into(), &json!("Best")));
    let large = open("With a journal");
    assert_eq!((words(&large["moves"]), &large["size"]), ("h8 g9".into(), &json!(3)));
    assert_eq!(large["marks"], json!([{ "cell": "m3", "kind": "label", "text": "A" }]));
    assert_eq!(words(&rig.line("h8")["next"]), "g9 h9");
    assert_eq!(rig.explore("")["results"]["games"], 2);
}

#[test]
fn a_file_that_is_opened_again_after_an_edit_gets_a_title_of_its_own() {
    let rig = Rig::new();
    rig.study("focus", json!({ "focus": "board" }));
    let titles = [(); 3].map(|()| {
        rig.open_as("Lines.sgf", "(;GM[4]SZ[15];B[hh](;W[ii])(;W[hi]))");
        rig.take_news("study-opened");
        rig.comment("Mine")["title"].clone()
    });
    assert_eq!(titles, ["Lines", "Lines (2)", "Lines (3)"]);
}
