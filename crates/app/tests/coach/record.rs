use serde_json::json;

use crate::support::Rig;

#[test]
fn results_and_streaks_come_from_the_library() {
    let rig = Rig::new();
    let games = [(1, true), (1, true), (2, true), (2, false), (2, true)];
    let ids: Vec<_> =
        (1..).zip(games).map(|(n, (level, won))| rig.add_contest(n, level, won)).collect();
    rig.save("A copy counts for nothing");
    rig.four_with("1122334");

    let overview = &rig.overview()["overview"];
    let results = json!([
        { "level": 1, "won": 2, "drawn": 0, "lost": 0, "stars": 2 },
        { "level": 2, "won": 2, "drawn": 0, "lost": 1, "stars": 2 },
    ]);
    assert_eq!(overview["games"][0]["results"], results);
    assert_eq!([&overview["finished"], &overview["streak"], &overview["bestStreak"]], [6, 1, 3]);

    rig.review(&ids[3]);
    rig.review(&ids[3]);
    assert_eq!(rig.overview()["overview"]["mistakes"], json!([["open-three", 1]]));
    rig.run_with("delete", json!({ "id": ids[3] }));
    let overview = &rig.overview()["overview"];
    assert_eq!((&overview["mistakes"], &overview["streak"]), (&json!([]), &json!(4)));
}

#[test]
fn the_banner_follows_the_player() {
    let rig = Rig::new();
    assert!(rig.overview()["banner"].is_null());
    rig.add_contest(1, 3, true);
    assert_eq!(rig.overview()["banner"], json!({ "code": "untried-game", "game": "five" }));
    rig.add_contest(2, 3, true);
    assert_eq!(
        rig.overview()["banner"],
        json!({ "code": "next-level", "game": "four", "level": 4 })
    );
    let id = rig.add_contest(3, 4, false);
    assert_eq!(rig.overview()["banner"], json!({ "code": "review-loss", "id": id }));
    rig.review(&id);
    assert_eq!(rig.overview()["banner"], json!({ "code": "mistakes-due", "count": 1 }));
}

#[test]
fn a_dismissed_banner_stays_away_and_the_next_waits_for_another_launch() {
    let mut rig = Rig::new();
    rig.add_contest(1, 3, true);
    rig.overview();
    assert!(rig.run("coach_dismiss_banner")["coach"]["banner"].is_null());
    rig.relaunch();
    assert_eq!(rig.overview()["banner"]["code"], "first-puzzle");
}

#[test]
fn the_next_level_is_offered_after_two_wins_running_and_only_then() {
    let rig = Rig::new();
    let games = [(8, false), (3, true), (2, false), (2, false), (3, true)];
    (1..).zip(games).for_each(|(number, (level, won))| drop(rig.add_contest(number, level, won)));
    let coach = rig.overview();
    assert_eq!([&coach["overview"]["streak"], &coach["overview"]["games"][0]["next"]], [1, 4]);
    assert_ne!(coach["banner"]["code"], "next-level");
    rig.add_contest(6, 3, true);
    assert_eq!(
        rig.overview()["banner"],
        json!({ "code": "next-level", "game": "four", "level": 4 })
    );
}
