//! `inarow-cli solve`, run as a user runs it.

use std::{
    io::{BufRead, BufReader, Seek, Write},
    process::{Command, Output, Stdio},
};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow-cli"));
    command.arg("solve").args(arguments);
    command
}

fn solve(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    command(arguments).stdin(file).output().unwrap()
}

/// The moves, score and nodes of each answer.
fn answers(output: &Output) -> Vec<(&str, i32, u64)> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines
        .map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
            [moves, score, nodes, micros] if micros.parse::<u64>().is_ok() => {
                (moves, score.parse().unwrap(), nodes.parse().unwrap())
            }
            _ => panic!("{line:?} is not MOVES SCORE NODES MICROSECONDS"),
        })
        .collect()
}

fn scores(output: &Output) -> Vec<(&str, i32)> {
    answers(output).into_iter().map(|(moves, score, _)| (moves, score)).collect()
}

fn errors(output: &Output) -> &str {
    str::from_utf8(&output.stderr).unwrap()
}

#[test]
fn solves_each_line_and_ignores_what_follows_the_moves() {
    let output = solve(&[], "-\n121212 anything\n44553\t-18");
    assert_eq!(scores(&output), [("-", 1), ("121212", 18), ("44553", -18)]);
    assert_eq!((output.status.code(), errors(&output)), (Some(0), ""));
}

#[test]
fn reads_a_file_as_any_editor_saves_it() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all("\u{feff}4\r\n\r\n  \t\r\n# openings\r\n  44 \r1\n".as_bytes()).unwrap();
    file.write_all(b"3 caf\xe9\n").unwrap();
    let output = solve(&[file.path().to_str().unwrap()], "");
    assert_eq!(scores(&output), [("4", -1), ("44", 1), ("1", 2), ("3", 0)]);
    assert_eq!((output.status.code(), errors(&output)), (Some(0), ""));
}

#[test]
fn reports_bad_lines_and_solves_the_rest() {
    let endless = "12".repeat(100_000);
    let output =
        solve(&["-"], format!("48\r\n\r\n1111111\n4\n4x\n1122334\n11223344\n0\n{endless}\n44"));
    assert_eq!(scores(&output), [("4", -1), ("44", 1)]);
    assert_eq!(output.status.code(), Some(1));
    let expected = [
        "line 1: move 2: there is no column 8",
        "line 3: move 7: column 1 is full",
        "line 5: move 2: 'x' is not a column from 1 to 7",
        "line 6: the game is already over",
        "line 7: move 8: the game is already over",
        "line 8: move 1: '0' is not a column from 1 to 7",
        "line 9: move 8: the game is already over",
        "7 of 9 positions could not be solved",
    ];
    assert_eq!(errors(&output), expected.map(|line| format!("inarow-cli: {line}\n")).concat());
}

#[test]
fn reads_utf_16() {
    for input in [b"\xff\xfe4\0\n\0", b"\xfe\xff\x004\0\n"] {
        assert_eq!(scores(&solve(&[], input)), [("4", -1)]);
    }
}

#[test]
fn solves_other_sizes() {
    assert_eq!(scores(&solve(&["--size", "5x4"], "-")), [("-", 0)]);
    assert_eq!(scores(&solve(&["--size", "9x9", "--threads", "2"], "7788")), [("7788", 38)]);
}

#[test]
fn the_book_and_the_warm_table_can_be_turned_off() {
    let twice = "444444222666\n444444222666\n";
    let nodes =
        |arguments| answers(&solve(arguments, twice)).iter().map(|a| a.2).collect::<Vec<_>>();
    assert_eq!(nodes(&[]), [0, 0]);
    let (warm, cold) = (nodes(&["--no-book"]), nodes(&["--no-book", "--cold"]));
    assert!(warm[1] < warm[0]);
    assert_eq!(cold, [warm[0], warm[0]]);
}

#[test]
fn names_what_is_wrong_with_the_request() {
    let cases: [(&[&str], &[u8], &str); 5] = [
        (&["--size", "10x6"], b"", "each side must be from 4 to 9"),
        (&["--size", "seven"], b"", "a width and a height, such as 7x6"),
        (&["--threads", "0"], b"", "1..=64"),
        (&["--threads", "65"], b"", "1..=64"),
        (&["no-such-file"], b"", "cannot read no-such-file"),
    ];
    for (arguments, input, cause) in cases {
        let output = solve(arguments, input);
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(errors(&output).contains(cause), "{}", errors(&output));
    }
}

#[test]
fn answers_a_line_before_the_next_is_sent() {
    let mut child = command(&[]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"4\n").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.starts_with("4 -1 "), "{answer}");
    assert!(child.wait().unwrap().success());
}
