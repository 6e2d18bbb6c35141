mod support;

use inarow_records::{Format, ReadError, ReadNote, write};
use inarow_rules::{RuleSet, Status};
use support::*;

const HEADER: &str = "Piskvorky 15x15, 8:8, 0\n";

#[test]
fn rows_count_from_the_top_and_times_are_kept() {
    let imported = open(PSQ);
    assert_eq!((imported.format, actions(&imported.record.game)), (Format::Psq, SAMPLE.into()));
    assert_eq!(imported.record.times, [0, 1500, 20, 310, 7, 42].map(Some));
    assert_eq!(imported.record.players, <[_; 2]>::default(), "the names tell no colours");
    assert_eq!(imported.notes, [ReadNote::RulesAssumed { rules: RuleSet::Freestyle }]);
    assert_eq!(moves_of("Piskvorky 20x20, 1:1, 0\n\"1,1\"\n20, 19\n0"), "a20 t2");
}

#[test]
fn it_is_written_as_piskvork_does_and_names_stay_out() {
    let mut record = open(PSQ).record;
    record.players[0].name = "3,3".into();
    record.times.truncate(5);
    assert_eq!(
        write(&record, Format::Psq).unwrap().text.replace("\r\n", "|"),
        "Piskvorky 15x15, 0:0, 0|8,8,0|9,7,1500|10,6,20|1,1,310|15,15,7|2,13|-1|"
    );
}

#[test]
fn the_stored_size_wins_and_the_rule_set_is_the_callers() {
    let league = PSQ.replace("Freestyle15", "Renju");
    assert_eq!(open(&league).notes, [ReadNote::RulesAssumed { rules: RuleSet::Renju }]);
    let imported = open_with(&league, Some(RuleSet::Standard), Some((20, 20)));
    assert_eq!(imported.record.game.variant().rules(), RuleSet::Standard);
    assert_eq!(imported.notes, [ReadNote::StoredSizeKept { width: 15, height: 15 }]);
}

#[test]
fn play_after_six_in_a_row_shows_the_standard_rule() {
    let moves = "3,8 1,1 4,8 3,1 5,8 5,1 7,8 7,1 8,8 9,1 6,8 11,1 -1".replace(' ', "\n");
    let imported = open(format!("{HEADER}{moves}"));
    assert_eq!(imported.notes, [ReadNote::RulesAssumed { rules: RuleSet::Standard }]);
    assert_eq!(imported.record.game.status(), Status::Playing);
}

#[test]
fn a_cut_among_the_moves_is_refused_or_noted() {
    for end in 1..PSQ.find("alpha").unwrap() {
        if let Ok(games) = open_all(&PSQ[..end]) {
            assert!(games[0].notes.contains(&ReadNote::MayBeCutShort), "{}", &PSQ[..end]);
            assert!(SAMPLE.starts_with(&actions(&games[0].record.game)), "{}", &PSQ[..end]);
        }
    }
    for tail in ["9", "9,", "9,1", "9,11,"] {
        assert_eq!(open_all(format!("{HEADER}8,8,0\n{tail}")), Err(ReadError::Truncated), "{tail}");
    }
}

#[test]
fn a_finished_game_may_end_in_any_digit() {
    let moves = "1,1 1,2 2,1 2,2 3,1 3,2 4,1 4,2 5,1 2".replace(' ', "\n");
    assert_eq!(open(format!("{HEADER}{moves}")).record.game.status(), Status::FirstWon);
}

#[test]
fn faults_are_named() {
    for (body, message) in [
        ("8,8\n9,x\n7,7\n", "line 3: \"9,x\" does not belong in psq"),
        ("8,8\n16,1\n", "move 2: \"16,1\" is not a point of the board"),
        ("8,8\n9.9\n7,7\n", "line 3: \"9.9\" does not belong in psq"),
        ("8,8,0,0\n-1\n", "line 2: \"8,8,0,0\" does not belong in psq"),
        ("0,0\n", "move 1: \"0,0\" is not a point of the board"),
        ("8,8\n8,8\n", "move 2: h8 is taken"),
    ] {
        assert_eq!(refusal(format!("{HEADER}{body}")), message);
    }
    assert!(refusal("Piskvorky 999x999, 1:1, 0\n").contains("not a board size"));
    assert!(refusal("Piskvorky 20x15, 1:1, 0\n").contains("square"));
    let notes = open(format!("{HEADER}8,8\nname\n7,7\n")).notes;
    assert!(notes.contains(&ReadNote::LinesLeftOut { line: 4 }));
}
