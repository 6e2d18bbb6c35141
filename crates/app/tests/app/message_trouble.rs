//! Links that are not simply the friend's next turn, and devices that have lost track of a game.

use inarow_records::Link;
use serde_json::json;

use crate::{
    message::{after, invite, open, record, refused, send, stage},
    support::{Rig, View, four},
};

fn finding(view: &View) -> &str {
    view.news("link-opened").expect("the player is told")["finding"].as_str().unwrap()
}

/// `link` with other moves, and a checksum to match.
fn forged(link: &str, columns: &str) -> String {
    let mut link = Link::find(link).unwrap().unwrap();
    link.game = link.game.rewound(0);
    for digit in columns.bytes() {
        let cell = link.game.position().landing(digit - b'1').unwrap();
        link.game.play(serde_json::from_value(json!(cell)).unwrap()).unwrap();
    }
    link.at("")
}

#[test]
fn an_own_repeated_or_old_link_shows_the_game_as_it_is() {
    let (ann, bo, links) = after("4455");
    for (rig, link, expected) in [
        (&ann, 3, "repeated"),
        (&ann, 1, "old"),
        (&ann, 0, "old"),
        (&ann, 2, "old"),
        (&bo, 0, "old"),
        (&bo, 2, "old"),
        (&bo, 3, "own"),
    ] {
        let (game, shelf) = (rig.view()["game"].clone(), rig.shelf("all"));
        rig.new_game(json!({}));
        let view = open(rig, &links[link]);
        assert_eq!((finding(&view), &view["game"]), (expected, &game));
        assert_eq!(rig.shelf("all"), shelf);
    }
}

#[test]
fn a_link_that_is_cut_short_or_rewrites_moves_changes_nothing() {
    let (ann, _, links) = after("44556");
    let before = ann.view()["game"].clone();
    for name in ["open", "open_link"] {
        let cut = &links[3][..links[3].len() - 1];
        assert_eq!(refused(&ann, name, json!({ "text": cut })), "link-damaged");
    }
    for (columns, number) in [("415566", 2), ("441566", 3), ("4451", 4)] {
        let refusal = ann.refusal("open_link", json!({ "text": forged(&links[3], columns) }));
        assert_eq!(refusal, json!({ "code": "link-rewrites", "number": number }));
    }
    assert_eq!((&ann.view()["game"], ann.lengths("all")), (&before, vec![5]));
}

#[test]
fn a_link_that_moves_for_the_player_is_not_taken_unasked() {
    let (ann, _, links) = after("445");
    let before = ann.view()["game"].clone();
    for (columns, number) in [("445511", 5), ("4411", 3)] {
        let view = open(&ann, &forged(&links[1], columns));
        assert_eq!((&view["message"]["doubt"]["number"], &view["game"]), (&json!(number), &before));
        let view = ann.run_with("message_resolve", json!({ "accept": false }));
        assert_eq!((&view["message"]["doubt"], &view["game"]), (&json!(null), &before));
    }
    assert_eq!(ann.run_with("message_resolve", json!({ "accept": true }))["game"], before);
}

#[test]
fn two_who_answer_one_invitation_each_get_a_game() {
    let (ann, bo, links) = after("44");
    let cy = Rig::new();
    open(&cy, &links[0]);
    cy.play("1");
    let answer = send(&cy);
    let view = open(&ann, &answer);
    assert_eq!((finding(&view), view.moves().as_str()), ("second-answer", "d1 a1"));
    ann.play("2");
    let for_cy = send(&ann);
    for text in [&for_cy, &answer] {
        assert_eq!(refused(&bo, "open_link", json!({ "text": text })), "link-for-another");
    }
    open(&cy, &for_cy);
    cy.play("2");
    assert_eq!(open(&ann, &send(&cy)).moves(), "d1 a1 b1 b2");
    assert_eq!(open(&ann, &links[1]).moves(), "d1 d2");
    assert_eq!(ann.lengths("all"), [2, 4]);
}

#[test]
fn a_new_device_takes_the_seat_that_the_link_is_for() {
    let (ann, _, links) = after("445");
    let phone = Rig::new();
    let view = open(&phone, &links[2]);
    assert_eq!((finding(&view), stage(&view)), ("unknown", "move"));
    assert_eq!(view["game"]["players"][1], json!({ "name": "Bo", "kind": "person" }));
    phone.play("5");
    assert_eq!(open(&ann, &send(&phone)).moves(), "d1 d2 e1 e2");
}

#[test]
fn a_deleted_game_comes_back_with_the_next_link_and_only_once() {
    let (ann, bo, _) = after("445");
    let id = ann.view().id();
    ann.run_with("delete", json!({ "id": id }));
    bo.play("5");
    let view = open(&ann, &send(&bo));
    assert_eq!((finding(&view), view.id()), ("unknown", id.clone()));
    ann.run_with("undelete", json!({ "id": id }));
    assert_eq!(ann.lengths("all"), [4]);
}

#[test]
fn a_restored_backup_catches_up_once_the_player_agrees() {
    let (ann, bo, _) = after("1212");
    let backup = ann.outside("backup");
    ann.host.answer_dialog(&backup);
    ann.run("back_up");
    ann.take_news("backed-up");
    ann.play("1");
    open(&bo, &send(&ann));
    bo.play("2");
    let link = send(&bo);
    let restore = |rig: &Rig| {
        rig.open_file(&backup);
        rig.take_news("restored")["added"].clone()
    };
    assert_eq!((restore(&ann), stage(&ann.view())), (json!(0), "wait"));

    let laptop = Rig::new();
    assert_eq!(restore(&laptop), 1);
    assert_eq!(open(&laptop, &link)["message"]["doubt"]["number"], 5);
    let view = laptop.run_with("message_resolve", json!({ "accept": true }));
    assert_eq!((view.actions().len(), stage(&view)), (6, "move"));
    laptop.play("1");
    assert_eq!(open(&bo, &send(&laptop)).status(), "first-won");
    // A named copy is an ordinary game, and does not count again.
    let copy = laptop.save("Won");
    assert!(laptop.load(&copy)["message"]["game"].is_null());
    assert_eq!(record(&laptop), json!([1, 0]));
}

#[test]
fn an_exported_game_under_the_same_id_is_kept_beside_it() {
    let (ann, _, links) = after("44");
    let file = ann.outside("game.inarow");
    ann.host.answer_dialog(&file);
    ann.run_with("export", json!({ "id": ann.view().id(), "format": "json" }));
    ann.take_news("exported");
    let laptop = Rig::new();
    laptop.open_file(&file);
    laptop.take_news("opened");
    laptop.play("123");
    assert_eq!(stage(&open(&laptop, &links[1])), "move");
    assert_eq!(laptop.lengths("all"), [2, 5]);
}

#[test]
fn an_invitation_that_nobody_has_answered_is_still_the_players_own() {
    let ann = Rig::new();
    invite(&ann, four(), "free", "two");
    let view = open(&ann, &send(&ann));
    assert_eq!((finding(&view), stage(&view)), ("own", "wait"));
    assert_eq!(ann.lengths("all"), [0]);
}
