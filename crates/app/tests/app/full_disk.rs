//! A disk that takes no more.

use serde_json::json;

use crate::support::{Rig, View};

fn wait_for_failure(rig: &Rig) -> View {
    rig.wait_for("the failure", |view| view["saving"]["state"] == "failed")
}

#[test]
fn play_goes_on_and_the_save_is_retried_unasked() {
    let mut rig = Rig::new();
    rig.four_with("44");
    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    rig.play("5");
    assert_eq!(wait_for_failure(&rig)["saving"]["cause"]["code"], "disk-full");
    assert_eq!(rig.play("3")["saving"]["state"], "failed");

    rig.host.set_disk_full(false);
    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    assert_eq!(rig.relaunch().moves(), "d1 d2 e1 c1");
}

#[test]
fn a_failed_write_leaves_the_last_good_file_and_nothing_else() {
    let mut rig = Rig::new();
    let id = rig.four_with("44").id();
    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    rig.play("5");
    let view = rig.relaunch();
    assert_eq!((view.moves().as_str(), &view["notices"]), ("d1 d2", &json!([])));
    assert_eq!(rig.files_in("games"), [format!("{id}.json")]);
}

#[test]
fn a_named_copy_is_not_reported_until_it_is_written() {
    let rig = Rig::new();
    rig.host.set_disk_full(true);
    rig.four_with("44");
    rig.run_with("save", json!({ "title": "Waiting" }));
    assert!(!rig.app.flush());
    assert_eq!(rig.view().news("saved"), None);

    rig.host.set_disk_full(false);
    assert_eq!(rig.take_news("saved")["title"], "Waiting");
}

#[test]
fn a_copy_deleted_before_it_is_written_is_never_reported() {
    let rig = Rig::new();
    rig.host.set_disk_full(true);
    rig.four_with("44");
    rig.run_with("save", json!({ "title": "Waiting" }));
    rig.run_with("delete", json!({ "id": rig.shelf("saved")[0]["id"] }));
    rig.host.set_disk_full(false);
    rig.app.flush();
    assert_eq!(rig.wait_until_saved().news("saved"), None);
}

#[test]
fn unwritten_games_can_be_listed_loaded_and_backed_up() {
    let rig = Rig::new();
    rig.host.set_disk_full(true);
    let first = rig.four_with("44").id();
    rig.four_with("123");
    assert_eq!(rig.lengths("all"), [2, 3]);
    assert_eq!(rig.load(&first).moves(), "d1 d2");
    rig.host.answer_dialog(&rig.outside("backup"));
    rig.run("back_up");
    assert_eq!(rig.take_news("backed-up")["count"], 2);
}

#[test]
fn deleting_frees_space_on_a_full_disk() {
    let rig = Rig::new();
    let old = rig.four_with("44").id();
    rig.four_with("1");
    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    rig.run_with("delete", json!({ "id": old }));
    rig.app.flush();
    assert!(!rig.game_file(&old).exists());
}

#[test]
fn leaving_with_unwritten_changes_is_warned_of() {
    let rig = Rig::new();
    rig.host.set_disk_full(true);
    rig.four_with("44");
    assert!(!rig.app.flush());
    assert_eq!(rig.take_news("unsaved")["cause"]["code"], "disk-full");
    rig.host.set_disk_full(false);
    assert!(rig.app.flush());
}
