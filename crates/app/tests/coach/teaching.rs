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
fn a_teaching_game_earns_its_star_unless_the_coach_led_to_the_answer() {
    assert_eq!(teaching("112233").play("4")["game"]["star"], true);
    let ways = [
        (vec![], true),
        (vec![json!("b1")], true),
        (vec![json!("a1")], true),
        (vec![json!("a1"), json!("b1")], false),
        (vec![Value::Null], false),
    ];
    for (guesses, star) in ways {
        // Ann overlooks that she wins at either end of her three, and only one can be blocked.
        let mut rig = teaching("445533");
        rig.play("4");
        paused(&rig);
        guesses.iter().for_each(|cell| drop(rig.run_with("guess", json!({ "cell": cell }))));
        rig.run("carry_on");
        let open_end = if rig.wait_for_turn().actions()[7] == "b1" { "6" } else { "2" };
        rig.relaunch();
        let won = rig.play(open_end);
        assert_eq!(
            (won.status(), &won["game"]["star"]),
            ("first-won", &json!(star)),
            "{guesses:?}"
        );
    }
}

#[test]
fn an_index_that_denied_a_teaching_game_its_star_is_made_again() {
    let mut rig = teaching("112233");
    rig.play("4");
    rig.relaunch();
    rig.shelf("finished");
    rig.relaunch_after(|data| {
        let part = fs::read_dir(data.join("index")).unwrap().next().unwrap().unwrap().path();
        let mut index: Value = serde_json::from_slice(&fs::read(&part).unwrap()).unwrap();
        index["summaries"][0][1]["star"] = json!(false);
        fs::write(part, json!({ "version": 1, "games": index["summaries"] }).to_string()).unwrap();
    });
    assert_eq!(rig.shelf("finished")[0]["star"], true);
}
