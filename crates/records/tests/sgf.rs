mod support;

use inarow_records::{Format, MAX_NAME_CHARS, ReadError, ReadNote, write};
use inarow_rules::{Color, Ending, Outcome, RuleSet, Variant};
use support::*;

#[test]
fn the_main_line_and_the_game_information_are_read() {
    let imported = open(SGF);
    let record = &imported.record;
    assert_eq!((imported.format, actions(&record.game)), (Format::Sgf, SAMPLE.into()));
    let names = [&record.title, &record.players[0].name, &record.players[1].name];
    assert_eq!(names, ["Café final", "José", "Zoë"]);
    assert_eq!(record.created, 1_709_208_000_000);
    let assumed = ReadNote::RulesAssumed { rules: RuleSet::Freestyle };
    assert_eq!(imported.notes, [assumed, ReadNote::SideLinesLeftOut { count: 1 }]);
}

#[test]
fn it_is_written_as_version_4() {
    assert_eq!(
        write(&open(JSON).record, Format::Sgf).unwrap().text,
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[standard]GN[Café final]PW[Zoë]DT[2024-02-29]RE[W+Resign]\n\
         ;B[hh];W[ig];B[jf];W[aa];B[];W[oo])\n"
    );
}

#[test]
fn the_habits_of_real_programs_are_taken() {
    for text in [
        "(;GM[1];B[hh];W[ig])",
        "(;\nGM[5]5A[gg][hh]DT[2024年04月25日]\n;B[hh];W[ig]\n;)---",
        "( ; GaMe[4] SiZe [ １５ ] ; Black[hh] ; White[IG] )",
        "A wink (; in a title\n(;B[hh](;W[ig]))",
        "(;C[Piskvorky 15x15\nPiskvorky 15x15, 1:1, 0\n{\"a\"];B[hh];W[ig])",
    ] {
        assert_eq!(moves_of(text), "h8 i9", "{text}");
    }
    assert_eq!(moves_of("(;B[];W[tt];B[aa])"), "pass pass a15");
    assert_eq!(moves_of("(;SZ[20];B[tt])"), "t1");
}

#[test]
fn a_stored_rule_set_wins_over_the_options() {
    for (name, rules) in
        [("0", RuleSet::Freestyle), ("1", RuleSet::Standard), ("RIF", RuleSet::Renju)]
    {
        let imported = open_with(format!("(;RU[{name}]SZ[15])"), Some(RuleSet::Four), None);
        assert_eq!(imported.record.game.variant(), Variant::usual(rules));
        assert_eq!(imported.notes, [ReadNote::StoredRulesKept { rules }]);
    }
    assert_eq!(actions(&open_with("(;B[aa])", None, Some((19, 19))).record.game), "a19");
}

#[test]
fn setup_stones_and_the_side_to_move_are_kept() {
    for (text, stones, turn) in [
        ("(;AB[hh][ig]AW[aa][oo])", "h8 i9 a15 o1", Color::First),
        ("(;AB[hh])", "h8", Color::Second),
        ("(;AB[hh]PL[B])", "h8", Color::First),
        ("(;AB[aa:bb];AE[ab];W[hh])", "a15 b14 b15", Color::Second),
    ] {
        let game = open(text).record.game;
        let cells: Vec<_> = game.start().setup.iter().map(|s| s.cell.to_string()).collect();
        assert_eq!((cells.join(" "), game.start().turn), (stones.into(), turn), "{text}");
    }
}

#[test]
fn a_result_stands_only_with_a_reason() {
    let outcome = |result: &str| open(format!("(;RE[{result}];B[hh])")).record.game.outcome();
    assert_eq!(outcome("W+R"), Some(Outcome::win(Color::Second, Ending::Resignation)));
    assert_eq!(outcome("B+Time"), Some(Outcome::win(Color::First, Ending::Time)));
    assert_eq!(outcome("Draw"), Some(Outcome::draw(Ending::Agreement)));
    assert_eq!((outcome("B+1"), outcome("?")), (None, None));
    assert!(open("(;RE[B+1])").notes.contains(&ReadNote::ResultLeftOut { result: "B+1".into() }));
}

#[test]
fn each_game_is_read_and_a_bad_one_is_noted() {
    let games = open_all("(;B[hh])\nnext:\n(;B[hh];B[ii])(;SZ[9];B[aa])").unwrap();
    assert_eq!(games.iter().map(|g| actions(&g.record.game)).collect::<Vec<_>>(), ["h8", "a9"]);
    let cause = ReadError::OutOfTurn { number: 2 };
    assert!(games[0].notes.contains(&ReadNote::GameLeftOut { number: 2, cause }));
}

#[test]
fn names_survive_any_encoding_declared_or_not() {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
    for (name, encoding, claim) in [
        ("José", WINDOWS_1252, "UTF-8"),
        ("Größe Zoë’s", WINDOWS_1252, ""),
        ("五子棋", GBK, "UTF-8"),
        ("五子棋", UTF_8, "gb2312"),
        ("許功蓋", BIG5, "Big5"),
        ("ソフト連珠表", SHIFT_JIS, ""),
        ("Рэндзю", WINDOWS_1251, "windows-1251"),
    ] {
        let text = format!("(;CA[{claim}]PB[{name}];B[hh])");
        let record = open(encoding.encode(&text).0).record;
        assert_eq!((&*record.players[0].name, &*actions(&record.game)), (name, "h8"));
    }
}

#[test]
fn a_name_stays_a_name() {
    let mut record = open("h8").record;
    record.title = r"];W[aa])(;C[\".into();
    let again = open_all(write(&record, Format::Sgf).unwrap().text).unwrap();
    assert_eq!((again.len(), &again[0].record.title), (1, &record.title));
    assert_eq!(actions(&again[0].record.game), "h8");
    assert_eq!(open("(;GN[a\\\nb\n\u{1b}c])").record.title, "ab c");
    assert_eq!(
        open(format!("(;GN[{}])", "é".repeat(500))).record.title,
        "é".repeat(MAX_NAME_CHARS)
    );
}

#[test]
fn every_cut_is_refused() {
    let second = SGF.len();
    let two = SGF.repeat(2);
    for end in (2..second - 1).chain(second + 1..two.len() - 1) {
        assert_eq!(open_all(&two.as_bytes()[..end]), Err(ReadError::Truncated), "{end}");
    }
}

#[test]
fn faults_are_named() {
    for (text, message) in [
        ("(;B[hh];W[hh])", "move 2: h8 is taken"),
        ("(;B[hh];W[pa])", "move 2: \"pa\" is not a point of the board"),
        ("(;B[hh];B[ii])", "move 2: the same colour moves twice"),
        ("(;B[hh];AW[ii])", "after move 1"),
        ("(;AB[hh]AW[hh])", "two setup stones at h8"),
        ("(;AB[zz])", "\"zz\" is not a point"),
        ("(;GM[3];B[hh])", "another game"),
        ("(;SZ[big])", "\"big\" is not a board size"),
        ("(;SZ[25])", "from 9 to 20"),
        ("(;B[hh]\n;W ig)", "line 2: \"W ig)\" does not belong in SGF"),
        ("(;B[hh])\n;W[ig])", "line 2: \";W[ig])\" does not belong in SGF"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
}

#[test]
fn what_lies_past_a_limit_is_refused_and_not_cut() {
    assert!(refusal(format!("(;AE{})", "[aa]".repeat(1001))).contains("1000 points"));
    assert_eq!(moves_of(format!("(;AE{};B[hh])", "[aa]".repeat(1000))), "h8");
    let late = format!("(;AE{};B[hh];AW[aa])", "[aa]".repeat(1000));
    assert!(refusal(late).contains("after move 1"));
    assert_eq!(moves_of(format!("(;C{};B[hh])", "[]".repeat(5000))), "h8");
}
