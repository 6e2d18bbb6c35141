//! `inarow-cli puzzles`, run as a user runs it.

use std::process::Command;

use serde_json::Value;

fn run(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_inarow-cli")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_line_is_a_puzzle_whose_moves_the_other_commands_read() {
    let text = run(&["puzzles", "--json"]);
    let puzzles: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    assert!(puzzles.len() >= 3000);
    for rules in ["four", "freestyle", "standard", "renju"] {
        let is_wanted = |it: &&Value| it["rules"] == rules && it["theme"] == "win-in-one";
        let puzzle = puzzles.iter().find(is_wanted).unwrap();
        assert!(puzzle["id"].is_string() && puzzle["rating"].is_u64());
        let best =
            run(&["best", "--rules", rules, "--level", "3", puzzle["moves"].as_str().unwrap()]);
        assert_eq!(puzzle["solution"], serde_json::json!([best.trim()]));
    }
}
