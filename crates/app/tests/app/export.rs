//! Writing one game, or its picture.

use std::fs;

use serde_json::json;

use crate::support::{Rig, five};

#[test]
fn each_format_gives_the_game_back_and_says_what_it_cannot_hold() {
    let rig = Rig::new();
    rig.new_game(json!({ "variant": five("freestyle") }));
    let id = rig.play("h8 i9 j10").id();
    for format in ["json", "moves", "psq", "sgf"] {
        let file = rig.outside(format);
        rig.host.answer_dialog(&file);
        rig.run_with("export", json!({ "id": id, "format": format }));
        let losses = rig.take_news("exported")["losses"].to_string();
        match format {
            "json" => assert_eq!(losses, "[]"),
            "moves" => assert!(losses.contains("lost-names"), "{losses}"),
            _ => {}
        }
        assert_eq!(Rig::new().paste(&fs::read_to_string(file).unwrap()).moves(), "h8 i9 j10");
    }
}

#[test]
fn the_suggested_name_suits_any_file_system() {
    let rig = Rig::new();
    rig.four_with("44");
    let saved = rig.save("../Ann: 五子棋?");
    rig.host.answer_dialog(&rig.outside("game"));
    rig.run_with("export", json!({ "id": saved, "format": "moves" }));
    rig.take_news("exported");
    assert_eq!(rig.host.suggested_name().unwrap(), "inarow-Ann-五子棋.txt");
}

#[test]
fn failures_are_reported() {
    let rig = Rig::new();
    let id = rig.four_with("44").id();
    let refusal = rig.refusal("export", json!({ "id": id, "format": "psq" }));
    assert_eq!(refusal["code"], "cannot-hold-four");

    rig.host.answer_dialog(&rig.outside("absent/game"));
    rig.run_with("export", json!({ "id": id, "format": "json" }));
    assert_eq!(rig.take_news("not-exported")["cause"]["code"], "file-missing");
}

#[test]
fn only_a_png_is_written_as_a_picture() {
    let rig = Rig::new();
    assert_eq!(
        rig.refusal("export_picture", json!({ "png": b"#!/bin/sh" }))["code"],
        "bad-command"
    );
    let (file, png) = (rig.outside("board.png"), b"\x89PNG\r\n\x1a\n");
    rig.host.answer_dialog(&file);
    rig.run_with("export_picture", json!({ "png": png }));
    rig.take_news("exported");
    assert_eq!(fs::read(file).unwrap(), png);
}
