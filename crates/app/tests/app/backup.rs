//! Backing up and restoring the whole Library.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::support::Rig;

fn back_up(rig: &Rig, name: &str) -> PathBuf {
    let file = rig.outside(name);
    rig.host.answer_dialog(&file);
    rig.run("back_up");
    rig.take_news("backed-up");
    file
}

/// The games added, known already and damaged.
fn restore(rig: &Rig, file: &Path) -> Value {
    rig.open_file(file);
    let news = rig.take_news("restored");
    json!([news["added"], news["known"], news["damaged"]])
}

fn with_three_games() -> Rig {
    let rig = Rig::new();
    rig.four_with("1122334");
    rig.four_with("44");
    rig.save("Two discs");
    rig.play("5");
    rig
}

#[test]
fn a_restored_library_is_the_same_and_the_board_is_left_as_it_is() {
    let (old, mut new) = (with_three_games(), Rig::new());
    let file = back_up(&old, "backup");
    let blank = new.new_game(json!({}));
    assert_eq!(restore(&new, &file), json!([3, 0, 0]));
    assert_eq!(new.relaunch()["game"], blank["game"]);
    assert_eq!(new.shelf("all"), old.shelf("all"));
}

#[test]
fn restoring_adds_only_what_is_missing() {
    let rig = with_three_games();
    let file = back_up(&rig, "backup");
    assert_eq!(restore(&rig, &file), json!([0, 3, 0]));
    rig.run_with("delete", json!({ "id": rig.shelf("saved")[0]["id"] }));
    assert_eq!(restore(&rig, &file), json!([1, 2, 0]));
    assert_eq!(rig.lengths("all"), [2, 3, 7]);
}

#[test]
fn a_game_that_has_gone_on_is_not_doubled_by_an_earlier_or_later_backup() {
    let (rig, other) = (Rig::new(), Rig::new());
    rig.four_with("44");
    let earlier = back_up(&rig, "earlier");
    rig.play("53");
    let later = back_up(&rig, "later");

    assert_eq!(restore(&rig, &earlier), json!([0, 1, 0]));
    rig.run("undo");
    assert_eq!(restore(&rig, &later), json!([0, 1, 0]), "the last move waits to be redone");
    assert_eq!(rig.lengths("all"), [3]);

    for file in [&earlier, &later, &earlier] {
        restore(&other, file);
    }
    assert_eq!(other.lengths("all"), [4]);
}

#[test]
fn a_game_that_took_another_course_is_kept_beside_the_backups_once() {
    let rig = Rig::new();
    rig.four_with("44");
    let file = back_up(&rig, "backup");
    rig.run("undo");
    rig.play("12");
    assert_eq!(restore(&rig, &file), json!([1, 0, 0]));
    assert_eq!(restore(&rig, &file), json!([0, 1, 0]));
    assert_eq!((rig.lengths("all"), rig.view().moves().as_str()), (vec![2, 3], "d1 a1 b1"));
}

#[test]
fn a_game_undone_to_its_start_is_backed_up_with_its_moves() {
    let (old, new) = (Rig::new(), Rig::new());
    old.four_with("4");
    old.run("undo");
    let file = back_up(&old, "backup");
    assert_eq!(restore(&old, &file), json!([0, 1, 0]));
    assert_eq!(restore(&new, &file), json!([1, 0, 0]));
    assert_eq!(restore(&new, &file), json!([0, 1, 0]));
    assert_eq!(new.lengths("all"), [1]);
}

#[test]
fn a_damaged_or_cut_backup_gives_what_it_can_and_says_so() {
    let old = with_three_games();
    let file = back_up(&old, "backup");
    let text = fs::read_to_string(&file).unwrap();
    let mut lines: Vec<_> = text.lines().collect();

    fs::write(&file, lines[..3].join("\n")).unwrap();
    let new = Rig::new();
    assert_eq!(restore(&new, &file), json!([2, 0, 0]));
    assert_eq!(new.take_news("not-opened")["cause"]["code"], "backup-truncated");

    lines[1] = "{ \"saved\": tr";
    fs::write(&file, lines.join("\n")).unwrap();
    assert_eq!(restore(&Rig::new(), &file), json!([2, 0, 1]));
}
