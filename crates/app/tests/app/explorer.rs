//! The explorer, and the collections that it searches.

use inarow_rules::{Action, Cell, Game, Position, RuleSet, Variant};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::support::{Rig, five, four, rif, words};

fn tallies(found: &Value) -> Vec<(&str, u64)> {
    let moves = found["moves"].as_array().unwrap().iter();
    moves
        .map(|it| (it["action"].as_str().unwrap(), it["results"]["games"].as_u64().unwrap()))
        .collect()
}

fn collections(rig: &Rig) -> Vec<Value> {
    let view = rig.run_with("study_focus", json!({ "focus": "board" }));
    view["study"]["collections"].as_array().unwrap().clone()
}

fn collect(rig: &Rig, text: String) -> Value {
    rig.open_as("Cup.rif", text);
    rig.take_news("collected")
}

/// A game of six moves on the nine points at the centre, so that many games meet.
fn crowded_game(random: &mut StdRng) -> Vec<Position> {
    let centre: Vec<_> = (0..9).map(|at| Cell::new(6 + at % 3, 6 + at / 3)).collect();
    let mut game = Game::new(Variant::usual(RuleSet::Renju));
    let mut positions = vec![game.position().clone()];
    for &cell in centre.choose_multiple(random, 6) {
        game.play(Action::Place(cell)).unwrap();
        positions.push(game.position().clone());
    }
    positions
}

fn moves_of(positions: &[Position]) -> String {
    let added = positions
        .windows(2)
        .flat_map(|pair| pair[1].board().stones().find(|&(cell, _)| pair[0].board().is_free(cell)));
    added.map(|(cell, _)| cell.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn it_counts_what_the_positions_keys_count_under_every_symmetry_and_order() {
    let (rig, mut random) = (Rig::new(), StdRng::seed_from_u64(15));
    let games: Vec<_> = (0..400).map(|_| crowded_game(&mut random)).collect();
    collect(&rig, rif(games.iter().map(|game| (moves_of(game), 1.0))));
    rig.new_study(five("renju"), "");
    for (number, game) in games.iter().enumerate().take(30) {
        let (depth, position) = (number % 6, &game[number % 6]);
        rig.line(&moves_of(&game[..=depth]));
        let through: Vec<_> = games.iter().filter(|it| it[depth].key() == position.key()).collect();
        let found = rig.explore("");
        assert_eq!(found["results"]["games"], through.len());
        for (cell, count) in tallies(&found) {
            let key = position.after(cell.parse().unwrap()).unwrap().key();
            let expected = through.iter().filter(|it| it[depth + 1].key() == key).count();
            assert_eq!(count, expected as u64, "{cell} after {}", moves_of(&game[..=depth]));
        }
    }
}

#[test]
fn a_collection_is_apart_from_the_players_games_and_its_games_open_as_studies() {
    let mut rig = Rig::new();
    let games = [("h8 h9 j10", 1.0), ("h8 g8 f10", 0.0), ("h8 i9 a1", 0.5), ("h8 h8", 1.0)];
    let news = collect(&rig, rif(games));
    assert_eq!(
        (&news["games"], &news["skipped"], &news["whole"]),
        (&json!(3), &json!(1), &json!(true))
    );
    rig.relaunch();
    assert!(rig.shelf("all").is_empty() && rig.files_in("games").is_empty());
    rig.new_study(five("renju"), "");
    rig.line("h8");
    let found = rig.explore("");
    assert_eq!(found["results"], json!({ "games": 3, "first": 1, "draws": 1, "second": 1 }));
    assert_eq!(tallies(&found), [("h9", 2), ("i9", 1)]);

    rig.line("h8 h7");
    let found = rig.explore("CY");
    let [game] = &found["games"].as_array().unwrap()[..] else { panic!("{found}") };
    assert_eq!((words(&game["rest"]), &game["status"]), ("j6".into(), &json!("second-won")));
    let study = rig.study("game", json!({ "source": game["source"], "stones": 2 }));
    assert_eq!((words(&study["moves"]), words(&study["next"])), ("h8 g8".into(), "f10".into()));

    let id = collections(&rig)[0]["id"].clone();
    for (name, games) in [("delete", 0), ("undelete", 2), ("delete", 0)] {
        rig.study(name, json!({ "id": id }));
        assert_eq!(rig.explore("")["results"]["games"], games, "{name}");
    }
    rig.relaunch();
    assert!(collections(&rig).is_empty());
    rig.wait_until_saved();
    assert!(rig.files_in("chunks").is_empty() && rig.files_in("collections").is_empty());
}

#[test]
fn a_database_that_is_opened_again_is_known() {
    let mut rig = Rig::new();
    let text = rif([("h8", 1.0), ("h8", 0.0)]);
    collect(&rig, text.clone());
    rig.relaunch();
    assert_eq!(collect(&rig, text)["games"], 2);
    assert_eq!(collections(&rig).len(), 1);
    collect(&rig, rif([("h8", 1.0), ("h8", 0.5)]));
    assert_eq!(collections(&rig).len(), 2);
}

#[test]
fn an_import_that_is_stopped_or_meets_a_full_disk_keeps_the_games_so_far() {
    let mut rig = Rig::new();
    let text = rif((0..4100).map(|_| ("h8", 0.5)));
    let held = rig.host.hold_writes();
    rig.open_as("Cup.rif", &text);
    rig.wait_for("progress", |view| view["study"]["collecting"]["percent"].as_u64() > Some(0));
    rig.run("study_stop_import");
    drop(held);
    let news = rig.take_news("collected");
    assert_eq!((&news["games"], &news["whole"]), (&json!(4000), &json!(false)));

    rig.wait_until_saved();
    rig.host.set_disk_full(true);
    rig.open_as("Full.rif", rif([("h8", 1.0), ("h8", 0.0)]));
    assert_eq!(rig.take_news("not-opened")["cause"]["code"], "disk-full");
    rig.wait_until_saved();
    rig.host.set_disk_full(false);
    rig.relaunch();
    assert_eq!(collections(&rig).iter().map(|it| &it["games"]).collect::<Vec<_>>(), [4000]);
}

#[test]
fn it_follows_the_librarys_games_and_gives_exact_values_on_the_usual_board() {
    let rig = Rig::new();
    let won = rig.four_with("1122334").id();
    rig.four_with("7761");
    rig.new_study(four(), "");
    rig.line("11");
    let found = rig.explore("");
    assert_eq!(found["results"], json!({ "games": 2, "first": 1, "draws": 0, "second": 0 }));
    assert_eq!(tallies(&found), [("b1", 2)]);
    let view = rig.wait_for("exact values", |view| view.study()["exact"][6].is_object());
    assert!(
        view.study()["engine"].is_null() && !view.study()["exact"].to_string().contains("estimate")
    );
    rig.run_with("delete", json!({ "id": won }));
    assert_eq!(tallies(&rig.explore("")), [("b1", 1)]);
}

#[test]
fn it_finds_setups_and_what_the_studies_say_however_they_reach_the_position() {
    let rig = Rig::new();
    rig.paste("(;GM[4]SZ[15]RU[Renju]AB[hh][jf]AW[hg]PL[W];W[aa])");
    let other = rig.new_study(five("renju"), "Other");
    rig.line("f6 h7 h8");
    rig.comment("Known");
    rig.line("f6 h7 h8 g7");
    let id = rig.new_study(five("renju"), "This");
    rig.line("j10 h9 h8 c3");
    rig.line("h8 h9 j10");
    assert_eq!(tallies(&rig.explore("")), [("a15", 1)]);
    let said = |it: &Value| (it["id"].clone(), words(&it["next"]), it["comment"].clone());
    let mentions: Vec<_> =
        rig.view().study()["mentions"].as_array().unwrap().iter().map(said).collect();
    assert_eq!(mentions, [(id, "c3".into(), json!("")), (other, "i9".into(), json!("Known"))]);
}
