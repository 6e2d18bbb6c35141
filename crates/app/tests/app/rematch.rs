//! Players, rematches and the score.

use serde_json::json;

use crate::support::{Rig, person};

const WIN: &str = "1122334";
const DRAW: &str = "447714757754116262275616526615134254233333";

#[test]
fn players_have_tidy_names_and_choose_who_starts() {
    let players = [person("  Ann\n Lee "), person("李明")];
    let view = Rig::new().new_game(json!({ "players": players, "starter": "two" }));
    assert_eq!(view["game"]["players"], json!([person("Ann Lee"), person("李明")]));
    assert_eq!((&view["game"]["first"], &view["game"]["toAct"]), (&json!("two"), &json!("two")));
}

#[test]
fn a_rematch_swaps_the_starter_and_keeps_the_score() {
    let mut rig = Rig::new();
    rig.four_with(WIN);
    for (columns, starter, score) in [
        (WIN, "two", json!({ "wins": [1, 1], "draws": 0 })),
        (DRAW, "one", json!({ "wins": [1, 1], "draws": 1 })),
        (WIN, "two", json!({ "wins": [1, 2], "draws": 1 })),
    ] {
        assert_eq!(rig.run("rematch")["game"]["toAct"], starter);
        rig.relaunch();
        assert_eq!(rig.play(columns)["game"]["score"], score);
    }
    assert_eq!(rig.lengths("finished"), [7, 7, 7, 42]);
}

#[test]
fn a_rematch_waits_for_the_end() {
    let rig = Rig::new();
    assert_eq!(rig.four_with("44").why_not("rematch"), Some("game-not-over"));
    assert_eq!(rig.refusal("rematch", json!({}))["code"], "game-not-over");
}

#[test]
fn restart_keeps_the_score_and_a_new_game_clears_it() {
    let rig = Rig::new();
    rig.four_with(WIN);
    rig.run("rematch");
    rig.play("44");
    assert_eq!(rig.run("restart")["game"]["score"]["wins"], json!([1, 0]));
    assert_eq!(rig.new_game(json!({}))["game"]["score"]["wins"], json!([0, 0]));
}
