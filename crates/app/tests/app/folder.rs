//! What people and clocks do to the data folder.

use std::{
    fs,
    io::{self, Read},
    sync::mpsc,
};

use inarow_app::OpenedFile;
use serde_json::{Value, json};

use crate::support::Rig;

#[test]
fn games_copied_in_under_any_name_join_the_library_once() {
    let (other, mut rig) = (Rig::new(), Rig::new());
    other.four_with("44");
    let saved = other.game_file(&other.save("From a friend"));
    rig.four_with("1");
    rig.relaunch_after(|data| {
        fs::copy(&saved, data.join("games/my game.json")).unwrap();
        fs::write(data.join("games/Club.SGF"), "(;GM[4]SZ[15];B[hh];W[ii];B[aa])").unwrap();
    });
    for _ in ["at once", "after a relaunch"] {
        assert_eq!(rig.lengths("all"), [1, 2, 3]);
        assert_eq!(rig.shelf("saved")[0]["title"], "From a friend");
        rig.relaunch();
    }
    assert_eq!((rig.files_in("games").len(), rig.files_in("imported").len()), (3, 2));
}

#[test]
fn a_file_among_the_games_that_is_none_is_reported_and_left() {
    let mut rig = Rig::new();
    rig.four_with("1");
    rig.relaunch_after(|data| fs::write(data.join("games/diary.json"), "Dear diary").unwrap());
    assert_eq!(rig.lengths("all"), [1]);
    let news = rig.take_news("left-alone");
    assert_eq!(
        (&news["file"], &news["cause"]["code"]),
        (&json!("games/diary.json"), &json!("unknown-format"))
    );
    assert_eq!(fs::read_to_string(rig.data("games/diary.json")).unwrap(), "Dear diary");
}

#[test]
fn a_copied_file_stays_where_it_is_until_its_game_has_been_written() {
    let mut rig = Rig::new();
    rig.four_with("1");
    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    rig.relaunch_after(|data| fs::write(data.join("games/moves.txt"), "4453").unwrap());
    rig.browse("all", "", 0);
    rig.relaunch();
    assert!(rig.data("games/moves.txt").exists());
    rig.host.set_disk_full(false);
    assert_eq!(rig.lengths("all"), [1, 4]);
}

#[test]
fn new_games_come_first_although_the_clock_was_set_back() {
    let mut rig = Rig::new();
    let file = rig.game_file(&rig.four_with("4").id());
    rig.relaunch_after(|data| {
        let mut stored: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        stored["game"]["updated"] = json!(4_000_000_000_000u64);
        stored.as_object_mut().unwrap().remove("order");
        fs::write(&file, stored.to_string()).unwrap();
        fs::remove_file(data.join("current.json")).unwrap();
    });
    for (columns, order) in [("44", vec![2, 1]), ("444", vec![3, 2, 1])] {
        rig.four_with(columns);
        let games = rig.shelf("all");
        assert_eq!(games.iter().map(|it| it["moves"].as_u64().unwrap()).collect::<Vec<_>>(), order);
        assert!(games[0]["updated"].as_u64() < games[order.len() - 1]["updated"].as_u64());
        rig.relaunch();
    }
}

#[test]
fn deleting_and_undeleting_on_a_full_disk_loses_nothing() {
    let mut rig = Rig::new();
    let id = json!({ "id": rig.four_with("44").id() });
    rig.four_with("1");
    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    rig.run_with("delete", id.clone());
    rig.app.flush();
    rig.run_with("undelete", id);
    rig.relaunch();
    assert_eq!(rig.lengths("all"), [1, 2]);
}

#[test]
fn a_game_deleted_before_it_was_written_comes_back_whole_after_a_relaunch() {
    for written in ["", "44"] {
        let mut rig = Rig::new();
        rig.four_with(written);
        rig.wait_until_saved();
        rig.host.set_disk_full(true);
        let id = json!({ "id": rig.play("123").id() });
        rig.run_with("delete", id.clone());
        rig.app.flush();
        rig.host.set_disk_full(false);
        rig.relaunch();
        assert_eq!(rig.lengths("all"), [0; 0]);
        rig.run_with("undelete", id);
        assert_eq!(rig.lengths("all"), [written.len() as u64 + 3]);
    }
}

#[test]
fn the_files_of_the_last_hundred_deleted_games_are_kept() {
    let mut rig = Rig::new();
    for count in [103, 2] {
        for _ in 0..count {
            rig.run_with("delete", json!({ "id": rig.four_with("4").id() }));
            rig.wait_until_saved();
        }
        rig.relaunch();
        rig.browse("all", "", 0);
    }
    while rig.files_in("deleted").len() > 100 {
        assert!(rig.app.flush());
    }
    assert_eq!(rig.files_in("deleted").len(), 100);
}

#[test]
fn a_long_restore_shows_its_progress_and_a_failed_one_claims_no_success() {
    let old = Rig::new();
    old.paste(&(0..100).map(|n| format!("(;GM[4]SZ[15]GN[{n}];B[hh])")).collect::<String>());
    old.take_news("opened");
    let file = old.outside("backup");
    old.host.answer_dialog(&file);
    old.run("back_up");
    assert_eq!(old.take_news("backed-up")["count"], 100);

    let full = Rig::new();
    full.host.set_disk_full(true);
    full.open_file(&file);
    assert_eq!(full.take_news("not-opened")["cause"]["code"], "disk-full");
    assert_eq!(full.view().news("restored"), None);

    let new = Rig::new();
    let held = new.host.hold_writes();
    new.open_file(&file);
    let view = new.wait_for("progress", |view| !view["transfer"].is_null());
    assert_eq!(view["transfer"], json!({ "kind": "restoring", "games": 32 }));
    assert_eq!(new.four_with("44").moves(), "d1 d2", "play goes on meanwhile");
    drop(held);
    assert_eq!(new.take_news("restored")["added"], 100);
    assert_eq!(new.view()["transfer"], Value::Null);
}

/// A second launch leaves on the strength of this.
#[test]
fn a_handed_over_game_is_safe_once_its_content_is_dropped() {
    struct Watched(&'static [u8], #[expect(dead_code, reason = "only its drop")] mpsc::Sender<()>);

    impl Read for Watched {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer)
        }
    }

    let mut rig = Rig::new();
    for (text, moves) in [("4", "d1"), ("44", "d1 d2"), ("445", "d1 d2 e1")] {
        let (held, released) = mpsc::channel();
        let content = Box::new(Watched(text.as_bytes(), held));
        rig.app.open_file(OpenedFile { name: text.to_owned(), content: Ok(content) });
        assert!(released.recv().is_err());
        assert_eq!(rig.relaunch().moves(), moves);
    }
}
