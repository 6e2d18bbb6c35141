//! The rules as a player meets them.

use serde_json::json;

use crate::support::{Rig, five};

const OVERLINE: &str = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1";

#[test]
fn a_line_wins_and_ends_play() {
    let rig = Rig::new();
    for columns in ["1122334", "76655454424", "1665545442417"] {
        let view = rig.four_with(columns);
        assert_eq!(view.status(), "first-won", "{columns}");
        assert_eq!(view.board()["legal"], json!([]));
        assert_eq!(view.why_not("play"), Some("game-over"));
        assert_eq!(rig.refusal("move", json!({ "cell": "g1" }))["code"], "game-over");
    }
}

#[test]
fn a_bent_shape_is_no_line() {
    assert_eq!(Rig::new().four_with("241344352").status(), "playing");
}

#[test]
fn five_discs_are_one_win() {
    let view = Rig::new().four_with("112244553");
    assert_eq!(view.board()["winningLines"], json!([["a1", "b1", "c1", "d1", "e1"]]));
    assert_eq!(view["game"]["score"], json!({ "wins": [1, 0], "draws": 0 }));
}

#[test]
fn a_full_column_is_refused_and_the_turn_stays() {
    let rig = Rig::new();
    let before = rig.four_with("111111");
    assert_eq!(rig.refusal("move", json!({ "cell": "a3" }))["code"], "column-full");
    assert_eq!(rig.view()["game"], before["game"]);
}

#[test]
fn any_cell_of_a_column_drops_into_it() {
    let rig = Rig::new();
    rig.new_game(json!({}));
    assert_eq!(rig.play("d6 d1 d4").moves(), "d1 d2 d3");
}

#[test]
fn six_in_a_row_depends_on_the_rule_set() {
    let rig = Rig::new();
    let before_sixth = |rules| {
        rig.new_game(json!({ "variant": five(rules) }));
        rig.play(OVERLINE)
    };

    before_sixth("freestyle");
    assert_eq!(rig.play("f8").status(), "first-won");

    before_sixth("standard");
    let view = rig.play("f8");
    assert_eq!(view.status(), "playing");
    assert_eq!(view.board()["overlines"], json!([["c8", "d8", "e8", "f8", "g8", "h8"]]));

    assert_eq!(before_sixth("renju").board()["forbidden"][0]["cell"], "f8");
    let refusal = rig.refusal("move", json!({ "cell": "f8" }));
    assert_eq!(refusal, json!({ "code": "forbidden", "cell": "f8", "foul": "overline" }));
}

#[test]
fn a_taken_or_missing_point_and_a_needless_pass_are_refused() {
    let rig = Rig::new();
    rig.new_game(json!({ "variant": five("freestyle") }));
    rig.play("h8");
    assert_eq!(rig.refusal("move", json!({ "cell": "h8" }))["code"], "occupied");
    assert_eq!(rig.refusal("move", json!({ "cell": "p1" }))["code"], "off-board");
    assert_eq!(rig.refusal("pass", json!({}))["code"], "cannot-pass");
    assert_eq!(rig.view().moves(), "h8");
}

#[test]
fn boards_come_in_the_promised_sizes_only() {
    let rig = Rig::new();
    let starts = |rules: &str, width: u8, height: u8| {
        let variant = json!({ "rules": rules, "width": width, "height": height });
        rig.try_new_game(json!({ "variant": variant })).is_ok()
    };
    assert!(starts("four", 4, 4) && starts("four", 9, 4) && starts("four", 9, 9));
    assert!(starts("freestyle", 9, 9) && starts("standard", 20, 20) && starts("renju", 15, 15));
    assert!(!starts("four", 3, 6) && !starts("four", 7, 10));
    assert!(!starts("freestyle", 8, 8) && !starts("standard", 21, 21));
    assert!(!starts("freestyle", 15, 14) && !starts("renju", 19, 19));
}
