//! The Swap2 opening.

use serde_json::{Value, json};

use crate::support::{Rig, View, computer, five, person};

fn start(rig: &Rig, players: [Value; 2]) {
    rig.new_game(json!({ "variant": five("standard"), "opening": "swap2", "players": players }));
}

fn choose(rig: &Rig, choice: &str) -> View {
    rig.run_with("choose", json!({ "choice": choice }))
}

/// The step, the seat to act and the seat that holds Black.
fn stage(view: &View) -> Value {
    json!(["swap2", "toAct", "first"].map(|key| &view["game"][key]))
}

#[test]
fn the_second_player_takes_either_colour() {
    let rig = Rig::new();
    start(&rig, [person("Ann"), person("Bo")]);
    assert_eq!(stage(&rig.play("h8 h9")), json!(["place-three", "one", "one"]));
    assert_eq!(rig.refusal("choose", json!({ "choice": "add-two" }))["code"], "choice-unavailable");
    let view = rig.play("i9");
    assert_eq!(view["game"]["choices"], json!(["take-first", "take-second", "add-two"]));
    assert_eq!(rig.refusal("move", json!({ "cell": "a1" }))["code"], "choice-expected");

    assert_eq!(stage(&choose(&rig, "take-first")), json!([null, "one", "two"]));
    assert_eq!(rig.run("undo")["game"]["choices"], view["game"]["choices"]);
    assert_eq!(stage(&choose(&rig, "take-second")), json!([null, "two", "one"]));
}

#[test]
fn adding_two_hands_the_choice_back_and_it_saves_and_loads_at_every_step() {
    let mut rig = Rig::new();
    start(&rig, [person("Ann"), person("Bo")]);
    rig.play("h8 h9 i9");
    assert_eq!(stage(&choose(&rig, "add-two")), json!(["place-two", "two", "one"]));
    assert_eq!(stage(&rig.play("a1 b2")), json!(["choose", "one", "one"]));
    let mut before = choose(&rig, "take-second");
    assert_eq!(stage(&before), json!([null, "one", "two"]));

    for step in 0..7 {
        let saved = rig.save(&format!("Step {step}"));
        rig.relaunch();
        let loaded = rig.load(&saved);
        assert_eq!((stage(&loaded), loaded.moves()), (stage(&before), before.moves()));
        before = rig.run("undo");
    }
    assert_eq!(before.moves(), "");
}

#[test]
fn the_win_goes_to_the_seat_that_took_the_colour() {
    let rig = Rig::new();
    start(&rig, [person("Ann"), person("Bo")]);
    rig.play("a1 a3 b1");
    choose(&rig, "take-first");
    let view = rig.play("b3 c1 c3 d1 d3 e1");
    assert_eq!((view.status(), &view["game"]["score"]["wins"]), ("first-won", &json!([0, 1])));
    assert_eq!(stage(&rig.run("rematch")), json!(["place-three", "two", "two"]));
}

#[test]
fn the_computer_takes_either_part() {
    let rig = Rig::new();
    start(&rig, [computer(1), person("Ann")]);
    assert_eq!(stage(&rig.wait_for_turn()), json!(["choose-or-add", "two", "one"]));
    choose(&rig, "take-first");
    assert_eq!(rig.wait_for_turn().board()["turn"], "first");
    assert_eq!(rig.run("undo")["game"]["swap2"], "choose-or-add");

    start(&rig, [person("Ann"), computer(1)]);
    assert_eq!(rig.play("h8 h9 i9")["game"]["choices"], json!([]));
    assert_eq!(rig.wait_for_turn()["game"]["moves"][3]["seat"], "two");
    assert_eq!(rig.run("undo").moves(), "h8 h9");
}
