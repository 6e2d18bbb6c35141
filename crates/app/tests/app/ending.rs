//! Ending a game off the board: by resigning, by agreement and by two passes.

use serde_json::{Value, json};

use crate::support::{Rig, View, five, four};

fn outcome(view: &View) -> Value {
    json!(["winner", "ending"].map(|key| &view["game"]["outcome"][key]))
}

#[test]
fn either_of_two_people_resigns_and_undo_takes_it_back() {
    let mut rig = Rig::new();
    assert_eq!(rig.new_game(json!({})).why_not("end"), Some("not-begun"));
    assert_eq!(rig.refusal("resign", json!({}))["code"], "not-begun");
    rig.play("445");
    assert_eq!(outcome(&rig.run("resign")), json!(["first", "resignation"]));
    assert_eq!(rig.refusal("draw", json!({}))["code"], "game-over");
    assert_eq!(rig.relaunch()["game"]["score"]["wins"], json!([1, 0]));
    assert_eq!(rig.run("undo").status(), "playing");
    assert_eq!(rig.run("redo").status(), "first-won");

    rig.four_with("445");
    let view = rig.run_with("resign", json!({ "seat": "one" }));
    assert_eq!(outcome(&view), json!(["second", "resignation"]));
}

#[test]
fn a_draw_after_undo_keeps_the_game_that_had_ended() {
    let mut rig = Rig::new();
    rig.four_with("1122334");
    rig.run("undo");
    rig.run("undo");
    assert_eq!(rig.run("draw").why_not("redo"), Some("nothing-to-redo"));
    let view = rig.relaunch();
    assert_eq!((view.actions().len(), outcome(&view)), (5, json!([null, "agreement"])));
    assert_eq!(rig.lengths("finished"), [5, 7]);
}

#[test]
fn the_player_resigns_while_the_computer_thinks_but_never_for_it() {
    let rig = Rig::with_slow_computer();
    rig.against_computer(four(), 1);
    rig.play("4");
    assert_eq!(rig.refusal("resign", json!({ "seat": "two" }))["code"], "bad-command");
    assert_eq!(outcome(&rig.run("resign")), json!(["second", "resignation"]));
}

#[test]
fn two_passes_draw_a_game_of_renju() {
    let mut rig = Rig::new();
    rig.new_game(json!({ "variant": five("renju") }));
    assert_eq!(rig.play("h8").why_not("pass"), Some("cannot-pass"));
    rig.play("h9 h6 i10 g8 i8");
    assert_eq!(rig.run("pass").status(), "playing");
    rig.run("pass");
    assert_eq!(outcome(&rig.relaunch()), json!([null, "passes"]));
    assert_eq!(rig.lengths("all"), [8], "a pass counts as a move");
    assert_eq!(rig.run("undo").status(), "playing");
    rig.relaunch();
    assert_eq!(outcome(&rig.run("redo")), json!([null, "passes"]));
}

#[test]
fn a_stored_game_that_plays_on_after_two_passes_opens_and_goes_on() {
    let mut rig = Rig::new();
    rig.run_with("open", json!({ "text": "h8 h9 h6 i10 pass pass g8", "rules": "renju" }));
    rig.run("undo");
    assert_eq!(rig.relaunch().status(), "playing");
    rig.run("redo");
    assert_eq!(rig.play("i8").moves(), "h8 h9 h6 i10 pass pass g8 i8");
}
