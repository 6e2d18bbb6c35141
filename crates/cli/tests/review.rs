//! `inarow-cli review`, run as a user runs it.

use std::{
    io::{Seek, Write},
    process::{Command, Output},
};

use serde_json::{Value, json};

fn run(arguments: &[&str], input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow-cli"));
    command.arg("review").args(arguments).arg("-").stdin(file).output().unwrap()
}

fn report(input: &str) -> Value {
    serde_json::from_slice(&run(&["--json"], input).stdout).unwrap()
}

#[test]
fn the_text_leads_with_the_visible_mistake() {
    let text = String::from_utf8(run(&[], "4455326").stdout).unwrap();
    let lead = "Look first at move 4, e2. It allowed three on the bottom row with both ends open";
    assert!(text.starts_with(lead) && text.contains("cells: b1 c1 d1 e1 f1"), "{text}");
}

#[test]
fn the_text_names_each_side_by_its_colour_and_json_by_its_turn() {
    let five = "(;GM[4]SZ[15]AB[hh][ih][jh][kh]AW[aa]PL[W];W[gh];B[lh])";
    for (game, sides) in [("4455326", ["Red", "Yellow"]), (five, ["White", "Black"])] {
        let text = String::from_utf8(run(&[], game).stdout).unwrap();
        for (number, side) in (1..).zip(sides) {
            assert!(text.contains(&format!("\n   {number}  {side} ")), "{text}");
        }
        assert!(text.contains(&format!("Accuracy of {}: ", sides[1])), "{text}");
        assert!(!text.contains("second") && !text.contains("of first"), "{text}");
    }
    let report = report("4455326");
    assert_eq!(
        [&report["accuracy"][0]["color"], &report["moves"][1]["color"]],
        ["first", "second"]
    );
}

#[test]
fn json_gives_each_move_its_results_verdict_and_reason() {
    let report = report("4455326");
    let moves = report["moves"].as_array().unwrap();
    let facts = |m: &Value| json!([m["cell"], m["before"], m["after"], m["verdict"]]);
    assert_eq!((moves.len(), &report["turningPoint"], &report["lead"]), (7, &json!(4), &json!(4)));
    assert_eq!(facts(&moves[0]), json!(["d1", "win", "win", "best"]));
    assert_eq!(facts(&moves[2]), json!(["e1", "win", "loss", "mistake"]));
    assert_eq!(facts(&moves[3]), json!(["e2", "win", "loss", "mistake"]));
    assert_eq!(moves[0]["reason"], Value::Null);
    assert_eq!(
        moves[2]["reason"]["text"],
        "Only column 4 would have kept the win. Fight for the centre: most lines run through it."
    );
    assert_eq!(moves[3]["reason"]["code"], "open-three");
    assert_eq!(moves[3]["reason"]["cells"], json!(["b1", "c1", "d1", "e1", "f1"]));
}

#[test]
fn json_tells_the_story_of_a_loss_and_of_nothing_else() {
    let lost = report("4455326");
    let steps = lost["story"].as_array().unwrap().iter();
    let facts: Vec<_> =
        steps.map(|step| json!([step["number"], step["code"], step["cells"]])).collect();
    assert_eq!(
        json!(facts),
        json!([
            [4, "decided", ["b1", "c1", "d1", "e1", "f1"]],
            [5, "built", ["c1", "d1", "e1", "f1"]],
            [6, "two-threats", ["b1", "f1"]],
            [4, "last-chance", [lost["moves"][3]["better"]]],
        ])
    );
    assert_eq!(
        lost["story"][2]["text"],
        "Red could win with column 2 or with column 6. Yellow could block only one."
    );
    assert_eq!(lost["accuracy"][0]["score"], 0.75);
    assert_eq!(report("445")["story"], json!([]));
}

#[test]
fn an_estimate_is_unknown_and_a_pass_has_no_cell() {
    let report = report("(;GM[4]SZ[15]AB[hh][ih]AW[aa]PL[W];W[gh];B[])");
    let [block, pass] = &report["moves"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!(
        json!([block["cell"], block["after"], block["proven"]]),
        json!(["g8", "unknown", false])
    );
    assert_eq!(json!([pass["cell"], pass["action"]]), json!([null, "pass"]));
}

#[test]
fn an_illegal_move_is_an_error() {
    let output = run(&[], "1111111");
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("column 1 is full"));
}
