use std::fs;

use serde_json::{Value, json};

use crate::support::{Rig, copy_folder, fixture};

fn practise(rig: &Rig, pile: &str) -> Value {
    rig.overview();
    rig.on_puzzle("coach_practise", json!({ "pile": pile }))
}

fn with_one_mistake() -> Rig {
    let rig = Rig::new();
    rig.review(&rig.add_contest(1, 2, false));
    rig
}

#[test]
fn a_retry_hides_the_answer_until_it_is_asked_for() {
    let rig = with_one_mistake();
    let puzzle = rig.on_puzzle("coach_retry", Value::Null);
    assert_eq!(puzzle["state"], json!({ "phase": "open", "moves": null }));
    assert!(rig.view()["coach"]["review"].is_null());
    assert_eq!(rig.answer("a1")["phase"], "failed");
    assert_eq!(rig.refusal("coach_answer", json!({ "cell": "c1" }))["code"], "puzzle-over");

    let shown = rig.on_puzzle("coach_solution", Value::Null);
    assert_eq!(shown["board"]["stones"], puzzle["board"]["stones"]);
    rig.run("coach_again");
    assert_eq!(rig.answer(shown["state"]["line"][0].as_str().unwrap())["phase"], "solved");
}

#[test]
fn every_defence_is_accepted() {
    let rig = with_one_mistake();
    for cell in ["c1", "f1"] {
        rig.on_puzzle("coach_retry", Value::Null);
        assert_eq!(rig.answer(cell)["phase"], "solved", "{cell}");
    }
}

#[test]
fn a_mistake_stays_due_until_it_is_solved_at_the_first_try() {
    let mut rig = with_one_mistake();
    practise(&rig, "mistakes");
    rig.answer("a1");
    rig.run("coach_again");
    assert_eq!(rig.answer("c1")["phase"], "solved");
    rig.relaunch();
    assert_eq!(rig.overview()["overview"]["due"], 1);

    practise(&rig, "mistakes");
    rig.answer("c1");
    rig.relaunch();
    let overview = &rig.overview()["overview"];
    assert_eq!((&overview["due"], &overview["ownPuzzles"]), (&json!(0), &json!(1)));
    assert_eq!(rig.refusal("coach_practise", json!({ "pile": "mistakes" }))["code"], "no-puzzle");
}

#[test]
fn a_side_by_side_mistake_joins_practice_only_once_it_is_retried() {
    let rig = Rig::new();
    let id = rig.four_with("4455326").id();
    rig.review(&id);
    assert_eq!(rig.overview()["overview"]["due"], 0);
    rig.on_puzzle("coach_retry", Value::Null);
    rig.answer("c1");
    assert_eq!(rig.overview()["overview"]["due"], 1);
}

#[test]
fn built_in_puzzles_are_played_out_against_the_computer_and_remembered() {
    for (number, pile) in ["four", "five"].into_iter().enumerate() {
        let mut rig = Rig::new();
        practise(&rig, pile);
        let line = rig.on_puzzle("coach_solution", Value::Null)["state"]["line"].clone();
        let mut own = line.as_array().unwrap().iter().step_by(2).map(|cell| cell.as_str().unwrap());
        rig.on_puzzle("coach_practise", json!({ "pile": pile, "index": 0 }));
        while rig.answer(own.next().expect("the solution ends in a win"))["phase"] == "open" {}

        rig.relaunch();
        let puzzles = &rig.overview()["overview"]["games"][number]["puzzles"];
        assert!(puzzles.as_array().unwrap().len() >= 100);
        assert_eq!((&puzzles[0][1], &puzzles[1][1]), (&json!(true), &json!(false)));
        assert_eq!(practise(&rig, pile)["index"], 1);
    }
}

#[test]
fn a_damaged_puzzle_is_set_aside_and_reported() {
    let mut rig = with_one_mistake();
    rig.relaunch_after(|data| fs::write(data.join("practice/00.json"), "{").unwrap());
    assert_eq!(rig.overview()["overview"]["due"], 1);
    assert_eq!(rig.take_news("set-aside")["file"], "practice/00.json");
}

#[test]
fn version_1_of_the_coachs_files_opens() {
    let mut rig = Rig::new();
    rig.add_contest(1, 2, false);
    rig.relaunch_after(|data| copy_folder(&fixture("v1/coach"), data));
    let coach = rig.overview();
    assert_eq!(coach["overview"]["mistakes"], json!([["open-three", 1]]));
    assert_eq!(practise(&rig, "mistakes")["goal"]["kind"], "defend");
    assert_eq!(rig.review("00000000-0000-4000-8000-000000000001")["at"], 4);
    assert_eq!(rig.files_in("damaged"), [""; 0]);
}

#[test]
fn an_empty_board_can_be_retried_but_does_not_join_practice() {
    let rig = Rig::new();
    rig.review(&rig.four_with("14").id());
    rig.run_with("coach_go", json!({ "to": 1 }));
    assert_eq!(rig.on_puzzle("coach_retry", Value::Null)["board"]["stones"], json!([]));
    rig.run("coach_solution");
    assert_eq!(rig.overview()["overview"]["ownPuzzles"], 0);
}
