//! Playing the computer. How well it plays is tested with the engines.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Rig, View, computer, five, four, person};

/// Opens a game in which the computer holds `seat`, as a record can say.
fn open_against(rig: &Rig, variant: Value, moves: &str, seat: usize, level: u8) -> View {
    let id = {
        rig.new_game(json!({ "variant": variant }));
        rig.play(moves).id()
    };
    rig.wait_until_saved();
    let mut stored: Value =
        serde_json::from_slice(&std::fs::read(rig.game_file(&id)).unwrap()).unwrap();
    stored["game"]["players"][seat] = computer(level);
    rig.run_with("delete", json!({ "id": id }));
    rig.paste(&stored["game"].to_string())
}

#[test]
fn it_answers_each_move_and_opens_when_it_starts() {
    let rig = Rig::new();
    for (variant, cell) in [(four(), "d1"), (five("renju"), "h8")] {
        rig.against_computer(variant.clone(), 1);
        rig.play(cell);
        let view = rig.wait_for_turn();
        assert_eq!((view.actions().len(), &view["game"]["toAct"]), (2, &json!("one")));

        rig.new_game(json!({ "variant": variant, "players": [computer(1), person("Ann")] }));
        let view = rig.wait_for_turn();
        assert_eq!((view.actions().len(), view.why_not("undo")), (1, Some("nothing-to-undo")));
    }
}

#[test]
fn a_double_click_is_one_move() {
    let rig = Rig::with_slow_computer();
    rig.against_computer(four(), 1);
    assert_eq!(rig.play("4").board()["legal"], json!([]));
    for name in ["move", "hint"] {
        assert_eq!(rig.refusal(name, json!({ "cell": "d1" }))["code"], "computers-turn");
    }
    assert_eq!(rig.view().moves(), "d1");
}

#[test]
fn undo_goes_back_to_the_players_turn_and_redo_repeats_the_answer() {
    let rig = Rig::new();
    rig.against_computer(four(), 1);
    let views = ["4", "3"].map(|column| {
        rig.play(column);
        rig.wait_for_turn()
    });
    assert_eq!(rig.run("undo").moves(), views[0].moves());
    assert_eq!(rig.run("undo").moves(), "");
    for view in views {
        assert_eq!(rig.run("redo").moves(), view.moves());
    }
}

#[test]
fn a_late_move_never_appears() {
    let rig = Rig::with_slow_computer();
    rig.four_with("121212");
    let saved = rig.save("Two people");
    let ways: [&dyn Fn() -> View; 5] = [
        &|| rig.run("undo"),
        &|| rig.run("restart"),
        &|| rig.load(&saved),
        &|| rig.new_game(json!({ "variant": five("freestyle") })),
        &|| rig.paste("12121"),
    ];
    for interrupt in ways {
        rig.against_computer(four(), 8);
        rig.play("4");
        let moves = interrupt().moves();
        let later = rig.hint();
        assert_eq!((later.moves(), later.news("failed")), (moves, None));
    }
}

#[test]
fn after_a_quit_on_its_turn_it_moves_once() {
    let mut rig = Rig::with_slow_computer();
    rig.against_computer(four(), 3);
    let before = rig.play("4");

    rig.relaunch();
    rig.wait_for_turn();
    let after = rig.hint();
    for key in ["id", "players", "first"] {
        assert_eq!(after["game"][key], before["game"][key], "{key}");
    }
    assert_eq!((after.actions().len(), after.actions()[0]), (2, "d1"));
    assert_eq!(rig.run("undo").moves(), "");
}

#[test]
fn it_waits_while_the_app_is_out_of_sight() {
    let rig = Rig::new();
    rig.against_computer(four(), 1);
    rig.run_with("attend", json!({ "attention": "away" }));
    rig.play("4");
    assert_eq!(rig.wait_until_saved().moves(), "d1");
    rig.run_with("attend", json!({ "attention": "glancing" }));
    assert_eq!(rig.wait_for_turn().actions().len(), 2);

    rig.run_with("attend", json!({ "attention": "away" }));
    rig.play("4");
    rig.app.suspend();
    rig.run_with("attend", json!({ "attention": "glancing" }));
    assert_eq!(rig.wait_until_saved().actions().len(), 3);
    rig.app.wake();
    assert_eq!(rig.wait_for_turn().actions().len(), 4);
}

#[test]
fn a_move_ends_a_suspension_that_the_system_never_ends() {
    let rig = Rig::new();
    rig.against_computer(four(), 1);
    rig.app.suspend();
    rig.play("4");
    assert_eq!(rig.wait_for_turn().actions().len(), 2);
}

#[test]
fn from_level_3_it_wins_or_blocks_in_column_1() {
    let rig = Rig::new();
    for level in 3..=8 {
        open_against(&rig, four(), "121212", 0, level);
        assert_eq!(rig.wait_for_turn().status(), "first-won", "level {level}");
        open_against(&rig, four(), "12121", 1, level);
        assert_eq!(rig.wait_for_turn().actions()[5], "a4", "level {level}");
    }
}

#[test]
fn it_does_not_move_once_the_player_has_five() {
    let rig = Rig::new();
    open_against(&rig, five("freestyle"), "a1 a3 b1 b3 c1 c3 d1 d3", 1, 8);
    let won = rig.play("e1");
    assert_eq!((won.status(), won.why_not("play")), ("first-won", Some("game-over")));
    assert_eq!(rig.run("undo").actions().len(), 8);
    assert_eq!(rig.hint().actions().len(), 8);
}

#[test]
fn its_answers_to_one_opening_vary() {
    let rig = Rig::new();
    let mut answers = HashSet::new();
    let varied = (0..200).any(|_| {
        rig.against_computer(four(), 1);
        rig.play("4");
        answers.insert(rig.wait_for_turn().moves());
        answers.len() > 1
    });
    assert!(varied, "always {answers:?}");
}

#[test]
fn the_level_changes_in_mid_game_and_is_remembered() {
    let mut rig = Rig::with_slow_computer();
    rig.four_with("4");
    assert_eq!(rig.refusal("set_level", json!({ "level": 3 }))["code"], "no-computer");

    rig.against_computer(four(), 8);
    rig.play("4");
    rig.run_with("set_level", json!({ "level": 1 }));
    rig.relaunch();
    let view = rig.wait_for_turn();
    assert_eq!((&view["game"]["players"][1], view.actions().len()), (&computer(1), 2));
    assert_eq!(view["settings"]["four"]["level"], 1);
}

#[test]
fn a_level_chosen_after_the_end_is_for_the_rematch_not_for_the_record() {
    let rig = Rig::new();
    open_against(&rig, four(), "112233", 1, 1);
    rig.play("4");
    rig.run_with("set_level", json!({ "level": 2 }));
    let rematch = rig.run("rematch");
    assert_eq!(rematch["game"]["players"][1], computer(2));
    assert_eq!(rematch["game"]["score"]["wins"], json!([1, 0]));
    let finished = rig.shelf("finished");
    assert_eq!((finished.len(), &finished[0]["players"][1]), (1, &computer(1)));
}

#[test]
fn it_declines_an_early_draw_and_plays_on() {
    let rig = Rig::new();
    rig.against_computer(five("caro"), 1);
    rig.play("h8");
    rig.run("draw");
    rig.take_news("draw-declined");
    assert_eq!(rig.wait_for_turn().actions().len(), 2);
    for _ in 0..2 {
        rig.run("draw");
        rig.take_news("draw-declined");
    }
    assert_eq!(rig.view().status(), "playing");
}

#[test]
fn it_accepts_a_draw_when_it_is_lost() {
    let rig = Rig::new();
    open_against(&rig, five("freestyle"), "h8 a1 i8 a3 j8 a5", 1, 8);
    rig.run("draw");
    let view = rig.wait_for("the draw", |view| view.status() == "draw");
    assert_eq!(view["game"]["outcome"]["ending"], "agreement");
}
