//! `inarow-cli best`, run as a user runs it.

use std::{
    collections::HashSet,
    process::{Command, Output},
};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_inarow-cli")).arg("best").args(arguments).output().unwrap()
}

fn best(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn from_level_3_it_wins_and_blocks() {
    for level in ["3", "8"] {
        assert_eq!(best(&["--level", level, "121212"]), "a4\n");
        assert_eq!(best(&["--level", level, "12121"]), "a4\n");
        assert_eq!(best(&["--level", level, "h8g8i8a1j8a3k8"]), "l8\n");
    }
}

#[test]
fn the_rule_set_decides() {
    let moves = "c8a1d8c1e8e1g8g1h8i1";
    assert_eq!(best(&["--time", "50", moves]), "f8\n");
    assert_ne!(best(&["--time", "50", "--rules", "renju", moves]), "f8\n");
}

#[test]
fn a_seed_repeats_a_choice_and_seeds_vary_it() {
    let choices =
        || ["1", "2", "3", "4", "5", "6"].map(|n| best(&["--level", "1", "--seed", n, "44"]));
    assert_eq!(choices(), choices());
    assert!(HashSet::from(choices()).len() > 1);
}

#[test]
fn a_finished_game_and_a_bad_level_are_errors() {
    for (arguments, message) in
        [(&["1122334"][..], "already over"), (&["--level", "9", "4"], "1 to 8")]
    {
        let output = run(arguments);
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}
