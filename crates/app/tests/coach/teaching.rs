//! Help while playing: hints that say why, and games that stop after a mistake.

use std::fs;

use serde_json::{Value, json};

use crate::support::{self, Rig, View, computer, person};

/// A teaching game against level 8 in which Ann, to move, must block Red's three in column 4.
fn in_danger() -> Rig {
    let rig = Rig::new();
    let sample = fs::read(support::fixture("v1/lost.inarow")).unwrap();
    let mut record: Value = serde_json::from_slice(&sample).unwrap();
    record["players"] = json!([computer(8), person("Ann")]);
    record["starter"] = json!("one");
    record["actions"] = json!(["d1", "a1", "d2", "g1", "d3"]);
    record["outcome"] = Value::Null;
    let details = json!({ "own": [false, true], "credit": { "teaching": true } });
    let game = json!({ "saved": false, "game": record, "details": details });
    let file = rig.outside("backup");
    fs::write(
        &file,
        format!("{{\"format\":\"inarow-backup\",\"version\":1}}\n{game}\n{{\"count\":1}}\n"),
    )
    .unwrap();
    rig.open_file(&file);
    rig.take_news("restored");
    rig.load(record["id"].as_str().unwrap());
    rig
}

fn paused(rig: &Rig) -> View {
    rig.wait_for("the pause", |view| !view["advice"]["pause"].is_null())
}

#[test]
fn a_hint_says_why() {
    let rig = Rig::new();
    rig.four_with("12121");
    assert_eq!(rig.hint()["advice"]["hintReason"], json!({ "code": "blocks" }));
    assert!(rig.play("1")["advice"]["hintReason"].is_null());
}

#[test]
fn the_game_stops_keeps_the_answer_until_it_is_found_and_takes_the_move_back() {
    let rig = in_danger();
    rig.play("1");
    let hidden = json!({ "missed": false, "guess": null, "reason": null, "cells": [] });
    assert_eq!(paused(&rig)["advice"]["pause"], hidden);
    let guess = |cell| rig.run_with("guess", json!({ "cell": cell }))["advice"]["pause"].clone();
    assert_eq!(json!([guess("b6")["guess"], guess("b6")["reason"]]), json!(["b1", null]));
    assert_eq!(guess("d1")["reason"]["code"], "unblocked-line");

    let undone = rig.run("undo");
    assert_eq!((undone.actions().len(), &undone["advice"]["pause"]), (5, &Value::Null));
    rig.play("4");
    assert_eq!(rig.wait_for_turn().actions().len(), 7, "a good move is answered");
}

#[test]
fn the_pause_outlives_a_relaunch_and_can_be_waved_away() {
    let mut rig = in_danger();
    rig.play("1");
    paused(&rig);
    rig.relaunch();
    assert_eq!(paused(&rig).actions().len(), 6);
    rig.run("carry_on");
    assert_eq!(rig.wait_for_turn().status(), "first-won");
    assert_eq!(rig.refusal("carry_on", json!({}))["code"], "not-paused");
    assert_eq!(rig.run("rematch")["game"]["teaching"], true);
}

#[test]
fn only_a_game_that_asks_for_it_teaches_and_the_choice_is_remembered() {
    let rig = Rig::new();
    let start = |level, teaching: Value| {
        let view = rig
            .new_game(json!({ "players": [person("Ann"), computer(level)], "teaching": teaching }));
        json!([view["game"]["teaching"], view["settings"]["teachingUpTo"]])
    };
    assert_eq!(start(1, Value::Null), json!([false, 2]));
    assert_eq!(start(4, json!(true)), json!([true, 4]));
    assert_eq!(start(7, json!(false)), json!([false, 4]));
    assert_eq!(start(1, json!(false)), json!([false, 0]));
    assert_eq!(rig.new_game(json!({ "teaching": true }))["game"]["teaching"], false);
}
