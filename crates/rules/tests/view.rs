//! The view of a game, as a UI reads it.

use inarow_rules::{Game, GameView, Opening, RuleSet, Start, Variant};
use serde_json::{Value, json};

fn view(rules: RuleSet, opening: Opening, words: &str) -> Value {
    let start = Start { opening, ..Start::new(Variant::usual(rules)) };
    let mut game = Game::from_start(start).unwrap();
    for word in words.split_whitespace() {
        game.play(serde_json::from_value(word.into()).unwrap()).unwrap();
    }
    json!(GameView::from(&game))
}

#[test]
fn a_prompt_says_who_must_do_what() {
    let colors = ["take-first", "take-second"];
    for (words, step, seat, stones, choices) in [
        ("", "place-three", "one", 3, json!([])),
        ("h8 h9", "place-three", "one", 1, json!([])),
        ("h8 h9 i9", "choose-or-add", "two", 0, json!([colors[0], colors[1], "add-two"])),
        ("h8 h9 i9 add-two", "place-two", "two", 2, json!([])),
        ("h8 h9 i9 add-two a1 a2", "choose", "one", 0, json!(colors)),
    ] {
        let view = view(RuleSet::Standard, Opening::Swap2, words);
        let prompt = json!({
            "opening": "swap2", "step": step, "seat": seat, "stones": stones, "choices": choices,
            "task": if stones == 0 { "choose" } else { "place" },
            "zone": null, "fifths": null, "offers": [],
        });
        assert_eq!((&view["prompt"], &view["swap2"]), (&prompt, &json!(step)));
    }
    let settled = view(RuleSet::Standard, Opening::Swap2, "h8 h9 i9 take-first");
    assert_eq!((&settled["prompt"], &settled["first"]), (&json!(null), &json!("two")));
}

#[test]
fn every_cell_that_plays_nothing_has_its_reason() {
    let reason = |view: &Value, cell: &str| {
        let mut cells = view["refusals"]["cells"].as_array().unwrap().iter();
        cells.find(|refusal| refusal[0] == cell).map(|refusal| refusal[1]["code"].clone())
    };
    let four = view(RuleSet::Four, Opening::Free, "a1 a2 a3 a4 a5 a6 b1");
    assert_eq!((reason(&four, "a2"), reason(&four, "b1")), (Some(json!("column-full")), None));

    let renju = view(RuleSet::Renju, Opening::Free, "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1");
    assert_eq!(reason(&renju, "f8"), Some(json!("forbidden")));
    assert_eq!(reason(&renju, "a1"), Some(json!("occupied")));

    let choosing = view(RuleSet::Standard, Opening::Swap2, "h8 h9 i9");
    assert_eq!(choosing["refusals"]["everywhere"]["code"], "choice-expected");
}
