//! What holds for every format: resavings, limits, and the codes that the UI words.

mod support;

use inarow_records::{Format, Loss, MAX_FILE_BYTES, ReadError, ReadNote, WriteError};
use serde_json::{json, to_value};
use support::*;

fn resavings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{text}");
    let wide = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xff10 + d)).unwrap_or(c);
    vec![
        ("UTF-8 with a mark", marked.clone().into()),
        ("UTF-16LE with a mark", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE with a mark", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16LE", utf16(text, u16::to_le_bytes)),
        ("UTF-16BE", utf16(text, u16::to_be_bytes)),
        ("UTF-32LE", marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect()),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(text).0.into()),
        ("CR LF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("blank lines", format!("\n \n{}", text.replace('\n', "\n\n")).into()),
        ("indented", format!("\t{}", text.replace('\n', " \n\u{a0}")).into()),
        ("no last line end", text.trim_end().into()),
        ("an end-of-file mark", format!("{text}\u{1a}").into()),
        ("upper case", text.to_uppercase().replace("NULL", "null").into()),
        ("lower case", text.to_lowercase().into()),
        ("full-width digits", text.chars().map(wide).collect::<String>().into()),
        ("a title", format!("Club night, round 2 (2024)\n\n{text}").into()),
        ("a Markdown fence", format!("```\n{text}```\n").into()),
    ]
}

#[test]
fn resaving_a_file_changes_nothing() {
    assert_eq!(moves_of(MOVES), SAMPLE);
    for sample in [JSON, MOVES, PSQ, SGF, "4453\n326\n", "https://example.org/?pos=4453\n"] {
        let plain = open(sample);
        for (name, bytes) in resavings(sample) {
            let resaved = open(bytes);
            assert_eq!(resaved.record.game, plain.record.game, "{name} of {sample}");
            assert_eq!(resaved.record.times, plain.record.times, "{name} of {sample}");
            assert_eq!(resaved.record.title.to_lowercase(), plain.record.title.to_lowercase());
            assert_eq!((resaved.format, &resaved.notes), (plain.format, &plain.notes), "{name}");
        }
    }
}

#[test]
fn joined_files_give_each_game() {
    for sample in [JSON, PSQ, SGF] {
        let games = open_all(sample.repeat(3)).unwrap();
        assert_eq!(games.len(), 3);
        assert!(games.iter().all(|game| game.record.game == open(sample).record.game));
    }
}

#[test]
fn other_files_are_an_unknown_format() {
    for bytes in [
        &b"Dear Ann,\nsee you at 8.\n"[..],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.7\n1 0 obj\n",
        b"<html><body>h8</body></html>",
        b"{\"name\": \"package\"}",
        b"https://example.org/#/about",
        b"# only a comment",
    ] {
        assert_eq!(open_all(bytes), Err(ReadError::UnknownFormat), "{}", bytes.escape_ascii());
    }
    assert_eq!(open_all(""), Err(ReadError::EmptyInput));
    assert_eq!(open_all("\u{feff} \r\n"), Err(ReadError::EmptyInput));
}

#[test]
fn each_limit_is_where_it_is_stated() {
    let too_large = ReadError::FileTooLarge { max: MAX_FILE_BYTES };
    assert_eq!(open_all(vec![b' '; MAX_FILE_BYTES + 1]), Err(too_large));

    let nested = |depth| "(;".repeat(depth) + &")".repeat(depth);
    assert_eq!(moves_of(nested(1024)), "");
    assert_eq!(open_all(nested(1025)), Err(ReadError::TooDeep { max: 1024 }));

    let nested = |depth| "{\"a\":".repeat(depth) + "0" + &"}".repeat(depth);
    assert_eq!(open_all(nested(127)), Err(ReadError::UnknownFormat));
    assert_eq!(open_all(nested(128)), Err(ReadError::TooDeep { max: 127 }));

    assert_eq!(open_all("(;)".repeat(10_000)).unwrap().len(), 10_000);
    assert_eq!(open_all("(;)".repeat(10_001)), Err(ReadError::TooManyGames { max: 10_000 }));

    let erased = format!("(;{})", "AE[aa:oo]".repeat(5));
    assert_eq!(open_all(erased), Err(ReadError::TooManyStones { max: 1000 }));
}

#[test]
fn messages_cross_as_codes_with_values() {
    assert_eq!(
        to_value(open_all("h8h8").unwrap_err()).unwrap(),
        json!({"code": "illegal-move", "number": 2, "cause": {"code": "occupied", "cell": "h8"}})
    );
    assert_eq!(
        to_value(ReadNote::SideLinesLeftOut { count: 2 }).unwrap(),
        json!({"code": "side-lines-left-out", "count": 2})
    );
    assert_eq!(
        to_value(WriteError::CannotHoldPass { format: Format::Psq }).unwrap(),
        json!({"code": "cannot-hold-pass", "format": "psq"})
    );
    assert_eq!(to_value(Loss::Swap2).unwrap(), json!({"code": "lost-swap2"}));
}

#[test]
fn no_code_is_used_twice() {
    use inarow_rules::{MoveError, SetupError, VariantError};
    use ts_rs::TS;
    let of_rules = [MoveError::decl(), SetupError::decl(), VariantError::decl()].concat();
    let of_files = [ReadError::decl(), WriteError::decl(), ReadNote::decl(), Loss::decl()].concat();
    let of_others = inarow_records::BackupError::decl() + &inarow_records::StudyError::decl();
    let all = of_rules + &of_files + &of_others;
    let mut codes: Vec<_> =
        all.split("\"code\": \"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(codes.contains(&"occupied") && codes.contains(&"lost-swap2"));
    codes.sort_unstable();
    assert_eq!(codes.windows(2).find(|pair| pair[0] == pair[1]), None);
}
