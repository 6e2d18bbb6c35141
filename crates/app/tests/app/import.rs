//! Opening files and pasted text. The formats themselves are tested with their readers.

use std::fs;

use rand::{Rng, SeedableRng, rngs::StdRng};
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
fn a_binary_file_is_no_game_whatever_it_happens_to_hold() {
    let rig = Rig::new();
    let file = rig.outside("photo");
    let mut random = StdRng::seed_from_u64(1);
    let heads: [&[u8]; 6] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"PK\x03\x04\x14\0\0\0\0\0game.sgf(;GM[4]SZ[15];B[hh])",
        b"%PDF-1.7\n1 0 obj\n<< /Title (;a) >>\nstream\n",
        b"44\x01",
        b"(;\x02",
        b"\0\0\x03",
    ];
    for head in heads {
        for length in [0, 40, 300, 5_000, 200_000] {
            let mut content = vec![0; length];
            random.fill(&mut content[..]);
            fs::write(&file, [head, &content].concat()).unwrap();
            rig.open_file(&file);
            let cause = &rig.take_news("not-opened")["cause"];
            assert_eq!(cause["code"], "unknown-format", "{} and {length}", head.escape_ascii());
        }
    }
    fs::write(&file, [&b"(;GM[4]SZ[15]C[\x07];B[hh])"[..], &[0; 500]].concat()).unwrap();
    rig.open_file(&file);
    assert_eq!(rig.take_news("opened")["count"], 1, "a stray control character is not binary");
}

#[test]
fn a_game_that_is_opened_again_is_listed_first_and_keeps_its_turn_among_the_results() {
    let mut rig = Rig::new();
    let old = rig.four_with("1122334").id();
    rig.four_with("44");
    rig.wait_until_saved();
    let before = rig.shelf("all").remove(1);
    rig.relaunch();
    rig.play("5");
    rig.open_file(&rig.game_file(&old));
    rig.take_news("opened");
    for _ in ["at once", "after a launch"] {
        let games = rig.shelf("all");
        assert_eq!(games.len(), 2);
        for key in ["id", "order", "updated"] {
            assert_eq!(games[0][key], before[key], "{key}");
        }
        rig.relaunch();
    }
    let next = rig.four_with("7").id();
    assert_eq!(rig.shelf("all")[0]["id"], next);
}

#[test]
fn only_what_the_player_opens_counts_as_put_on_the_board() {
    let mut rig = Rig::new();
    let current = rig.four_with("44").id();
    rig.relaunch_after(|data| fs::write(data.join("games/found.txt"), "123").unwrap());
    assert_eq!(rig.lengths("all"), [2, 3]);
    assert_eq!(rig.take_news("opened")["shown"], false);
    assert_eq!(rig.view()["opened"], 0);

    rig.open_file(&rig.game_file(&current));
    assert_eq!(rig.take_news("opened")["shown"], true);
    assert_eq!((rig.view().id(), &rig.view()["opened"]), (current, &json!(1)));
    assert_eq!(rig.paste("7")["opened"], 2);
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
