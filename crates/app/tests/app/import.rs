//! Opening files and pasted text. The formats themselves are tested with their readers.

use std::fs;

use serde_json::json;

use crate::support::{Rig, five, four, person};

#[test]
fn a_move_string_opens_as_a_game_for_two() {
    let rig = Rig::new();
    for (text, variant, moves) in
        [("445", four(), "d1 d2 e1"), ("h8i9", five("freestyle"), "h8 i9")]
    {
        let view = rig.paste(text);
        assert_eq!((&view.board()["variant"], view.moves().as_str()), (&variant, moves));
        assert_eq!(view["game"]["players"], json!([person(""), person("")]));
        assert_eq!(view.why_not("undo"), None);
    }
}

#[test]
fn the_player_sets_what_the_text_does_not_say() {
    let args = json!({ "text": "h8i9", "rules": "standard", "size": [19, 19] });
    let view = Rig::new().run_with("open", args);
    assert_eq!(view.board()["variant"], json!({ "rules": "standard", "width": 19, "height": 19 }));
}

#[test]
fn a_file_comes_from_the_dialog_or_from_the_system() {
    let rig = Rig::new();
    let file = rig.outside("game.txt");
    fs::write(&file, "44").unwrap();
    rig.host.answer_dialog(&file);
    rig.run("open");
    rig.take_news("opened");
    assert_eq!(rig.view().moves(), "d1 d2");

    fs::write(&file, "123").unwrap();
    rig.open_file(&file);
    rig.take_news("opened");
    assert_eq!(rig.play("4").moves(), "a1 b1 c1 d1");
    assert_eq!(fs::read_to_string(file).unwrap(), "123");
}

#[test]
fn a_bad_file_is_reported_and_harms_neither_itself_nor_the_game() {
    let rig = Rig::new();
    let before = rig.four_with("44");
    rig.wait_until_saved();
    let stored = fs::read(rig.game_file(&before.id())).unwrap();
    let file = rig.outside("bad");
    for (content, code) in [
        (&stored[..stored.len() / 2], "truncated"),
        (b"", "empty-input"),
        (b"1111111", "illegal-move"),
        (b"Dear diary", "unknown-format"),
        (&vec![b'4'; 9 << 20], "file-too-large"),
    ] {
        fs::write(&file, content).unwrap();
        rig.open_file(&file);
        let news = rig.take_news("not-opened");
        assert_eq!((&news["file"], &news["cause"]["code"]), (&json!("bad"), &json!(code)));
        assert!(fs::read(&file).unwrap() == content);
    }
    for (path, code) in [(rig.outside("absent"), "file-missing"), (rig.data(""), "not-a-file")] {
        rig.open_file(&path);
        assert_eq!(rig.take_news("not-opened")["cause"]["code"], code);
    }
    assert_eq!(rig.refusal("open", json!({ "text": "1111111" }))["number"], 7);
    assert_eq!(rig.view()["game"], before["game"]);
}

#[test]
fn every_game_of_a_file_is_added_once_and_the_first_is_shown() {
    let rig = Rig::new();
    let game = |n| format!("(;GM[4]SZ[15]GN[{n}];B[hh](;W[ii])(;W[gg]))");
    let text: String = (0..40).map(game).collect();
    for _ in 0..2 {
        assert_eq!(rig.paste(&text)["game"]["title"], "0");
        let news = rig.take_news("opened");
        assert_eq!(news["count"], 40);
        assert!(news["notes"].to_string().contains("side-lines-left-out"));
        assert_eq!(rig.shelf("all").len(), 40);
    }
}

#[test]
fn opening_a_game_again_shows_the_file_and_keeps_what_was_played_since() {
    let rig = Rig::new();
    rig.paste("4453");
    rig.play("1");
    for _ in 0..2 {
        assert_eq!(rig.paste("4453").moves(), "d1 d2 e1 c1");
    }
    assert_eq!(rig.lengths("all"), [4, 5]);
}

#[test]
fn a_saved_games_own_file_opens_without_a_duplicate() {
    let rig = Rig::new();
    rig.four_with("44");
    let saved = rig.save("Mine");
    rig.open_file(&rig.game_file(&saved));
    rig.take_news("opened");
    assert_eq!(rig.view()["game"]["source"], saved);
    assert_eq!(rig.lengths("all"), [2, 2]);
}

#[test]
fn setup_stones_outlast_undo_and_restart() {
    let rig = Rig::new();
    rig.paste("(;GM[4]SZ[15]AB[hh]AW[ii];B[aa])");
    let stones = |name| rig.run(name).board()["stones"].as_array().unwrap().len();
    assert_eq!(["undo", "redo", "restart", "undo"].map(stones), [2, 3, 2, 3]);
    assert_eq!(rig.lengths("all"), [1]);
}
