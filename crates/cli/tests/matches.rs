//! `inarow-cli match`.

use std::{fs, path::Path, process::Command};

use serde_json::Value;
use tempfile::tempdir;

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

/// Standard output on success, and standard error on failure.
fn run(folder: &Path, engines: [&str; 2], options: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow-cli"));
    command.current_dir(folder).arg("match").args(engines).args(options.split_whitespace());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn logged(path: &Path) -> Vec<Value> {
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .skip(1)
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn levels_play_both_games_and_the_higher_wins() {
    let folder = tempdir().unwrap();
    for rules in ["four", "renju"] {
        let options = format!("--rules {rules} --games 6 --nodes 3000");
        let report = run(folder.path(), ["level:7", "level:1"], &options).unwrap();
        let won: u32 = report.split(' ').nth(3).unwrap().parse().unwrap();
        assert!(
            won >= 5 && report.contains("95% interval") && report.contains("ms a move"),
            "{report}"
        );
    }
}

#[test]
fn a_game_is_drawn_at_the_given_length_unless_that_move_wins() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("openings"), "h8 a1 i8 a3 j8 a5 k8 a7\nh8 a1\n").unwrap();
    let options = "--openings openings --nodes 500 --draw-after 9 --log log";
    let report = run(folder.path(), ["level:8", "level:8"], options).unwrap();
    assert!(report.contains("1 won, 2 drawn, 1 lost"), "{report}");
    for game in logged(&folder.path().join("log")) {
        assert_eq!(game["actions"].as_array().unwrap().len(), 9);
    }
}

#[test]
fn each_opening_is_played_with_both_colours_however_the_file_was_saved() {
    let folder = tempdir().unwrap();
    // Black is to move and makes five, so whoever has Black wins.
    let text = "\u{feff}# two openings\r\na1 b1 a2 b2 a3 b3 a4 b4\r\n\r\n H8,a1,I8,a3,J8,a5,K8,a7 # open\r\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        fs::write(folder.path().join("openings"), bytes).unwrap();
        let report =
            run(folder.path(), [BRAIN, "level:8"], "--openings openings --ms 0 --grace 60000")
                .unwrap();
        assert!(
            report.contains("2 won, 0 drawn, 2 lost") && report.contains("score 50.0%"),
            "{report}"
        );
        assert_eq!(report.matches("2 moves; 0 illegal, 0 crashed, 0 late").count(), 2, "{report}");
    }
}

#[test]
fn protocol_engines_finish_games_under_each_rule_set() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("empty"), "-\n").unwrap();
    for variant in ["--size 20x20", "--rules standard --size 9", "--rules renju"] {
        let options = format!("{variant} --openings empty --games 4 --ms 0 --grace 60000");
        let report = run(folder.path(), [BRAIN, BRAIN], &options).unwrap();
        assert_eq!(report.matches("0 illegal, 0 crashed, 0 late").count(), 2, "{report}");
    }
}

#[test]
fn a_match_in_two_parts_is_the_same_match() {
    let folder = tempdir().unwrap();
    let play = |options: &str| {
        run(folder.path(), ["level:5", "level:4"], &format!("--nodes 2000 {options}"))
    };
    for options in ["--games 2 --log parts", "--games 6 --log parts", "--games 6 --log whole"] {
        play(options).unwrap();
    }
    let actions = |name| {
        logged(&folder.path().join(name)).iter().map(|g| g["actions"].clone()).collect::<Vec<_>>()
    };
    assert_eq!((actions("parts").len(), actions("parts")), (6, actions("whole")));
    assert!(play("--seed 1 --log parts").unwrap_err().contains("not a log of this match"));
}

#[test]
fn a_log_of_version_1_goes_on() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    fs::write(&log, include_str!("fixtures/match-log-1.jsonl")).unwrap();
    let before = logged(&log);
    run(folder.path(), ["level:2", "level:1"], "--rules four --nodes 100 --games 4 --log log")
        .unwrap();
    let after = logged(&log);
    assert_eq!((after.len(), &after[..2]), (4, &before[..]));
}

#[test]
fn bad_arguments_and_files_are_named() {
    let folder = tempdir().unwrap();
    for (name, text) in
        [("twice", "h8\n\nh8 h8\n"), ("blank", "\n\n"), ("won", "a1b1a2b2a3b3a4b4a5")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (engine, options, cause) in [
        ("level:9", "", "from 1 to 8"),
        ("./absent", "", "cannot start"),
        (BRAIN, "--rules four", "no four in a row"),
        (BRAIN, "--nodes 5", "no limit on nodes"),
        (BRAIN, "--draw-after 2", "as many pieces as --draw-after allows"),
        ("level:1", "--concurrency 0", "1..=64"),
        ("level:1", "--sprt 5,-5", "the smaller first"),
        ("level:1", "--sprt 0,nan", "two numbers of Elo"),
        ("level:1", "--sprt 0,5 --sprt-error 0.5", "from 0.0001 to 0.25"),
        ("level:1", "--sprt-error 0.1", "--sprt"),
        ("level:1", "--games 3", "must be even"),
        ("level:1", "--rules renju --size 20", "not played on 20x20"),
        ("level:1", "--openings twice", "line 3"),
        ("level:1", "--openings blank", "no opening"),
        ("level:1", "--openings won", "already over"),
        ("level:1", "--openings absent", "absent"),
    ] {
        let error = run(folder.path(), [engine, "level:1"], options).unwrap_err();
        assert!(error.contains(cause), "{options}: {error}");
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_misbehaves_loses_each_game_and_the_match_goes_on() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("openings"), "a15 h8\n").unwrap();
    for (on_move, faults) in [
        ("echo 0,0", "2 illegal, 0 crashed, 0 late\n  first fault: a15 is taken"),
        ("echo 15,3", "2 illegal, 0 crashed, 0 late\n  first fault: 15,3 is off"),
        ("exit 1", "0 illegal, 2 crashed, 0 late"),
        ("echo ERROR no", "0 illegal, 2 crashed, 0 late"),
        ("echo MESSAGE hm", "0 illegal, 0 crashed, 2 late"),
    ] {
        let script = format!(
            "echo banner; while read word rest; do case $word in *START) echo OK;; DONE) {on_move};; END) exit;; esac; done"
        );
        fs::write(folder.path().join("mock"), script).unwrap();
        let grace = if faults.ends_with("2 late") { 300 } else { 60_000 };
        let options = format!("--openings openings --ms 0 --second-ms 60000 --grace {grace}");
        let report = run(folder.path(), ["sh mock", "level:1"], &options).unwrap();
        assert!(report.contains("0 won, 0 drawn, 2 lost") && report.contains(faults), "{report}");
    }
}

#[test]
fn games_played_at_once_are_the_same_games_in_the_same_order() {
    let folder = tempdir().unwrap();
    for rules in ["four", "freestyle"] {
        let play = |log: &str, options: &str| {
            let options = format!("--rules {rules} --nodes 1000 --log {rules}-{log} {options}");
            run(folder.path(), ["level:6", "level:5"], &options).unwrap();
            let games = logged(&folder.path().join(format!("{rules}-{log}")));
            games.iter().map(|game| game["actions"].clone()).collect::<Vec<_>>()
        };
        let in_turn = play("in-turn", "--games 8");
        assert_eq!((in_turn.len(), &in_turn), (8, &play("at-once", "--games 8 --concurrency 3")));

        // A match that was cut off in the middle of a pair goes on with that pair's second game.
        let whole = fs::read_to_string(folder.path().join(format!("{rules}-in-turn"))).unwrap();
        let start: String = whole.split_inclusive('\n').take(4).collect();
        fs::write(folder.path().join(format!("{rules}-cut")), start).unwrap();
        assert_eq!(play("cut", "--games 8 --concurrency 2"), in_turn);
    }
}

#[test]
fn a_sequential_test_stops_when_it_has_decided() {
    let folder = tempdir().unwrap();
    let play = |engines, options: &str| {
        let options = format!("--rules four --nodes 1000 --sprt -50,50 --concurrency 2 {options}");
        run(folder.path(), engines, &options).unwrap()
    };
    let report = play(["level:4", "level:1"], "--log log");
    let games = logged(&folder.path().join("log")).len();
    assert!(report.contains(&format!("H1 accepted after {} pairs", games / 2)), "{report}");
    assert!(games < 40, "{games}");
    assert_eq!(play(["level:4", "level:1"], "--log log").lines().last(), report.lines().last());
    assert!(play(["level:1", "level:4"], "").contains("H0 accepted"));
    assert!(play(["level:4", "level:1"], "--games 2").contains("undecided after 1 pairs"));
}

/// Plays level 4 against a shell script with these cases for a command's first word. Black is to
/// move in the opening, and makes five at 0,10.
#[cfg(unix)]
fn against_mock(cases: &str, options: &str) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("openings"), "a1 c1 a2 c2 a3 c3 a4 e9\n".repeat(20)).unwrap();
    let script = format!(
        "while read word rest; do case $word in {cases} *START) echo OK;; END) exit;; esac; done"
    );
    fs::write(folder.path().join("mock"), script).unwrap();
    let options = format!("--openings openings --ms 0 --grace 60000 {options}");
    run(folder.path(), ["level:4", "sh mock"], &options).unwrap()
}

#[cfg(unix)]
#[test]
fn an_engine_that_answers_restart_with_a_move_is_reported_and_gets_start_instead() {
    for answer in
        ["echo 7,7", "echo OK; echo 7,7", "echo 7,7; echo OK", "echo OK; sleep 0.1; echo 7,7"]
    {
        let report = against_mock(&format!("RESTART) {answer};; DONE) echo 0,10;;"), "--games 4");
        assert!(report.contains("at RESTART, the program sent the move 7,7 unasked"), "{report}");
        assert!(
            report.contains("2 won, 0 drawn, 2 lost") && !report.contains("by a fault"),
            "{report}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_engine_without_restart_plays_without_a_fault() {
    let report = against_mock("RESTART) echo UNKNOWN;; DONE) echo 0,10;;", "--games 4");
    assert!(report.contains("2 won, 0 drawn, 2 lost") && !report.contains("fault"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_move_too_many_loses_the_game_and_is_counted_apart() {
    let report = against_mock("DONE) echo 0,10; sleep 0.1; echo 7,7;;", "--games 4");
    for part in [
        "4 won, 0 drawn, 0 lost\n",
        "by a fault: 2 won, 0 lost\non the board: 2 won, 0 drawn, 0 lost; no score",
        "2 illegal, 0 crashed, 0 late\n  first fault: the program sent the move 7,7 unasked",
    ] {
        assert!(report.contains(part), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn the_score_and_the_sequential_test_can_leave_out_the_pairs_with_a_fault() {
    let crashes_once = "DONE) if mkdir crashed; then exit; fi; echo 0,10;;";
    let report = against_mock(crashes_once, "--games 6 --sprt 0,10");
    for part in [
        "4 won, 0 drawn, 2 lost\nscore 66.7%",
        "2 lost; score 50.0%",
        "in the 2 pairs without",
        "after 2 pairs",
    ] {
        assert!(report.contains(part), "{report}");
    }
    let report = against_mock("DONE) exit;;", "--sprt 0,10");
    assert!(
        report.contains("by a fault: 10 won") && report.contains("undecided after 0 pairs"),
        "{report}"
    );
}

#[test]
fn under_an_opening_rule_a_win_goes_to_the_engine_and_not_to_its_first_colour() {
    let folder = tempdir().unwrap();
    let options = "--rules renju --opening-rule taraguchi-10 --games 6 --nodes 20000";
    let report = run(folder.path(), ["level:7", "level:1"], options).unwrap();
    assert!(report.contains("6 won") && report.contains("starts scored 50.0%"), "{report}");
    let refusal = run(folder.path(), [BRAIN, "level:1"], "--opening-rule pro").unwrap_err();
    assert!(refusal.contains("needs two levels"), "{refusal}");
}

#[test]
fn six_in_a_row_end_a_game_of_caro_only_if_asked() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("openings"), "b8 a8 c8 h8 d8 o1 f8 o3 g8 o5").unwrap();
    let moves = |log: &str, flag: &str| {
        let options = format!("--rules caro --openings openings --ms 0 --grace 60000 --log {log}");
        run(folder.path(), [BRAIN, "level:8"], &format!("{options} {flag}")).unwrap();
        logged(&folder.path().join(log))
            .into_iter()
            .map(|it| it["actions"].as_array().unwrap().len())
    };
    assert!(moves("eight", "--overlines-win").eq([11, 11]));
    assert!(moves("nine", "").all(|count| count > 11));
}
