//! Hints, analysis and the marks for learners.

use serde_json::json;

use crate::support::{Rig, View, five};

const BLACK_HAS_FOUR: &str = "a1 a3 b1 c5 c1 e7 d1 g9";

fn wait_for_best(rig: &Rig, cell: &str) -> View {
    rig.wait_for("the best move", |view| {
        let best = &view["advice"]["analysis"]["candidates"][0];
        best["cell"] == cell && best["value"]["kind"] == "win"
    })
}

#[test]
fn a_hint_shows_the_winning_move_without_playing_it() {
    let rig = Rig::new();
    let before = rig.four_with("121212");
    let hinted = rig.hint();
    assert_eq!((&hinted["advice"]["hint"], hinted.moves()), (&json!("a4"), before.moves()));

    rig.new_game(json!({ "variant": five("freestyle") }));
    rig.play(BLACK_HAS_FOUR);
    assert_eq!(rig.hint()["advice"]["hint"], "e1");
}

#[test]
fn a_hint_is_counted_once_and_goes_with_its_position() {
    let rig = Rig::new();
    rig.four_with("121212");
    rig.hint();
    rig.hint();
    assert_eq!(rig.shelf("all")[0]["hints"], 1);
    assert_eq!(rig.play("1")["advice"]["hint"], json!(null));
    assert_eq!(rig.refusal("hint", json!({}))["code"], "game-over");
}

#[test]
fn analysis_finds_the_win_in_both_games_and_never_shows_an_old_position() {
    let rig = Rig::new();
    rig.four_with("121212");
    rig.run_with("analyse", json!({ "on": true }));
    wait_for_best(&rig, "a4");
    assert_eq!(rig.play("7")["advice"]["analysis"]["candidates"], json!([]));
    wait_for_best(&rig, "b4");

    rig.new_game(json!({ "variant": five("standard") }));
    rig.play(BLACK_HAS_FOUR);
    wait_for_best(&rig, "e1");
    assert_eq!(rig.run_with("analyse", json!({ "on": false }))["advice"]["analysis"], json!(null));
}

#[test]
fn analysis_runs_only_while_it_is_watched() {
    let rig = Rig::new();
    rig.new_game(json!({ "variant": five("freestyle") }));
    let attend = |attention| rig.run_with("attend", json!({ "attention": attention }));
    let is_seeking = |view: View| view["advice"]["seekingAnalysis"] == true;
    attend("glancing");
    assert!(!is_seeking(rig.run_with("analyse", json!({ "on": true }))));
    assert!(is_seeking(attend("watching")));
    assert!(!is_seeking(attend("away")));
    attend("watching");
    rig.app.suspend();
    assert!(!is_seeking(rig.view()));
}

#[test]
fn a_hint_does_not_wait_for_the_analysis_to_end() {
    let rig = Rig::new();
    rig.new_game(json!({ "variant": five("freestyle") }));
    rig.play("h8 i9");
    rig.run_with("analyse", json!({ "on": true }));
    let view = rig.hint();
    assert!(view.board()["legal"].as_array().unwrap().contains(&view["advice"]["hint"]));
}

#[test]
fn a_hint_is_the_best_move_of_the_analysis_that_is_shown() {
    let rig = Rig::new();
    let best = |view: &View| view["advice"]["analysis"]["candidates"][0]["cell"].clone();
    rig.new_game(json!({ "variant": five("freestyle") }));
    rig.play("h8 a1 i9 a3");
    rig.run_with("analyse", json!({ "on": true }));
    rig.wait_for("an analysis", |view| !best(view).is_null());
    let view = rig.run("hint");
    assert_eq!(
        (&view["advice"]["hint"], &view["advice"]["seekingHint"]),
        (&best(&view), &json!(false))
    );
    assert!(!view["advice"]["hintReason"].is_null());

    // A hint that was there first follows the analysis, and outlasts it.
    rig.run_with("analyse", json!({ "on": false }));
    rig.play("o15");
    rig.hint();
    rig.run_with("analyse", json!({ "on": true }));
    let view = rig.wait_for("an analysis", |view| !best(view).is_null());
    assert_eq!(view["advice"]["hint"], best(&view));
    assert!(!rig.run_with("analyse", json!({ "on": false }))["advice"]["hint"].is_null());
}

#[test]
fn a_hint_keeps_to_an_opening_rule_whatever_the_analysis_shows_and_says_why() {
    let rig = Rig::new();
    rig.new_game(json!({ "variant": five("standard"), "opening": "swap1" }));
    rig.play("h8");
    rig.run_with("analyse", json!({ "on": true }));
    rig.wait_for("an analysis", |view| !view["advice"]["analysis"]["candidates"][0].is_null());
    let advice = &rig.hint()["advice"];
    assert!(advice["hint"].as_str().unwrap().starts_with("take-"), "{advice}");
    assert_eq!(advice["hintReason"], json!({ "code": "opening", "aim": "color" }));
}

#[test]
fn threats_are_marked_only_when_asked_for() {
    let rig = Rig::new();
    rig.new_game(json!({ "variant": five("freestyle") }));
    assert_eq!(rig.play("h8 a1 i8 a5 j8")["game"]["threats"], json!([]));
    let view = rig.run_with("configure", json!({ "change": { "threats": true } }));
    assert_eq!(view["game"]["threats"][0]["color"], "first");
}

#[test]
fn threats_are_marked_in_four_in_a_row_too() {
    let rig = Rig::new();
    rig.run_with("configure", json!({ "change": { "threats": true } }));
    let threat = |color, stones: [&str; 3], cell| json!({ "color": color, "kind": "four", "stones": stones, "completions": [cell] });
    let expected =
        [threat("first", ["a1", "b1", "d1"], "c1"), threat("second", ["a2", "b2", "d2"], "c2")];
    assert_eq!(rig.four_with("112244")["game"]["threats"], json!(expected));
}
