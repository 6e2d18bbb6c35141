//! The study board: walking and editing a tree, the engine beside it, and practice.

use serde_json::{Value, json};

use crate::support::{Rig, five, four, words};

/// Black wins with k8, a four and a three.
const FOUR_THREE: &str = "h8 g8 i8 a1 j8 a3 k9 o1 k10 o15";

fn next_at_start(rig: &Rig) -> String {
    words(&rig.study("step", json!({ "stride": "start" }))["next"])
}

fn engine(rig: &Rig, mode: &str) -> Value {
    rig.study("engine", json!({ "mode": mode }));
    let view = rig.wait_for("the engine", |view| view.study()["engine"]["done"] == true);
    view.study()["engine"]["analysis"].clone()
}

#[test]
fn the_keys_walk_the_tree_and_going_forward_retraces_the_last_line() {
    let rig = Rig::new();
    rig.new_study(five("renju"), "");
    for line in ["h8 h9 i9 j10", "h8 i9 j10 g7", "h8 i9 j10 k11 a1"] {
        rig.line(line);
    }
    for (stride, moves) in [
        ("start", ""),
        ("end", "h8 i9 j10 k11 a1"),
        ("previous-variation", "h8 i9 j10 g7"),
        ("next-variation", "h8 i9 j10 k11"),
        ("previous-fork", "h8 i9 j10"),
        ("previous-variation", "h8 h9"),
        ("back", "h8"),
        ("forward", "h8 h9"),
        ("next-fork", "h8 h9 i9 j10"),
        ("forward", "h8 h9 i9 j10"),
    ] {
        let shown = rig.study("step", json!({ "stride": stride }));
        assert_eq!(words(&shown["moves"]), moves, "{stride}");
    }
    assert_eq!(rig.refusal("study_go", json!({ "node": 999 }))["code"], "no-line");
}

#[test]
fn every_edit_is_undone_and_redone() {
    let rig = Rig::new();
    let other = rig.new_study(five("renju"), "Other");
    rig.line("g7 g8");
    let id = rig.new_study(five("renju"), "Edited");
    rig.line("h8 h9");
    let tree = || {
        rig.study("step", json!({ "stride": "start" }));
        std::fs::read_to_string(rig.export_study(&id, "sgf")).unwrap()
    };
    let mut stages = vec![tree()];
    for (at, name, args) in [
        ("h8", "play", json!({ "line": ["i9", "j10"] })),
        ("h8 i9", "promote", json!({})),
        ("h8", "mark", json!({ "cell": "c3", "kind": "label", "text": "A" })),
        ("h8", "mark", json!({ "cell": "c3", "kind": "triangle", "text": "" })),
        ("h8 h9", "cut", json!({})),
        ("h8", "merge", json!({ "id": other })),
        ("h8", "reorient", json!({ "how": "turn" })),
        ("h8", "reorient", json!({ "how": "mirror" })),
        ("h8", "reorient", json!({ "how": "up" })),
    ] {
        rig.line(at);
        rig.study(name, args);
        assert!(!stages.contains(&tree()), "{name} changed nothing");
        stages.push(tree());
    }
    assert_eq!(words(&rig.study("step", json!({ "stride": "end" }))["moves"]), "h9 g8 f7");
    for (name, order) in
        [("undo", stages.iter().rev().collect()), ("redo", Vec::from_iter(&stages))]
    {
        for stage in &order[1..] {
            rig.study(name, json!({}));
            assert_eq!(&tree(), *stage, "{name}");
        }
    }
    assert_eq!(rig.refusal("study_redo", json!({}))["code"], "no-undone-edit");
}

#[test]
fn a_comment_that_is_typed_letter_by_letter_is_one_step() {
    let rig = Rig::new();
    rig.new_study(four(), "");
    rig.line("44");
    ["G", "Go", "Good"].into_iter().for_each(|text| drop(rig.comment(text)));
    let undone = rig.study("undo", json!({}));
    assert_eq!((&undone["comment"], &undone["size"]), (&json!(""), &json!(2)));
    assert_eq!(rig.study("redo", json!({}))["comment"], "Good");
}

#[test]
fn a_refused_edit_changes_nothing_and_a_deleted_line_is_not_in_the_way() {
    let rig = Rig::new();
    rig.new_study(five("freestyle"), "");
    let before = rig.line("h8 a1");
    let refused = |name: &str, args| rig.refusal(name, args)["code"].clone();
    assert_eq!(refused("study_play", json!({ "line": ["b2", "h8"] })), "occupied");
    assert_eq!(refused("study_reorient", json!({ "how": "left" })), "leaves-board");
    let long = json!({ "cell": "c3", "kind": "label", "text": "x".repeat(17) });
    assert_eq!(refused("study_mark", long), "label-too-long");
    assert_eq!(*rig.view().study(), before);
    rig.study("cut", json!({}));
    assert_eq!(words(&rig.study("reorient", json!({ "how": "left" }))["moves"]), "g8");
    rig.new_study(four(), "");
    assert_eq!(refused("study_reorient", json!({ "how": "turn" })), "cannot-turn");
    assert_eq!(refused("study_cut", json!({})), "at-start");
}

#[test]
fn the_editor_says_what_is_wrong_with_a_position() {
    let rig = Rig::new();
    let id = rig.new_study(four(), "");
    let setup = |first: &[&str], second: &[&str], turn: &str| {
        let stones = [(first, "first"), (second, "second")].into_iter().flat_map(|(all, color)| {
            all.iter().map(move |cell| json!({ "cell": cell, "color": color }))
        });
        json!({ "setup": { "stones": stones.collect::<Vec<_>>(), "turn": turn } })
    };
    let floating = setup(&["a2"], &[], "second");
    assert_eq!(rig.study("check", floating.clone())["verdict"]["fault"]["cell"], "a2");
    assert_eq!(rig.refusal("study_set_up", floating)["code"], "setup-floating");
    for (setup, doubt) in [
        (setup(&["a1"], &[], "second"), json!(null)),
        (setup(&["a1"], &[], "first"), json!("other-turn")),
        (setup(&[], &["a1"], "first"), json!("uneven")),
        (setup(&["a1", "a2", "a3", "a4"], &["b1", "b2", "b3"], "second"), json!("over")),
    ] {
        assert_eq!(rig.study("check", setup)["verdict"], json!({ "fault": null, "doubt": doubt }));
    }
    let study = rig.study("set_up", setup(&["d1"], &[], "first"));
    assert_eq!((&study["id"], &study["board"]["turn"]), (&id, &json!("first")));
    assert_eq!(words(&rig.line("4")["moves"]), "d2");
    assert_ne!(rig.study("set_up", setup(&["a1"], &[], "second"))["id"], id);
    assert_eq!(rig.open_study(&id)["size"], 1);
}

#[test]
fn the_engine_tells_continuous_fours_from_other_threats_and_its_line_joins_the_tree() {
    let rig = Rig::new();
    rig.new_study(five("freestyle"), "");
    rig.line("h8 a1 i8 a3 j9 o1 j10 o15");
    assert_eq!(engine(&rig, "vcf"), json!({ "candidates": [], "complete": true }));
    assert_eq!(engine(&rig, "vct")["candidates"][0]["value"]["moves"], 3);

    rig.line(FOUR_THREE);
    let win = engine(&rig, "vcf")["candidates"][0].clone();
    assert_eq!(
        (&win["cell"], &win["value"]),
        (&json!("k8"), &json!({ "kind": "win", "moves": 3 }))
    );
    let study = rig.study("play", json!({ "line": win["line"], "stay": true }));
    assert_eq!((words(&study["moves"]).as_str(), words(&study["next"])), (FOUR_THREE, "k8".into()));
    let end = rig.study("step", json!({ "stride": "end" }));
    assert_eq!((&end["board"]["status"], &end["engine"]), (&json!("first-won"), &json!(null)));
}

#[test]
fn practice_takes_only_the_studys_moves_and_play_goes_on_from_any_node() {
    let rig = Rig::new();
    rig.new_study(four(), "");
    rig.line("4453");
    assert_eq!(rig.refusal("study_practise", json!({ "on": true }))["code"], "nothing-to-practise");
    next_at_start(&rig);
    rig.study("practise", json!({ "on": true }));
    let answer = |cell: &str| rig.study("answer", json!({ "cell": cell }));
    assert_eq!(answer("a1")["drill"], json!({ "wrong": "a1", "found": 0, "misses": 1 }));
    assert_eq!(words(&answer("d6")["moves"]), "d1 d2");
    assert_eq!(answer("e1")["drill"], json!({ "wrong": null, "found": 2, "misses": 1 }));
    let left = rig.study("practise", json!({ "on": false }));
    assert_eq!((&left["moves"], &left["size"]), (&json!([]), &json!(4)));

    rig.line("445");
    let game = rig.run("study_play_on");
    assert_eq!(game.board()["stones"].as_array().unwrap().len(), 3);
    assert_eq!(game.board()["turn"], "second");
}

#[test]
fn a_game_or_its_review_opens_at_the_position_shown_and_is_kept_once_it_changes() {
    let rig = Rig::new();
    rig.four_with("441");
    rig.run("undo");
    let id = rig.play("55326").id();
    rig.study("focus", json!({ "focus": "board" }));
    let study = rig.study("game", json!({ "source": { "game": id }, "stones": 2 }));
    assert_eq!((words(&study["moves"]), words(&study["next"])), ("d1 d2".into(), "e1 a1".into()));
    assert_eq!(study["title"], "Ann – Bo");

    rig.run_with("coach_focus", json!({ "focus": "review" }));
    rig.run_with("coach_review", json!({ "id": id }));
    let view = rig.wait_for("the review", |view| view["coach"]["review"]["done"] == true);
    let (review, study) = (&view["coach"]["review"], rig.study("review", json!({})));
    assert_eq!(study["board"]["stones"], review["board"]["stones"]);
    let before = rig.study("step", json!({ "stride": "back" }));
    assert!(before["next"].as_array().unwrap()[1..].contains(&review["verdict"]["better"]));
    assert!(rig.studies().is_empty());
    rig.comment("Here.");
    assert_eq!(rig.studies().len(), 1);
}

#[test]
fn a_study_that_was_only_looked_at_opens_again_and_stays_off_the_shelf() {
    let rig = Rig::new();
    let first = rig.new_study(four(), "");
    let second = rig.new_study(five("renju"), "");
    assert_eq!(rig.open_study(&first)["id"], first);
    assert_eq!(rig.open_study(&second)["id"], second);
    assert!(rig.studies().is_empty());

    rig.line("h8");
    rig.open_study(&first);
    rig.study("delete", json!({ "id": second }));
    assert_eq!(rig.refusal("study_open", json!({ "id": second }))["code"], "study-not-found");
    for _ in 0..101 {
        rig.new_study(four(), "");
    }
    assert_eq!(rig.refusal("study_open", json!({ "id": first }))["code"], "study-not-found");
}

#[test]
fn moves_that_only_look_leave_no_study_until_it_changes_otherwise() {
    let mut rig = Rig::new();
    let id = rig.new_study(five("renju"), "");
    let look = |rig: &Rig, cell| rig.study("play", json!({ "line": [cell], "look": true }));
    look(&rig, "h8");
    look(&rig, "h9");
    rig.study("undo", json!({}));
    assert!(rig.studies().is_empty());
    rig.comment("Mine");
    look(&rig, "i9");
    rig.relaunch();
    assert_eq!(words(&rig.open_study(&id)["moves"]), "h8 i9");
}
