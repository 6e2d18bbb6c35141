//! Rated puzzles, hints, the run, and all of that progress in a backup.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use crate::support::Rig;

impl Rig {
    fn rated(&self, pick: Value) -> Value {
        self.overview();
        self.on_puzzle("coach_puzzle", json!({ "game": "four", "pick": pick }))
    }

    fn standing(&self) -> Value {
        self.overview()["standings"][0].clone()
    }

    fn puzzle(&self, command: &str) -> Value {
        self.on_puzzle(command, Value::Null)
    }

    /// Plays the player's moves of `line`, checks that the replies are its own, and gives the end.
    fn follow(&self, line: &Value) -> Value {
        let mut puzzle = Value::Null;
        for pair in line.as_array().unwrap().chunks(2) {
            puzzle = self.on_puzzle("coach_answer", json!({ "cell": pair[0] }));
            assert_eq!(puzzle["board"]["last"], pair[pair.len() - 1], "{line}");
        }
        assert_eq!(puzzle["state"]["phase"], "solved");
        puzzle
    }

    /// Plays the cell that wins for `color` at once, or else one that does not.
    fn play_at_once(&self, puzzle: &Value, color: &str, is_right: bool) -> Value {
        let wins = |cell: &&Value| wins_at(puzzle, cell.as_str().unwrap(), color) == is_right;
        let cell = puzzle["board"]["legal"].as_array().unwrap().iter().find(wins);
        self.on_puzzle("coach_answer", json!({ "cell": cell.unwrap() }))
    }

    fn solve_in_one(&self, is_right: bool) -> Value {
        let puzzle = self.rated(theme("win-in-one"));
        self.play_at_once(&puzzle, puzzle["color"].as_str().unwrap(), is_right)
    }

    fn back_up(&self) -> PathBuf {
        let file = self.outside("progress");
        self.host.answer_dialog(&file);
        self.run("back_up");
        self.take_news("backed-up");
        file
    }
}

fn theme(name: &str) -> Value {
    json!({ "kind": "theme", "theme": name })
}

fn wins_at(puzzle: &Value, cell: &str, color: &str) -> bool {
    let stones: Vec<_> = serde_json::from_value(puzzle["board"]["stones"].clone()).unwrap();
    let color = serde_json::from_value(json!(color)).unwrap();
    let position = inarow_rules::Position::from_stones(inarow_rules::Variant::FOUR, &stones, color);
    position.unwrap().board().wins_at(cell.parse().unwrap(), color)
}

#[test]
fn the_first_try_moves_the_rating_and_a_later_one_counts_as_solved() {
    let mut rig = Rig::new();
    assert_eq!(rig.standing()["rating"], 800);
    let solved = rig.solve_in_one(true);
    assert_eq!((&solved["idea"], &solved["firstTry"]), (&json!("win-in-one"), &json!("clean")));
    assert!(solved["rated"]["change"].as_i64() > Some(0));

    let failed = rig.solve_in_one(false);
    assert_ne!(failed["id"], solved["id"]);
    assert!(failed["miss"]["code"].is_string() && failed["rated"]["change"].as_i64() < Some(0));
    let again = rig.puzzle("coach_again");
    let later = rig.play_at_once(&again, again["color"].as_str().unwrap(), true);
    assert_eq!((&later["firstTry"], &later["rated"]), (&json!("missed"), &failed["rated"]));

    rig.relaunch();
    let standing = rig.standing();
    assert_eq!(standing["rating"], failed["rated"]["player"]);
    let counts = json!({ "theme": "win-in-one", "tried": 2, "solved": 2, "clean": 1 });
    assert_eq!(standing["themes"][0], counts);
    assert_eq!(standing["history"].as_array().unwrap().len(), 3);
}

#[test]
fn the_strongest_and_weakest_themes_are_named_and_puzzles_follow_the_rating() {
    let rig = Rig::new();
    for _ in 0..3 {
        assert!(rig.standing()["weakest"].is_null());
        rig.solve_in_one(true);
        let block = rig.rated(theme("block"));
        let other = if block["color"] == "first" { "second" } else { "first" };
        assert_eq!(rig.play_at_once(&block, other, false)["miss"]["code"], "unblocked");
    }
    let standing = rig.standing();
    assert_eq!([&standing["strongest"], &standing["weakest"]], ["win-in-one", "block"]);
    let near = &rig.rated(json!({ "kind": "near" }))["rated"];
    assert!(near["rating"].as_i64().unwrap().abs_diff(near["player"].as_i64().unwrap()) < 300);
    let pick = json!({ "game": "four", "pick": theme("forbidden-trap") });
    assert_eq!(rig.refusal("coach_puzzle", pick)["code"], "no-puzzle");
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    let rig = Rig::new();
    assert!(rig.rated(theme("fork"))["hint"]["idea"].is_null());
    let first = rig.puzzle("coach_puzzle_hint");
    assert_eq!((&first["hint"]["idea"], &first["hint"]["cell"]), (&json!("fork"), &Value::Null));
    assert!(first["firstTry"].is_null());
    let second = rig.puzzle("coach_puzzle_hint");
    assert_eq!(second["firstTry"], "missed");
    assert_eq!(rig.answer(second["hint"]["cell"].as_str().unwrap())["moves"], 1);

    let puzzle = rig.rated(theme("win-in-one"));
    assert!(rig.puzzle("coach_puzzle_hint")["hint"]["stones"].as_array().unwrap().len() >= 3);
    let solved = rig.play_at_once(&puzzle, puzzle["color"].as_str().unwrap(), true);
    assert_eq!(solved["firstTry"], "hinted");
}

#[test]
fn the_daily_puzzle_is_the_same_on_every_device_and_days_in_a_row_are_counted() {
    let (rig, other) = (Rig::new(), Rig::new());
    let mut ids = Vec::new();
    for day in [20_800, 20_802, 20_803] {
        let pick = json!({ "kind": "daily", "day": day });
        ids.push(rig.rated(pick.clone())["id"].clone());
        assert_eq!(Some(&other.rated(pick)["id"]), ids.last());
        let line = rig.puzzle("coach_solution")["state"]["line"].clone();
        let is_one_move = rig.puzzle("coach_again")["goal"]["kind"] == "keep-win";
        match is_one_move {
            true => assert_eq!(rig.answer(line[0].as_str().unwrap())["phase"], "solved"),
            false => drop(rig.follow(&line)),
        }
    }
    assert_ne!(ids[1], ids[2]);
    let standing = rig.standing();
    assert_eq!((&standing["days"][0], &standing["streak"]), (&json!(20_803), &json!(2)));
}

#[test]
fn the_longest_wins_of_the_unrated_sets_are_shown_whole_defended_as_shown_and_counted() {
    let rig = Rig::new();
    for (game, pile, index, plies) in [(0, "four", 149, 11), (1, "five", 119, 9)] {
        rig.overview();
        rig.on_puzzle("coach_practise", json!({ "pile": pile, "index": index }));
        let line = rig.puzzle("coach_solution")["state"]["line"].clone();
        assert_eq!(line.as_array().unwrap().len(), plies);
        rig.run("coach_again");
        assert!(rig.follow(&line)["idea"].is_string());
        assert_eq!(rig.overview()["overview"]["games"][game]["puzzles"][index][1], true);
    }
}

#[test]
fn a_mistake_that_was_just_tried_waits_for_the_next_round_and_can_be_removed() {
    let mut rig = Rig::new();
    rig.review(&rig.add_contest(1, 2, false));
    rig.overview();
    rig.on_puzzle("coach_practise", json!({ "pile": "mistakes" }));
    let failed = rig.on_puzzle("coach_answer", json!({ "cell": "a1" }));
    assert_eq!((&failed["miss"]["code"], &failed["miss"]["moves"]), (&json!("loses"), &json!(2)));
    rig.run("coach_again");
    rig.run("coach_puzzle_hint");
    rig.run("coach_puzzle_hint");
    let hinted =
        rig.wait_for("the hint", |view| view["coach"]["puzzle"]["hint"]["cell"].is_string());
    let cell = hinted["coach"]["puzzle"]["hint"]["cell"].as_str().unwrap();
    assert_eq!(rig.answer(cell)["phase"], "solved");
    assert_eq!(rig.refusal("coach_next_puzzle", Value::Null)["code"], "no-puzzle");

    assert_eq!(rig.overview()["overview"]["due"], 1);
    rig.on_puzzle("coach_practise", json!({ "pile": "mistakes" }));
    rig.run("coach_remove_mistake");
    assert_eq!(rig.refusal("coach_remove_mistake", Value::Null)["code"], "no-puzzle");
    rig.relaunch();
    assert_eq!(rig.overview()["overview"]["ownPuzzles"], 0);
}

#[test]
fn a_restore_joins_the_progress_and_settings_of_two_devices() {
    let (old, mut new) = (Rig::new(), Rig::new());
    old.review(&old.add_contest(1, 2, false));
    old.solve_in_one(true);
    old.run_with("configure", json!({ "change": { "sound": false, "textSize": 120 } }));
    new.rated(theme("fork"));
    new.run("coach_solution");
    new.run_with("configure", json!({ "change": { "textSize": 150 } }));
    let file = old.back_up();

    new.relaunch();
    let restore = |rig: &mut Rig| {
        rig.open_file(&file);
        let news = rig.take_news("restored");
        assert_eq!((&news["progress"], &news["unread"]), (&json!(true), &json!(0)));
        (rig.relaunch()["settings"].clone(), rig.overview())
    };
    let (settings, coach) = restore(&mut new);
    assert_eq!((&settings["sound"], &settings["textSize"]), (&json!(false), &json!(150)));
    assert_eq!([&coach["standings"][0]["tried"], &coach["standings"][0]["solved"]], [2, 1]);
    assert_eq!([&coach["overview"]["due"], &coach["overview"]["reviewed"]], [1, 1]);
    assert_eq!(restore(&mut new), (settings, coach));
}

#[test]
fn a_section_that_is_damaged_or_unknown_is_reported_and_the_rest_is_restored() {
    let (old, new) = (Rig::new(), Rig::new());
    old.solve_in_one(true);
    let file = old.back_up();
    let bad = r#"{"section":"puzzles","count":0,"pa
{"section":"puzzles","count":0,"part":{"version":9}}
{"section":"later","count":0,"part":{"version":1}}
{"section""#;
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, text.replacen(r#"{"section""#, bad, 1)).unwrap();
    new.open_file(&file);
    let news = new.take_news("restored");
    assert_eq!([&news["unread"], &news["damaged"]], [3, 0]);
    assert!(new.view().notice("not-opened").is_none());
    assert_eq!(new.standing(), old.standing());
}
