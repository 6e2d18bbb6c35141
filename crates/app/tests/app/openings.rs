//! The tournament openings at the board, in the Library and by message.

use serde_json::{Value, json};

use crate::{
    message::{invite, open, send, stage},
    search::found,
    support::{Rig, View, computer, five, person},
};

/// Takes each step: a cell is pointed at, and any other word is a choice.
fn act(rig: &Rig, words: &str) -> View {
    let take = |word: &str| match word.contains('-') {
        true => rig.run_with("choose", json!({ "choice": word })),
        false => rig.play(word),
    };
    words.split(' ').fold(View::default(), |_, word| take(word))
}

fn start(rig: &Rig, opening: &str) -> View {
    rig.new_game(json!({ "variant": five("renju"), "opening": opening }))
}

fn step(view: &View) -> Value {
    json!(["prompt", "toAct", "first", "moves"].map(|key| &view["game"][key]))
}

#[test]
fn pointing_at_a_cell_offers_it_and_a_twin_is_refused() {
    let rig = Rig::new();
    let zone = json!({ "from": "h8", "to": "h8", "side": 1, "outside": false });
    assert_eq!(start(&rig, "rif")["game"]["prompt"]["zone"], zone);
    let view = act(&rig, "h8 h9 h7 take-second h6 g8");
    assert_eq!((view.actions()[5], &view["game"]["openingName"]), ("offer-g8", &json!("D8")));
    let twin = json!({ "code": "equivalent-offer", "cell": "i7", "twin": "g8" });
    assert_eq!(rig.refusal("move", json!({ "cell": "i7" })), twin);
    assert_eq!(rig.play("i9").board()["legal"], json!(["g8", "i9"]));
    assert_eq!(rig.play("i9").board()["stones"].as_array().unwrap().len(), 5);
    let looked = rig.run_with("look", json!({ "to": 7 }));
    assert_eq!(looked["game"]["look"]["prompt"]["offers"], json!(["g8", "i9"]));
}

#[test]
fn every_step_survives_a_relaunch_and_undoes() {
    let mut rig = Rig::new();
    let mut steps = vec![step(&start(&rig, "soosyrv-8"))];
    for word in "h8 h9 h6 take-first h10 fifths-2 take-second g7 g8 g8 i8".split(' ') {
        steps.push(step(&act(&rig, word)));
    }
    for expected in steps.iter().rev().skip(1) {
        rig.run("undo");
        assert_eq!(&step(&rig.relaunch()), expected);
    }
    for expected in &steps[1..] {
        assert_eq!(&step(&rig.run("redo")), expected);
    }
}

#[test]
fn the_library_finds_a_game_by_its_opening() {
    let rig = Rig::new();
    start(&rig, "rif");
    act(&rig, "h8 g8 g7");
    start(&rig, "free");
    act(&rig, "h8 g7 i7 a1");
    for (fact, moves) in [
        (json!({ "kind": "opening-name", "name": "I7" }), &[4][..]),
        (json!({ "kind": "opening-name", "name": "D1" }), &[]),
        (json!({ "kind": "opening", "opening": "rif" }), &[3]),
    ] {
        assert_eq!(found(&rig, &json!([{ "facts": [fact] }])), moves);
    }
}

#[test]
fn the_computer_takes_either_seat_of_every_opening() {
    let rig = Rig::new();
    let renju = ["rif", "yamaguchi", "soosyrv-8", "taraguchi-10"].map(|it| ("renju", it));
    let caro = ["pro", "long-pro", "swap1"].map(|it| ("caro", it));
    for ((rules, opening), starter) in
        renju.into_iter().chain(caro).flat_map(|it| [(it, "one"), (it, "two")])
    {
        let players = [person("Ann"), computer(1)];
        rig.new_game(json!({ "variant": five(rules), "opening": opening, "players": players, "starter": starter }));
        loop {
            let view = rig.wait_for_turn();
            if view["game"]["prompt"].is_null() {
                break;
            }
            let next = [&view["game"]["choices"][0], &view.board()["legal"][0]];
            act(&rig, next.into_iter().find_map(Value::as_str).unwrap());
        }
    }
}

#[test]
fn an_opening_and_two_passes_travel_by_message() {
    let rigs = [Rig::new(), Rig::new()];
    invite(&rigs[0], five("renju"), "yamaguchi", "one");
    let hand_over = |from: usize| {
        let theirs = open(&rigs[1 - from], &send(&rigs[from]));
        assert_eq!(step(&theirs), step(&rigs[from].view()));
        theirs
    };
    let turns = ["h8 i9 j10 fifths-3", "take-first", "g7", "g8 g9 f8", "g9 i8"];
    for (index, turn) in turns.into_iter().enumerate() {
        assert_eq!(stage(&act(&rigs[index % 2], turn)), "send");
        hand_over(index % 2);
    }
    rigs[1].run("pass");
    hand_over(1);
    assert_eq!(stage(&rigs[0].run("pass")), "send");
    let end = hand_over(0);
    assert_eq!((stage(&end), &end["game"]["outcome"]["ending"]), ("over", &json!("passes")));
}

#[test]
fn the_offered_fifth_moves_become_a_studys_variations() {
    let rig = Rig::new();
    start(&rig, "rif");
    let view = act(&rig, "h8 h9 h7 take-second h6 g8 i9 i9");
    rig.study("focus", json!({ "focus": "board" }));
    let study = rig.study("game", json!({ "source": { "game": view["game"]["id"] }, "stones": 4 }));
    assert_eq!(study["next"], json!(["i9", "g8"]));
}
