//! Help while playing: hints that say why, and games that stop after a mistake.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Rig, View, computer, person};

/// A teaching game of Ann's against level 8 after `moves`, in which she has the colour to move.
fn teaching(moves: &str) -> Rig {
    let mut rig = Rig::new();
    rig.new_game(json!({ "starter": if moves.len().is_multiple_of(2) { "one" } else { "two" } }));
    let file = rig.game_file(&rig.play(moves).id());
    rig.relaunch_after(|_| {
        let mut stored: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        stored["game"]["players"][1] = computer(8);
        (stored["own"], stored["credit"]) = (json!([true, false]), json!({ "teaching": true }));
        fs::write(&file, stored.to_string()).unwrap();
    });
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
    let rig = teaching("41474");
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
    let mut rig = teaching("41474");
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

#[test]
fn a_teaching_game_earns_no_star() {
    let won = teaching("112233").play("4");
    assert_eq!((won.status(), &won["game"]["star"]), ("first-won", &json!(false)));
}
