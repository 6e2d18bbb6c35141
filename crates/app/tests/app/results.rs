//! A finished game stays, counts once, and counts only for who sat in it.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Rig, computer, copy_folder, fixture, four, person};

const WIN: &str = "1122334";

/// What Me says: the games finished, the streak, and the results of four in a row.
fn me(rig: &Rig) -> Value {
    rig.run_with("coach_focus", json!({ "focus": "overview" }));
    let view = rig.wait_for("Me", |view| !view["coach"]["overview"].is_null());
    let overview = &view["coach"]["overview"];
    json!([overview["finished"], overview["streak"], overview["games"][0]["results"]])
}

fn results(level: u8, won: u8, lost: u8) -> Value {
    json!([{ "level": level, "won": won, "drawn": 0, "lost": lost }])
}

/// A game of the player's own against `level`, one move before seat `winner` makes four.
fn about_to_end(rig: &mut Rig, level: u8, winner: &str) -> String {
    rig.new_game(json!({ "starter": winner }));
    let file = rig.game_file(&rig.play("112233").id());
    let view = rig.relaunch_after(|_| {
        let mut stored: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        stored["game"]["players"][1] = computer(level);
        stored["own"] = json!([true, false]);
        fs::write(&file, stored.to_string()).unwrap();
    });
    view.id()
}

fn back_up(rig: &Rig, name: &str) -> std::path::PathBuf {
    let file = rig.outside(name);
    rig.host.answer_dialog(&file);
    rig.run("back_up");
    rig.take_news("backed-up");
    file
}

fn restore(rig: &Rig, file: &std::path::Path) -> Value {
    rig.open_file(file);
    rig.take_news("restored")["added"].clone()
}

#[test]
fn a_finished_game_stays_when_play_takes_another_course_and_counts_once() {
    let mut rig = Rig::new();
    rig.four_with(WIN);
    rig.run("undo");
    rig.play("77");
    assert_eq!(rig.relaunch().moves(), "a1 a2 b1 b2 c1 c2 g1 g2");
    assert_eq!((rig.lengths("finished"), rig.lengths("unfinished")), (vec![7], vec![8]));
    assert_eq!(me(&rig)[0], 1);

    assert_eq!(rig.play("4").status(), "first-won");
    assert_eq!((rig.lengths("finished"), &me(&rig)[0]), (vec![7, 9], &json!(1)));
}

#[test]
fn coming_back_to_the_same_end_lists_it_once() {
    let rig = Rig::new();
    rig.four_with(WIN);
    for columns in ["7", "4"] {
        rig.run("undo");
        rig.play(columns);
    }
    assert_eq!((rig.lengths("all"), &me(&rig)[0]), (vec![7], &json!(1)));
}

#[test]
fn a_line_that_was_replaced_stays_in_the_tree_through_a_relaunch_and_a_backup() {
    let (mut old, new) = (Rig::new(), Rig::new());
    let id = old.four_with("4453").id();
    (0..3).for_each(|_| drop(old.run("undo")));
    old.play("1");
    old.relaunch();
    restore(&new, &back_up(&old, "backup"));
    for rig in [old, new] {
        assert_eq!(rig.load(&id).moves(), "d1 a1");
        rig.run("undo");
        rig.play("4");
        rig.run("redo");
        assert_eq!(rig.run("redo").moves(), "d1 d2 e1 c1");
    }
}

#[test]
fn winning_a_loaded_game_again_counts_for_nothing() {
    let mut rig = Rig::new();
    let id = about_to_end(&mut rig, 1, "one");
    rig.play("4");
    rig.new_game(json!({}));
    rig.load(&id);
    rig.run("undo");
    assert_eq!(rig.play("4").status(), "first-won");
    rig.new_game(json!({}));
    assert_eq!((rig.lengths("all"), me(&rig)), (vec![7], json!([1, 1, results(1, 1, 0)])));
}

#[test]
fn a_level_for_the_rematch_is_not_that_of_a_copy_or_of_the_result() {
    let mut rig = Rig::new();
    about_to_end(&mut rig, 6, "two");
    assert_eq!(rig.wait_for_turn().status(), "first-won");
    let view = rig.run_with("set_level", json!({ "level": 1 }));
    assert_eq!((&view["game"]["level"], &view["game"]["players"][1]), (&json!(1), &computer(6)));
    rig.save("Lost");
    assert_eq!(rig.shelf("saved")[0]["players"][1], computer(6));

    rig.run("undo");
    rig.run_with("set_level", json!({ "level": 2 }));
    rig.run("redo");
    rig.relaunch();
    assert_eq!(me(&rig)[2], results(6, 0, 1));
    assert_eq!(rig.run("rematch")["game"]["players"][1], computer(2));
}

#[test]
fn opened_games_do_not_count_and_a_backup_keeps_whose_each_was() {
    let (mut other, mine, new) = (Rig::new(), Rig::new(), Rig::new());
    let id = about_to_end(&mut other, 3, "two");
    other.wait_for_turn();
    other.wait_until_saved();
    mine.open_file(&other.game_file(&id));
    mine.take_news("opened");
    mine.paste(WIN);
    mine.four_with("7766554");
    assert_eq!((mine.shelf("finished").len(), me(&mine)), (3, json!([1, 0, []])));

    assert_eq!(restore(&new, &back_up(&mine, "backup")), 3);
    assert_eq!(me(&new), me(&mine));
    assert_eq!(restore(&new, &back_up(&other, "backup")), 0);
    assert_eq!(me(&new), json!([2, 0, results(3, 0, 1)]), "the other device was the player's too");
}

#[test]
fn whose_a_game_is_is_worked_out_for_the_first_releases_files() {
    let mut rig = Rig::new();
    rig.relaunch_after(|data| copy_folder(&fixture("v1/opened"), data));
    let own: Vec<_> = rig.shelf("finished").iter().map(|game| game["own"].clone()).collect();
    let nobody = json!([false, false]);
    assert_eq!(own.iter().filter(|&own| *own == nobody).count(), 3, "{own:?}");
    assert_eq!((own.len(), me(&rig)), (5, json!([2, 0, results(8, 0, 1)])));
}

#[test]
fn a_game_added_beside_a_diverged_one_is_known_again_however_it_was_played_on() {
    let rig = Rig::new();
    let id = rig.four_with("44").id();
    let file = back_up(&rig, "backup");
    rig.run("undo");
    rig.play("12");
    assert_eq!(restore(&rig, &file), 1);
    let beside = rig.shelf("all").into_iter().find(|game| game["id"] != id).unwrap();
    rig.load(beside["id"].as_str().unwrap());
    rig.play("55");
    assert_eq!(restore(&rig, &file), 0);
    (0..3).for_each(|_| drop(rig.run("undo")));
    rig.play("7");
    assert_eq!((restore(&rig, &file), rig.lengths("all")), (json!(0), vec![2, 3]));
}

#[test]
fn a_backup_does_not_finish_a_game_that_was_undone_to_its_start() {
    let (old, new) = (Rig::new(), Rig::new());
    let id = old.four_with(WIN).id();
    (0..7).for_each(|_| drop(old.run("undo")));
    old.new_game(json!({}));
    let file = back_up(&old, "backup");
    for rig in [&old, &new, &new] {
        restore(rig, &file);
        assert_eq!((rig.lengths("unfinished"), &me(rig)[0]), (vec![0], &json!(0)));
    }
    new.load(&id);
    assert_eq!(new.run("redo").moves(), "a1");
}

#[test]
fn backups_from_before_and_after_a_change_of_course_count_the_result_once() {
    let old = Rig::new();
    old.four_with(WIN);
    let before = back_up(&old, "before");
    old.run("undo");
    old.play("77");
    let after = back_up(&old, "after");
    for files in [[&before, &after, &before], [&after, &before, &after]] {
        let new = Rig::new();
        files.iter().for_each(|file| drop(restore(&new, file)));
        assert_eq!((new.lengths("all"), &me(&new)[0]), (vec![7, 8], &json!(1)));
    }
    assert_eq!(restore(&old, &before), 0);
}

#[test]
fn a_rematch_of_an_opened_game_is_the_players_own() {
    let rig = Rig::new();
    rig.paste(WIN);
    let view = rig.run("rematch");
    assert_eq!((&view.board()["variant"], &view["game"]["players"][0]), (&four(), &person("")));
    rig.play(WIN);
    assert_eq!(me(&rig)[0], 1);
}

#[test]
fn a_star_is_for_a_win_without_help_of_any_kind() {
    let helps: [fn(&Rig); 7] = [
        |_| {},
        |rig| drop(rig.hint()),
        |rig| drop(rig.run_with("coach_review", json!({ "id": rig.view().id() }))),
        |rig| drop(rig.run_with("study_game", json!({ "source": { "game": rig.view().id() } }))),
        |rig| drop([rig.run("undo"), rig.run("redo")]),
        |rig| drop(rig.run_with("set_level", json!({ "level": 8 }))),
        |rig| {
            rig.run_with("analyse", json!({ "on": true }));
            rig.wait_for("values", |view| view["advice"]["analysis"]["candidates"][0].is_object());
        },
    ];
    for (number, help) in helps.into_iter().enumerate() {
        let mut rig = Rig::new();
        about_to_end(&mut rig, 2, "one");
        help(&rig);
        assert_eq!(rig.play("4")["game"]["star"], number == 0, "{number}");
        rig.relaunch();
        assert_eq!(me(&rig)[2], results(2, 1, 0), "it is a win against the weakest that moved");
        let stars = json!([0, u8::from(number == 0), 0, 0, 0, 0, 0, 0]);
        assert_eq!(rig.view()["coach"]["overview"]["games"][0]["stars"], stars, "{number}");
    }
}

#[test]
fn going_back_over_a_win_keeps_its_star_and_another_ending_earns_none() {
    let mut rig = Rig::new();
    about_to_end(&mut rig, 1, "one");
    rig.play("4");
    rig.run("undo");
    rig.relaunch();
    let game = &rig.run("redo")["game"];
    assert_eq!([&game["star"], &game["replayed"]], [true, false]);
    rig.run("undo");
    assert_eq!(rig.play("7")["game"]["replayed"], true);
    assert_eq!(rig.shelf("finished").last().unwrap()["star"], true);
}

#[test]
fn a_win_from_a_saved_copy_earns_no_star() {
    let mut rig = Rig::new();
    about_to_end(&mut rig, 1, "one");
    rig.load(&rig.save("Nearly"));
    let won = rig.play("4");
    assert_eq!((won.status(), &won["game"]["star"]), ("first-won", &json!(false)));
}
