//! Undo and redo between two people.

use serde_json::json;

use crate::support::Rig;

#[test]
fn undo_and_redo_walk_the_whole_game() {
    let rig = Rig::new();
    let mut boards = vec![rig.new_game(json!({})).board().clone()];
    boards.extend("4453362".chars().map(|column| rig.play(&column.to_string()).board().clone()));

    for board in boards.iter().rev().skip(1) {
        assert_eq!(rig.run("undo").board(), board);
    }
    assert_eq!(rig.view().why_not("undo"), Some("nothing-to-undo"));
    assert_eq!(rig.refusal("undo", json!({}))["code"], "nothing-to-undo");

    for board in &boards[1..] {
        assert_eq!(rig.run("redo").board(), board);
    }
    assert_eq!(rig.view().why_not("redo"), Some("nothing-to-redo"));
    assert_eq!(rig.refusal("redo", json!({}))["code"], "nothing-to-redo");
}

#[test]
fn a_new_move_ends_the_chance_to_redo_but_a_refused_one_does_not() {
    let rig = Rig::new();
    rig.four_with("1111112");
    rig.run("undo");
    rig.refusal("move", json!({ "cell": "a1" }));
    assert_eq!(rig.view().why_not("redo"), None);
    assert_eq!(rig.play("3").why_not("redo"), Some("nothing-to-redo"));
}

#[test]
fn a_game_is_counted_once_however_often_it_ends() {
    let rig = Rig::new();
    rig.four_with("1122334");

    let reopened = rig.run("undo");
    assert_eq!(reopened.status(), "playing");
    assert_eq!(reopened["game"]["score"]["wins"], json!([0, 0]));
    assert_eq!(rig.lengths("finished"), [0; 0]);

    rig.run("redo");
    rig.run("undo");
    assert_eq!(rig.play("4")["game"]["score"]["wins"], json!([1, 0]));
    assert_eq!(rig.lengths("all"), [7]);
    assert_eq!(rig.shelf("finished")[0]["undos"], 2);
}

#[test]
fn the_history_is_resumed_at_launch() {
    let mut rig = Rig::new();
    rig.four_with("44533");
    rig.run("undo");
    let before = rig.run("undo");

    assert_eq!(rig.relaunch()["game"], before["game"]);
    rig.run("redo");
    assert_eq!(rig.run("redo").moves(), "d1 d2 e1 c1 c2");
}

#[test]
fn a_game_undone_to_its_start_is_still_kept() {
    let rig = Rig::new();
    rig.four_with("4");
    let id = rig.run("undo").id();
    rig.four_with("12");
    rig.load(&id);
    assert_eq!(rig.run("redo").moves(), "d1");
}

#[test]
fn looking_back_changes_nothing_and_ends_with_the_next_move() {
    let rig = Rig::new();
    let (earlier, now) = (rig.four_with("44"), rig.play("53"));
    let look = |to| rig.run_with("look", json!({ "to": to }))["game"].clone();
    let shown = look(Some(2));
    assert_eq!(shown["look"]["board"]["stones"], earlier.board()["stones"]);
    assert_eq!((&shown["look"]["board"]["legal"], &shown["board"]), (&json!([]), now.board()));
    assert_eq!([look(Some(4)), look(None)], [now["game"].clone(), now["game"].clone()]);
    look(Some(0));
    assert_eq!(rig.play("1")["game"]["look"], json!(null));
    assert_eq!(rig.shelf("all")[0]["undos"], 0);
}
