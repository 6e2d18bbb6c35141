//! The formats of other people's games, and reading them one by one.

use inarow_records::{
    Database, ForeignFormat, Format, ReadError, ReadNote, ReadOptions, Reading, Record,
};
use inarow_rules::{Color, Ending, Opening, Outcome, RuleSet, Status, Variant};

use crate::support::*;

const BDT: &str = include_str!("../fixtures/sample.bdt");
const PLAYOK: &str = include_str!("../fixtures/sample.playok");
const RIF: &str = include_str!("../fixtures/sample.rif");
const SAV: &str = include_str!("../fixtures/sample.sav");
const POS: &[u8] = include_bytes!("../fixtures/sample.pos");

fn names(record: &Record) -> [&str; 3] {
    let holder = |color| &*record.players[record.game.seat_of(color).index()].name;
    [&record.title, holder(Color::First), holder(Color::Second)]
}

#[test]
fn each_format_has_its_own_corner_and_likely_rules() {
    for (bytes, format, rules) in [
        (BDT.as_bytes(), Format::Bdt, RuleSet::Renju),
        (PLAYOK.as_bytes(), Format::Playok, RuleSet::Standard),
        (RIF.as_bytes(), Format::Rif, RuleSet::Renju),
        (SAV.as_bytes(), Format::Sav, RuleSet::Freestyle),
        (POS, Format::Pos, RuleSet::Renju),
    ] {
        let imported = open(bytes);
        assert_eq!(
            (imported.format, imported.record.game.variant()),
            (format, Variant::usual(rules))
        );
        assert_eq!(lines(&open_study(bytes).study), [SAMPLE], "{format}");
    }
}

#[test]
fn resaving_changes_nothing() {
    for sample in [BDT, PLAYOK, RIF, SAV] {
        let facts = |bytes: Vec<u8>| {
            let games = open_all(bytes).unwrap().into_iter();
            Vec::from_iter(games.map(|game| (names(&game.record).join("|"), game.record.game)))
        };
        for bytes in [
            utf16(&format!("\u{feff}{sample}"), u16::to_le_bytes),
            sample.replace('\n', "\r\n\r\n").into(),
            sample.trim_end().into(),
            format!("Club night, round 2\n\n```\n{sample}```\n").into(),
        ] {
            assert_eq!(facts(bytes), facts(sample.into()), "{sample}");
        }
    }
}

#[test]
fn a_cut_game_is_never_read_as_a_shorter_one() {
    for sample in [BDT, PLAYOK, RIF, SAV] {
        let whole = open(sample).record.game;
        let cuts = sample.char_indices().map(|(end, _)| &sample[..end]).skip(7);
        for game in cuts.filter_map(|cut| open_all(cut).ok()) {
            assert_eq!(game[0].record.game, whole, "{sample}");
        }
    }
    assert_eq!(open_all(&RIF[..RIF.len() - 4]), Err(ReadError::Truncated));
}

#[test]
fn bdt_gives_names_results_and_each_bad_line() {
    let games = open_all(BDT).unwrap();
    assert_eq!(names(&games[0].record), ["Café final 2024", "José", "Zoë"]);
    assert_eq!(
        games[0].record.game.outcome(),
        Some(Outcome::win(Color::First, Ending::Resignation))
    );
    assert_eq!(games[1].record.game.status(), Status::Draw);

    let text = ",=[,,f,8800,J10,R,see [1], too]1999,=[,,,8888,,]\n,=[,,,88]\n,=[,,,8G,,]";
    let mut games = Database::new(text.as_bytes(), &ReadOptions::default()).unwrap();
    let first = games.next().unwrap().unwrap();
    assert_eq!(first.record.game.outcome(), Some(Outcome::win(Color::Second, Ending::Abandonment)));
    assert_eq!(actions(&first.record.game), "h8 pass");
    assert!(first.notes.contains(&ReadNote::RemarksLeftOut));
    let expected = [
        "move 2: h8 is taken",
        "line 2: \",=[,,,88]\" does not belong in bdt",
        "move 1: \"8G\" is not a point of the board",
    ];
    assert_eq!(Vec::from_iter(games.map(|game| game.unwrap_err().to_string())), expected);

    let contradicted = notes_of(",=[,,-,111221223132414251,,]");
    assert!(contradicted.contains(&ReadNote::ResultLeftOut { result: "-".into() }));
}

#[test]
fn playok_names_seats_and_not_colours() {
    let tags = &PLAYOK[..PLAYOK.find("1. ").unwrap()];
    for (moves, expected, black, status) in [
        ("black 3. a1 a2 1-0", "take-first a1 a2", "Zoë", Status::SecondWon),
        ("white 3. -- a1 1-0", "take-second a1", "José", Status::FirstWon),
        ("a1 3. a2 -- 4. black a3 0-1", "add-two a1 a2 take-first a3", "José", Status::SecondWon),
        (
            "a1 3. a2 -- 4. white -- 5. a3 0-1",
            "add-two a1 a2 take-second a3",
            "Zoë",
            Status::FirstWon,
        ),
    ] {
        let record = open(format!("{tags}1. h8 i9 2. j10 {moves}")).record;
        assert_eq!(actions(&record.game), format!("h8 i9 j10 {expected}"));
        assert_eq!((names(&record)[1], record.game.status()), (black, status), "{moves}");
        assert_eq!(
            (record.game.start().opening, record.created),
            (Opening::Swap2, 1_709_208_000_000)
        );
    }
    assert_eq!(open_all(PLAYOK.repeat(3)).unwrap().len(), 3);
    assert!(refusal(PLAYOK.replace("61,15", "20")).contains("not gomoku"));
    assert_eq!(
        refusal(PLAYOK.replace("b3", "oops")),
        "line 10: \"oops\" does not belong in PlayOK's text"
    );
}

#[test]
fn rif_joins_its_tables_wherever_they_stand() {
    let games = open_all(RIF).unwrap();
    let (first, second) = (&games[0], &games[1]);
    assert_eq!(names(&first.record), ["Café & club", "Zoë O'Neil", "José Núñez"]);
    assert_eq!(
        (first.record.game.status(), first.record.created),
        (Status::SecondWon, 1_709_208_000_000)
    );
    let rules = ReadNote::RulesReadAs { name: "Soosyrv-8".into(), rules: RuleSet::Renju };
    assert_eq!(first.notes, [rules.clone(), ReadNote::EndingAssumed]);
    assert_eq!(second.notes, [rules, ReadNote::EndingAssumed, ReadNote::RemarksLeftOut]);
    assert_eq!(second.record.game.status(), Status::Draw);

    let gomoku = open(RIF.replace("category=\"1\"", "category=\"2\"")).record.game;
    assert_eq!(gomoku.variant().rules(), RuleSet::Standard);
    assert!(refusal(RIF.replace("</game>", "")).starts_with("line 12:"));
    assert!(refusal(RIF.repeat(2)).starts_with("line 17:"), "the ids of two databases clash");
}

#[test]
fn sav_and_pos_are_told_from_move_strings() {
    assert_eq!(moves_of("15\n15\n0\n"), "");
    assert_eq!(open_all("15\n15\n3\n7 7\n"), Err(ReadError::Truncated));
    assert_eq!(refusal("15\n15\n1\n7 7\n6 6\n"), "line 5: \"6 6\" does not belong in Yixin's sav");
    assert!(refusal("12\n15\n1\n7 7\n").contains("square"));
    assert_eq!(moves_of("11\n22\n3\n"), "a1 a2 b1 b2 c1");

    assert_eq!(moves_of(b"\x03\x70\xf0\x71"), "h8 pass i8");
    assert_eq!(moves_of("\nh8i9j7k6l5"), "h8 i9 j7 k6 l5", "this has the shape of a pos file too");
}

#[test]
fn other_known_formats_are_named() {
    let uci = "b,".repeat(40) + "x,o,win\n";
    for (bytes, kind) in [
        (&b"\x1f\x8b\x08\0\0\0\0\0"[..], ForeignFormat::Gzip),
        (b"\x04\x22\x4d\x18\x40\x40\xc0", ForeignFormat::YixinDatabase),
        (b"!<arch>\n/ 1700000000", ForeignFormat::LinkerLibrary),
        (b"alpha\nbeta\n7,7,0\n6,6,15\n1\n", ForeignFormat::PiskvorkRec),
        (br#"{"configuration": {"inarow": 4}, "steps": []}"#, ForeignFormat::ConnectX),
        (uci.as_bytes(), ForeignFormat::UciConnect4),
    ] {
        assert_eq!(open_all(bytes), Err(ReadError::NotRead { kind }));
    }
}

#[test]
fn a_database_has_more_games_than_a_list_and_shows_its_progress() {
    let text = ",=[,,,88,,]\n".repeat(10_001);
    assert_eq!(open_all(&text), Err(ReadError::TooManyGames { max: 10_000 }));
    let mut games = Database::new(text.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(games.by_ref().take(5000).flatten().count(), 5000);
    assert!((0.49..0.51).contains(&games.progress()));
    assert_eq!(games.by_ref().flatten().count(), 5001);
    assert_eq!((games.progress(), games.fault()), (1.0, None));
}

#[test]
fn the_readers_language_decides_a_short_name() {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS};
    let first = |text: &str, encoding: &'static encoding_rs::Encoding, language| {
        let reading = Reading::default().in_language(language);
        reading.games(&encoding.encode(text).0).unwrap().remove(0)
    };
    for (encoding, language, names) in [
        (GBK, "zh-Hans", ["王芳", "李娜", "刘洋", "陈静"]),
        (BIG5, "zh_TW.UTF-8", ["王芳", "李娜", "劉洋", "陳靜"]),
        (SHIFT_JIS, "ja", ["田中", "鈴木", "ゆき", "中村茂"]),
        (EUC_KR, "ko", ["김민", "이수", "박훈", "최빈"]),
    ] {
        for name in names {
            let game = first(&format!("(;PB[{name}])"), encoding, language);
            assert_eq!(game.record.players[0].name, name);
            assert!(
                game.notes.contains(&ReadNote::EncodingGuessed { name: encoding.name().into() })
            );
        }
    }
    assert_eq!(first("(;GN[Jürgen])", encoding_rs::WINDOWS_1252, "zh").record.title, "Jürgen");
    let long = "第五十回全日本連珠名人戦の挑戦手合い、第一局の記録です";
    assert_eq!(first(&format!("(;GN[{long}])"), SHIFT_JIS, "zh-Hans").record.title, long);
}
