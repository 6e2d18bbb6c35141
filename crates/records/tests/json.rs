mod support;

use inarow_records::{Format, Player, PlayerKind, ReadError, Record, write};
use inarow_rules::{Color, Ending, Opening, Outcome, RuleSet, Seat, Variant};
use serde_json::{Value, json};
use support::*;

fn changed(key: &str, value: Value) -> String {
    let mut game: Value = serde_json::from_str(JSON).unwrap();
    game[key] = value;
    game.to_string()
}

#[test]
fn version_1_is_read_in_full_and_written_in_the_same_shape() {
    let imported = open(JSON);
    let (record, game) = (&imported.record, &imported.record.game);
    assert_eq!((imported.format, &imported.notes[..]), (Format::Json, &[][..]));
    assert_eq!(record.id.to_string(), "3f2b8c1e-5a47-4d09-9c63-7e1f0a2b4c5d");
    assert_eq!((&*record.title, record.hints, record.undos), ("Café final", 1, 2));
    assert_eq!((record.created, record.updated), (1_709_208_000_000, 1_709_208_090_000));
    let computer = Player { name: String::new(), kind: PlayerKind::Computer { level: 3 } };
    assert_eq!(record.players, [Player { name: "Zoë".into(), kind: PlayerKind::Person }, computer]);
    assert_eq!(record.times, [Some(1200), None, Some(300)]);
    assert_eq!(game.variant(), Variant::usual(RuleSet::Standard));
    assert_eq!((game.start().opening, game.seat_of(Color::First)), (Opening::Swap2, Seat::Two));
    assert_eq!(actions(game), "h8 i9 j10 take-first a15 pass o1");
    assert_eq!(game.outcome(), Some(Outcome::win(Color::Second, Ending::Resignation)));

    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parse(&write(record, Format::Json).unwrap().text), parse(JSON));
}

#[test]
fn it_is_found_in_a_store_file_and_after_light_editing() {
    for text in [
        format!(r#"{{"redo": ["h9"], "game": {JSON}, "saved": true}}"#),
        format!("Here it is:\n```json\n{JSON}```\n"),
        changed("unknown", json!([1])),
        changed("rules", json!(" ＳＴＡＮＤＡＲＤ ")),
        changed("width", json!(15.0)),
    ] {
        assert_eq!(open(text).record, open(JSON).record);
    }
    let title = r#"Ｑ１ "Final" \ ２ \"#;
    assert_eq!(open(changed("title", json!(title))).record.title, title);
}

#[test]
fn a_date_of_ten_digits_is_in_seconds_unless_the_app_stored_it() {
    for (written, meant) in [
        (1_709_208_000_u64, 1_709_208_000_000),
        (999_999_999, 999_999_999),
        (10_000_000_000, 10_000_000_000),
        (0, 0),
    ] {
        assert_eq!(open(changed("created", json!(written))).record.created, meant);
        let text = changed("updated", json!(written));
        assert_eq!(open(&text).record.updated, meant);
        let stored = Record::from_json(&serde_json::from_str(&text).unwrap()).unwrap();
        assert_eq!(stored.updated, written);
    }
}

#[test]
fn every_cut_is_refused() {
    for end in 1..JSON.trim_end().len() {
        assert_eq!(open_all(&JSON.as_bytes()[..end]), Err(ReadError::Truncated), "{end}");
    }
}

#[test]
fn faults_are_named() {
    for (key, value, message) in [
        ("version", json!(2), "version 2, from a newer Inarow"),
        ("version", json!(0), "no version 0"),
        ("width", json!("15"), "damaged: `width`: invalid type: string \"15\""),
        ("title", json!(null), "damaged: `title`: invalid type: null"),
        ("format", json!("other"), "unknown format"),
        ("actions", json!(["h8", "h8"]), "more times than moves"),
        ("actions", json!(["h8", "i9", "h8"]), "move 3: h8 is taken"),
        ("width", json!(30), "from 9 to 20"),
        ("turn", json!("second"), "Swap2 needs"),
        ("title", json!("x".repeat(81)), "longer than 80"),
        ("outcome", json!({"winner": "first", "ending": "line"}), "does not match the moves"),
        ("rules", json!("\u{1b}[2J"), "`[2j`"),
    ] {
        let refusal = refusal(changed(key, value));
        assert!(refusal.contains(message), "{key}: {refusal}");
    }
    assert!(refusal(JSON.replace("title", "other")).ends_with("damaged: missing field `title`"));
    assert!(refusal("Title\n\n{\"a\": oops}").contains("line 3"));
}

#[test]
fn only_the_keys_of_a_game_count_against_its_limits() {
    let (many, long) = (json!(vec![0; 100_000]), json!("x".repeat(65_537)));
    for value in [&many, &long] {
        assert_eq!(open(changed("unknown", value.clone())).record, open(JSON).record);
        let stored = format!(r#"{{"redo": {value}, "game": {JSON}}}"#);
        assert_eq!(open(stored).record, open(JSON).record);
    }
    assert!(refusal(changed("times", many.clone())).contains("limit of 100000 values"));
    assert!(refusal(changed("title", long)).contains("limit of 65536 bytes"));

    let next = open(changed("times", many) + "\n" + JSON);
    assert_eq!((next.record, next.notes.len()), (open(JSON).record, 1));
}
