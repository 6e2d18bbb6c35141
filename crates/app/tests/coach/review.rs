use std::fs;

use serde_json::{Value, json};

use crate::support::{Rig, five};

fn reviewed_loss() -> (Rig, String) {
    let rig = Rig::new();
    let id = rig.add_contest(1, 2, false);
    rig.review(&id);
    (rig, id)
}

fn on_review(rig: &Rig, name: &str, args: Value) -> Value {
    rig.run_with(name, args)["coach"]["review"].clone()
}

fn stones(review: &Value) -> usize {
    review["board"]["stones"].as_array().unwrap().len()
}

#[test]
fn it_opens_on_the_mistake_that_lost_with_the_cells_that_show_it() {
    let (rig, _) = reviewed_loss();
    let review = &rig.view()["coach"]["review"];
    assert_eq!((&review["at"], &review["turningPoint"]), (&json!(4), &json!(3)));
    let verdict = &review["verdict"];
    assert_eq!(verdict["reason"]["code"], "open-three");
    assert_eq!(verdict["reason"]["along"], "bottom-row");
    let cells = verdict["cells"].as_array().unwrap();
    assert!(cells.len() == 5 && cells.contains(&json!("d1")) && cells.contains(&json!("e1")));
}

#[test]
fn the_refutation_steps_to_the_win_and_back_into_the_game() {
    let (rig, _) = reviewed_loss();
    let step = |forward| on_review(&rig, "coach_step", json!({ "forward": forward }));
    assert_eq!(stones(&on_review(&rig, "coach_line", json!({ "kind": "refutation" }))), 5);
    let ends = [step(true), step(true), step(true)];
    assert_eq!(ends.each_ref().map(stones), [6, 7, 7]);
    assert_eq!(ends[2]["board"]["status"], "first-won");
    let back = [step(false), step(false), step(false), step(false)];
    assert_eq!(back.each_ref().map(stones), [6, 5, 4, 3]);
    assert!(back[2]["line"].is_null());
}

#[test]
fn trying_a_move_and_playing_on_leave_the_record_as_it_was() {
    let (rig, id) = reviewed_loss();
    rig.wait_until_saved();
    let before = fs::read(rig.game_file(&id)).unwrap();
    rig.run_with("coach_go", json!({ "to": 5 }));
    rig.run_with("coach_try", json!({ "cell": "f6" }));
    let view = rig.wait_for("the reply", |v| !v["coach"]["review"]["line"]["reply"].is_null());
    let line = &view["coach"]["review"]["line"];
    assert_eq!((&line["cells"], &line["reply"]["cell"]), (&json!(["f1"]), &json!("b1")));

    let game = rig.run("coach_play_on");
    assert_eq!(game.board()["stones"].as_array().unwrap().len(), 6);
    assert_eq!(game["game"]["players"][1]["kind"], "computer");
    assert_eq!((&game["game"]["first"], &game["game"]["level"]), (&json!("two"), &json!(2)));
    rig.wait_for("the computer's move", |view| view.board()["last"].is_string());
    rig.wait_until_saved();
    assert_eq!(fs::read(rig.game_file(&id)).unwrap(), before);
}

#[test]
fn a_win_by_playing_on_is_not_one_of_the_players_results() {
    let rig = Rig::new();
    rig.review(&rig.add_contest(1, 2, true));
    let before = rig.overview()["overview"]["games"].clone();
    rig.run_with("coach_go", json!({ "to": 6 }));
    rig.run("coach_play_on");
    assert_eq!(rig.play("6").status(), "first-won");
    assert_eq!(rig.overview()["overview"]["games"], before);
}

#[test]
fn the_story_is_stepped_through_and_left_by_walking_the_game() {
    let (rig, _) = reviewed_loss();
    let review = &rig.view()["coach"]["review"];
    assert_eq!((&review["step"], &review["story"]["loser"]), (&json!(0), &json!("second")));
    assert_eq!(review["accuracy"][0]["score"], 0.75);

    let last = on_review(&rig, "coach_story", json!({ "step": 3 }));
    assert_eq!(
        (stones(&last), &last["verdict"]["index"], &last["canRetry"]),
        (3, &json!(3), &json!(true))
    );
    let better = on_review(&rig, "coach_line", json!({ "kind": "better" }));
    assert_eq!((stones(&better), &better["step"]), (4, &json!(3)));
    assert_eq!(rig.refusal("coach_story", json!({ "step": 4 }))["code"], "no-line");
    assert!(on_review(&rig, "coach_go", json!({ "to": 2 }))["step"].is_null());
}

#[test]
fn each_step_of_a_line_has_its_own_remark() {
    let (rig, _) = reviewed_loss();
    let step = || on_review(&rig, "coach_step", json!({ "forward": true }));
    let shown = [on_review(&rig, "coach_line", json!({ "kind": "refutation" })), step(), step()];
    assert_eq!(
        shown.map(|it| it["line"]["remark"]["code"].clone()),
        ["two-threats", "blocks-one", "wins"]
    );
}

#[test]
fn every_column_is_valued_on_request() {
    let (rig, _) = reviewed_loss();
    rig.run_with("coach_values", json!({ "on": true }));
    let view =
        rig.wait_for("the values", |view| view["coach"]["review"]["values"]["complete"] == true);
    let columns = view["coach"]["review"]["values"]["candidates"].as_array().unwrap();
    assert_eq!((columns.len(), &columns[0]["value"]), (7, &json!({ "kind": "win", "moves": 2 })));
    assert!(on_review(&rig, "coach_values", json!({ "on": false }))["values"].is_null());
}

#[test]
fn retrying_the_computers_mistake_does_not_make_it_the_players() {
    let rig = Rig::new();
    let review = rig.review(&rig.add_contest(1, 2, true));
    assert_eq!(review["verdict"]["reason"]["code"], "open-three");
    let before = rig.overview()["overview"]["ownPuzzles"].clone();
    rig.on_puzzle("coach_retry", json!({}));
    assert_eq!(rig.answer("a1")["phase"], "failed");
    assert_eq!(rig.overview()["overview"]["ownPuzzles"], before);
}

#[test]
fn a_review_is_cached_and_a_damaged_cache_is_made_again() {
    let (mut rig, id) = reviewed_loss();
    rig.relaunch();
    rig.focus("review");
    assert_eq!(on_review(&rig, "coach_review", json!({ "id": id }))["done"], true);

    let cache = format!("reviews/{}", rig.files_in("reviews")[0]);
    rig.relaunch_after(|data| fs::write(data.join(&cache), "{\"version\":1,").unwrap());
    assert_eq!(rig.review(&id)["verdict"]["reason"]["code"], "open-three");
}

#[test]
fn five_in_a_row_is_reviewed_too_and_an_empty_game_is_not() {
    let rig = Rig::new();
    let id = rig.new_game(json!({ "variant": five("freestyle") })).id();
    assert_eq!(rig.refusal("coach_review", json!({ "id": id }))["code"], "nothing-to-review");
    rig.play("h8 h9 i8 i9 j8 j9 k8 l8 g8");
    let review = rig.review(&id);
    assert_eq!(review["points"].as_array().unwrap().iter().filter(|p| p.is_object()).count(), 9);
    assert_eq!(review["verdict"]["color"], "second");
    assert!(review["verdict"]["reason"].is_object(), "{review}");
}

#[test]
fn the_winner_is_not_told_the_story_of_the_computers_loss() {
    let rig = Rig::new();
    let review = rig.review(&rig.add_contest(1, 7, true));
    assert_eq!((&review["story"], &review["step"]), (&Value::Null, &Value::Null));
    assert_eq!((&review["at"], &review["lead"]), (&json!(4), &json!(3)));
}
