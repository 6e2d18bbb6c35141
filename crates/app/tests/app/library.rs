//! Listing, renaming and deleting games.

use std::fs;

use serde_json::json;

use crate::support::{Rig, person};

#[test]
fn each_game_is_on_one_shelf_with_its_thumbnail() {
    let mut rig = Rig::new();
    rig.four_with("1122334");
    rig.four_with("44");
    rig.save("Two discs");
    let board = rig.play("5").board().clone();
    for _ in ["without an index", "with one"] {
        rig.relaunch();
        assert_eq!(rig.lengths("all"), [2, 3, 7]);
        assert_eq!(rig.lengths("saved"), [2]);
        assert_eq!(rig.lengths("finished"), [7]);
        assert_eq!(rig.lengths("unfinished"), [2, 3]);
        assert_eq!(rig.browse("unfinished", "", 0)["games"][0]["board"]["stones"], board["stones"]);
    }
}

#[test]
fn pages_hold_every_game_once_newest_first() {
    let rig = Rig::new();
    for _ in 0..30 {
        rig.four_with("4");
    }
    let games = rig.shelf("all");
    assert!(games.is_sorted_by_key(|game| std::cmp::Reverse(game["updated"].as_u64())));
    let ids: std::collections::HashSet<_> = games.iter().map(|game| game["id"].as_str()).collect();
    assert_eq!((games.len(), ids.len()), (30, 30));
    let past_the_end = rig.browse("all", "", 99);
    assert_eq!((&past_the_end["page"], &past_the_end["pages"]), (&json!(1), &json!(2)));
}

#[test]
fn search_finds_titles_and_names_in_any_case() {
    let rig = Rig::new();
    rig.four_with("4");
    rig.save("Große Falle");
    rig.new_game(json!({ "players": [person("Émile"), person("Cy")] }));
    rig.play("4");
    for (search, matches) in [(" FALLE ", 1), ("émile", 1), ("ann", 2), ("nobody", 0)] {
        let page = rig.browse("all", search, 0);
        assert_eq!((&page["matches"], &page["total"]), (&json!(matches), &json!(3)), "{search}");
    }
}

#[test]
fn renaming_lasts_and_shows_on_the_board() {
    let mut rig = Rig::new();
    let current = rig.four_with("44").id();
    let saved = rig.save("Old");
    rig.run_with("rename", json!({ "id": current, "title": "Mine" }));
    assert_eq!(rig.play("4")["game"]["title"], "Mine");
    rig.load(&saved);
    let view = rig.run_with("rename", json!({ "id": saved, "title": "New" }));
    assert_eq!(view["game"]["title"], "New");

    rig.relaunch();
    assert_eq!(rig.shelf("saved")[0]["title"], "New");
    let titles: Vec<_> = rig.shelf("unfinished").iter().map(|it| it["title"].clone()).collect();
    assert_eq!(titles, ["Mine", "New"]);
}

#[test]
fn deleting_can_be_undone_in_any_order() {
    let mut rig = Rig::new();
    let ids = ["4", "44", "444"].map(|columns| json!({ "id": rig.four_with(columns).id() }));
    for id in &ids {
        assert_eq!(rig.run_with("delete", id.clone()).news("deleted").unwrap()["game"], id["id"]);
    }
    assert_eq!(rig.lengths("all"), [0; 0]);
    rig.run_with("undelete", ids[0].clone());
    assert_eq!(rig.run_with("undelete", ids[2].clone()).news("deleted"), None);
    assert_eq!(rig.refusal("undelete", ids[2].clone())["code"], "game-not-found");

    rig.relaunch();
    assert_eq!(rig.lengths("all"), [1, 3]);
    assert_eq!(rig.files_in("games").len(), 2);
}

#[test]
fn deleted_games_have_a_shelf_and_their_notices_describe_them() {
    let rig = Rig::new();
    let ids = ["4", "44", "444"].map(|columns| json!({ "id": rig.four_with(columns).id() }));
    for (id, moves) in [(&ids[2], 3), (&ids[0], 1)] {
        let view = rig.run_with("delete", id.clone());
        assert_eq!(view.news("deleted").unwrap()["summary"]["moves"], moves);
    }
    let page = rig.browse("deleted", "", 0);
    assert_eq!([&page["matches"], &page["deleted"], &page["total"]], [2, 2, 1]);
    assert_eq!(page["games"][0]["summary"]["id"], ids[0]["id"], "the latest deletion is first");
    assert_eq!(page["games"][1]["board"]["stones"].as_array().unwrap().len(), 3);
    assert_eq!(rig.browse("deleted", "nobody", 0)["matches"], 0);

    rig.run_with("undelete", ids[2].clone());
    assert_eq!((rig.lengths("deleted"), rig.lengths("all")), (vec![1], vec![2, 3]));
}

#[test]
fn deleted_games_outlast_a_relaunch_and_a_damaged_one_is_passed_over() {
    let mut rig = Rig::new();
    let ids = ["4", "44", "444"].map(|columns| json!({ "id": rig.four_with(columns).id() }));
    ids.iter().for_each(|id| drop(rig.run_with("delete", id.clone())));
    rig.relaunch_after(|data| fs::write(data.join("deleted/junk.json"), "{").unwrap());
    rig.run_with("undelete", ids[1].clone());
    rig.relaunch();
    assert_eq!(rig.browse("deleted", "", 0)["games"][0]["summary"]["id"], ids[2]["id"]);
    assert_eq!((rig.lengths("deleted"), rig.lengths("all")), (vec![1, 3], vec![2]));
    assert_eq!(rig.view()["notices"], json!([]));
}

#[test]
fn a_game_deleted_twice_is_listed_once_and_leaves_the_shelf_on_show() {
    let mut rig = Rig::new();
    let mut id = json!(null);
    for _ in 0..2 {
        id = json!({ "id": rig.paste("4453").id() });
        rig.run_with("delete", id.clone());
    }
    assert_eq!(rig.lengths("deleted"), [4]);
    rig.run_with("browse", json!({ "query": { "shelf": "deleted", "search": "", "page": 0 } }));
    let left = [(); 2].map(|()| rig.run_with("undelete", id.clone())["library"]["matches"].clone());
    assert_eq!((left, rig.lengths("all")), ([json!(1), json!(0)], vec![4]));
    rig.relaunch();
    assert_eq!(rig.lengths("deleted"), [0; 0]);
}

#[test]
fn a_deleted_game_leaves_the_board_and_so_does_its_unchanged_copy() {
    let mut rig = Rig::new();
    let current = rig.four_with("44").id();
    let saved = rig.save("Copy");
    assert_eq!(rig.run_with("delete", json!({ "id": current }))["game"], json!(null));
    rig.load(&saved);
    assert_eq!(rig.run_with("delete", json!({ "id": saved }))["game"], json!(null));
    assert_eq!(rig.relaunch()["game"], json!(null));
    assert_eq!(rig.files_in("games"), [""; 0]);
}

#[test]
fn undo_does_not_revive_a_game_deleted_after_a_restart() {
    let rig = Rig::new();
    let id = rig.four_with("44").id();
    rig.run("restart");
    let view = rig.run_with("delete", json!({ "id": id }));
    assert_eq!((view.why_not("undo"), view.news("shelved")), (Some("nothing-to-undo"), None));
}

#[test]
fn undeleting_never_overwrites_a_game_that_came_back_another_way() {
    let mut rig = Rig::new();
    let id = json!({ "id": rig.paste("4453").id() });
    rig.run_with("delete", id.clone());
    rig.paste("4453");
    rig.run("undo");
    rig.play("77");
    rig.run_with("undelete", id);
    assert_eq!(rig.relaunch().moves(), "d1 d2 e1 g1 g2");
    assert_eq!(rig.lengths("all"), [4, 5]);
}

#[test]
fn the_games_files_outrank_the_index() {
    let mut rig = Rig::new();
    let [gone, copied] = ["4", "44"].map(|columns| rig.game_file(&rig.four_with(columns).id()));
    rig.four_with("444");
    rig.relaunch();
    assert_eq!(rig.lengths("all"), [1, 2, 3]);
    rig.play("55");

    let copy = rig.game_file("00000000-0000-4000-8000-000000000000");
    rig.relaunch_after(|_| {
        fs::remove_file(gone).unwrap();
        fs::copy(copied, copy).unwrap();
    });
    assert_eq!(rig.lengths("all"), [2, 2, 5]);

    rig.relaunch_after(|data| fs::write(data.join("index.json"), "{").unwrap());
    assert_eq!(rig.lengths("all"), [2, 2, 5]);
    assert_eq!(rig.view()["notices"], json!([]));
}
