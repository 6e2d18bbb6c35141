//! Searching the Library by terms, which the UI makes of the player's words.

use serde_json::{Value, json};

use crate::support::{Rig, five, person};

fn query(terms: &Value) -> Value {
    json!({ "query": { "shelf": "all", "search": "ignored", "page": 0, "terms": terms } })
}

/// The number of moves in each game that matches, newest first.
pub(crate) fn found(rig: &Rig, terms: &Value) -> Vec<u64> {
    rig.run_with("browse", query(terms));
    let view = rig.wait_for("the Library", |view| !view["library"].is_null());
    rig.run_with("browse", json!({ "query": null }));
    let games = view["library"]["games"].as_array().unwrap().iter();
    games.map(|game| game["summary"]["moves"].as_u64().unwrap()).collect()
}

#[test]
fn a_game_must_match_every_term_by_its_words_or_a_fact() {
    let rig = Rig::new();
    rig.four_with("1122334");
    rig.new_game(json!({ "variant": five("renju"), "players": [person(""), person("Émile")] }));
    rig.play("h8 h9 h10");
    rig.against_computer(five("freestyle"), 2);
    rig.play("h8");
    rig.wait_for_turn();

    let fact = |fact: Value| json!({ "facts": [fact] });
    let unnamed = |color| fact(json!({ "kind": "unnamed", "family": "five", "color": color }));
    let unfinished = fact(json!({ "kind": "unfinished" }));
    for (terms, moves) in [
        (json!([]), &[2, 3, 7][..]),
        (json!([{}]), &[]),
        (json!([{ "words": ["BO", "an"] }]), &[7]),
        (json!([{ "words": ["ann"] }, unfinished]), &[2]),
        (json!([{ "words": ["ÉMILE"], "facts": [{ "kind": "decided" }] }]), &[3, 7]),
        (json!([fact(json!({ "kind": "computer", "level": 2 }))]), &[2]),
        (json!([fact(json!({ "kind": "computer", "level": 1 }))]), &[]),
        (json!([fact(json!({ "kind": "rules", "rules": "renju" }))]), &[3]),
        (json!([fact(json!({ "kind": "size", "width": 7, "height": 6 }))]), &[7]),
        (json!([fact(json!({ "kind": "moves", "count": 3 }))]), &[3]),
        (json!([unnamed("first")]), &[3]),
        (json!([unnamed("second")]), &[]),
    ] {
        assert_eq!(found(&rig, &terms), moves, "{terms}");
    }
}

#[test]
fn a_period_holds_its_start_but_not_its_end_and_periods_may_overlap() {
    let rig = Rig::new();
    rig.four_with("4");
    let page = rig.browse("all", "", 0);
    let time = page["games"][0]["summary"]["updated"].as_u64().unwrap();
    assert!(page["since"].as_u64().unwrap() <= time);
    for (periods, matches) in [
        (json!([[time, time + 1]]), 1),
        (json!([[0, time], [time + 1, time + 9]]), 0),
        (json!([[9, 10], [5, 6], [0, time + 1], [time + 5, 0]]), 1),
    ] {
        assert_eq!(found(&rig, &json!([{ "periods": periods }])).len(), matches, "{periods}");
    }
}

#[test]
fn the_page_follows_games_into_and_out_of_the_terms() {
    let rig = Rig::new();
    rig.four_with("4");
    rig.run_with("browse", query(&json!([{ "facts": [{ "kind": "moves", "count": 2 }] }])));
    rig.wait_for("the Library", |view| !view["library"].is_null());
    let matches = [(); 2].map(|()| rig.play("4")["library"]["matches"].clone());
    assert_eq!(matches, [1, 0]);
}

#[test]
fn a_query_beyond_a_limit_is_refused() {
    let rig = Rig::new();
    let facts: Vec<_> = (0..2001).map(|count| json!({ "kind": "moves", "count": count })).collect();
    for terms in [
        json!(vec![json!({}); 81]),
        json!([{ "words": vec!["a"; 81] }]),
        json!([{ "facts": facts }]),
        json!([{ "periods": vec![[0, 1]; 100_001] }]),
    ] {
        assert_eq!(rig.refusal("browse", query(&terms))["code"], "bad-command");
    }
}
