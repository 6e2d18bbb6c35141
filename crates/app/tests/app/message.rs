//! Games by message between two apps, and shared positions.

use serde_json::{Value, json};

use crate::support::{Rig, View, five, four};

pub(crate) fn invite(rig: &Rig, variant: Value, opening: &str, starter: &str) -> View {
    let args =
        json!({ "variant": variant, "opening": opening, "starter": starter, "names": ["Ann", ""] });
    rig.run_with("message_invite", args)
}

pub(crate) fn stage(view: &View) -> &str {
    view["message"]["game"]["stage"].as_str().expect("a game by message is on the board")
}

/// Marks the player's link as sent, and gives it.
#[track_caller]
pub(crate) fn send(rig: &Rig) -> String {
    let view = rig.run("message_sent");
    view["message"]["game"]["link"].as_str().expect("there is a link to send").to_owned()
}

#[track_caller]
pub(crate) fn open(rig: &Rig, text: &str) -> View {
    rig.run_with("open_link", json!({ "text": text }))
}

pub(crate) fn refused(rig: &Rig, name: &str, args: Value) -> String {
    rig.refusal(name, args)["code"].as_str().unwrap().to_owned()
}

/// Ann invites Bo, and they play `columns` by links. Gives the two, and every link in order.
pub(crate) fn after(columns: &str) -> (Rig, Rig, Vec<String>) {
    let rigs = [Rig::new(), Rig::new()];
    rigs[1].run_with("configure", json!({ "change": { "names": ["Bo", ""] } }));
    invite(&rigs[0], four(), "free", "one");
    let mut links = Vec::new();
    for (index, column) in columns.chars().enumerate() {
        rigs[index % 2].play(&column.to_string());
        links.push(send(&rigs[index % 2]));
        assert_eq!(open(&rigs[1 - index % 2], &links[index]).news("link-opened"), None);
    }
    let [ann, bo] = rigs;
    (ann, bo, links)
}

fn overview(rig: &Rig) -> View {
    rig.run_with("coach_focus", json!({ "focus": "overview" }));
    rig.wait_for("the overview", |view| !view["coach"]["overview"].is_null())
}

/// Games of four in a row won and lost against people elsewhere.
pub(crate) fn record(rig: &Rig) -> Value {
    let view = overview(rig);
    let results = &view["coach"]["overview"]["games"][0]["results"][0];
    assert!(results["level"].is_null());
    json!([results["won"], results["lost"]])
}

#[test]
fn two_apps_finish_a_game_and_it_counts_for_both() {
    let (mut ann, bo, _) = after("121212");
    let won = ann.play("1");
    assert_eq!((won.status(), stage(&won)), ("first-won", "send"));
    assert_eq!(refused(&ann, "rematch", json!({})), "send-first");
    assert_eq!(refused(&ann, "undo", json!({})), "game-over");
    // The last link can still be sent after another game and a relaunch.
    ann.four_with("44");
    ann.relaunch();
    assert_eq!(overview(&ann)["message"]["waiting"][0]["id"], won.id());
    ann.load(&won.id());
    let lost = open(&bo, &send(&ann));
    assert_eq!((lost.moves(), stage(&lost)), (won.moves(), "over"));
    assert!(lost["message"]["game"]["link"].is_null());
    let players = json!([{ "name": "Ann", "kind": "remote" }, { "name": "Bo", "kind": "person" }]);
    assert_eq!(lost["game"]["players"], players);
    assert_eq!((record(&ann), record(&bo)), (json!([1, 0]), json!([0, 1])));
    assert_eq!(ann.view()["message"]["waiting"], json!([]));
    bo.run_with("coach_review", json!({ "id": lost.id() }));
}

#[test]
fn the_friend_may_start_and_is_named_later() {
    let (ann, bo) = (Rig::new(), Rig::new());
    assert_eq!(stage(&invite(&ann, four(), "free", "two")), "send");
    let invitation = send(&ann);
    assert_eq!(refused(&ann, "message_resign", json!({})), "not-answered");
    // Neither loses the game for having no move yet.
    assert_eq!(stage(&open(&bo, &invitation)), "move");
    for rig in [&ann, &bo] {
        rig.four_with("4");
        assert_eq!(rig.lengths("all"), [0, 1]);
    }
    open(&bo, &invitation);
    bo.play("3");
    assert_eq!(
        bo.run_with("message_name", json!({ "name": " Bo " }))["settings"]["names"][0],
        "Bo"
    );
    let view = open(&ann, &send(&bo));
    assert_eq!((view.moves().as_str(), stage(&view)), ("c1", "move"));
    assert_eq!(view["game"]["players"][1]["name"], "Bo");
    // The game that was on the board has made way, and can be brought back.
    let shelved = ann.take_news("shelved");
    assert_eq!(ann.load(shelved["game"].as_str().unwrap()).moves(), "d1");
}

#[test]
fn a_slip_can_be_taken_back_only_until_it_is_sent() {
    let (ann, bo, _) = after("44");
    assert_eq!(refused(&ann, "undo", json!({})), "already-sent");
    assert_eq!(ann.play("1").why_not("undo"), None);
    assert_eq!(refused(&ann, "move", json!({ "cell": "a1" })), "send-first");
    let undone = ann.run("undo");
    assert_eq!((undone.moves().as_str(), stage(&undone)), ("d1 d2", "move"));
    ann.play("5");
    assert_eq!(open(&bo, &send(&ann)).moves(), "d1 d2 e1");
    assert_eq!(ann.view().why_not("undo"), Some("already-sent"));
    assert_eq!(refused(&ann, "undo", json!({})), "already-sent");
    assert_eq!(refused(&ann, "move", json!({ "cell": "a1" })), "friends-turn");
    assert_eq!(ann.view().board()["legal"], json!([]));
}

#[test]
fn no_engine_advises_while_the_game_is_on() {
    let (ann, _, _) = after("121212");
    let id = ann.view().id();
    ann.run_with("configure", json!({ "change": { "threats": true } }));
    ann.four_with("4");
    ann.run_with("analyse", json!({ "on": true }));
    let view = ann.load(&id);
    assert!(view["advice"]["analysis"].is_null());
    assert_eq!(view["game"]["threats"], json!([]));
    assert_eq!(view.why_not("hint"), Some("message-game-on"));
    for (name, args) in [
        ("hint", json!({})),
        ("analyse", json!({ "on": true })),
        ("coach_review", json!({ "id": id })),
    ] {
        assert_eq!(refused(&ann, name, args), "message-game-on");
    }
    for name in ["restart", "save"] {
        assert_eq!(refused(&ann, name, json!({})), "not-in-message-game");
    }
}

#[test]
fn a_turn_of_swap2_travels_whole() {
    let (ann, bo) = (Rig::new(), Rig::new());
    invite(&ann, five("standard"), "swap2", "one");
    assert!(ann.play("h8 h9")["message"]["game"]["link"].is_null());
    ann.play("i9");
    open(&bo, &send(&ann));
    assert_eq!(stage(&bo.run_with("choose", json!({ "choice": "add-two" }))), "move");
    bo.play("a1 a3");
    open(&ann, &send(&bo));
    ann.run_with("choose", json!({ "choice": "take-second" }));
    ann.play("k10");
    let view = open(&bo, &send(&ann));
    assert_eq!(view.moves(), "h8 h9 i9 add-two a1 a3 take-second k10");
    assert_eq!((&view["game"]["first"], stage(&view)), (&json!("two"), "move"));
}

#[test]
fn a_resignation_stands_even_if_it_crosses_a_move() {
    let (mut ann, mut bo, _) = after("445");
    bo.play("5");
    let late = send(&bo);
    assert_eq!(stage(&ann.run("message_resign")), "send");
    assert_eq!(open(&ann, &late).news("link-opened").unwrap()["finding"], "ended");
    open(&bo, &send(&ann));
    for view in [ann.relaunch(), bo.relaunch()] {
        assert_eq!(view["game"]["outcome"], json!({ "winner": "second", "ending": "resignation" }));
        assert_eq!(stage(&view), "over");
    }
}

#[test]
fn a_rematch_is_one_game_even_if_both_ask_for_it() {
    let (ann, bo, _) = after("1212121");
    assert_eq!((stage(&ann.run("rematch")), stage(&bo.run("rematch"))), ("send", "move"));
    open(&bo, &send(&ann));
    bo.play("4");
    let view = open(&ann, &send(&bo));
    assert_eq!((view.moves().as_str(), stage(&view)), ("d1", "move"));
    assert_eq!((ann.lengths("all"), bo.lengths("all")), (vec![1, 7], vec![1, 7]));

    // The next one reaches Bo unasked, and carries the score on.
    ann.run("message_resign");
    open(&bo, &send(&ann));
    ann.run("rematch");
    ann.play("3");
    let view = open(&bo, &send(&ann));
    assert_eq!(view.news("link-opened"), None);
    assert_eq!(view["game"]["score"], json!({ "wins": [1, 1], "draws": 0 }));
}

#[test]
fn the_library_says_whose_turn_it_is_and_home_lists_those_that_wait() {
    let (ann, bo, _) = after("44");
    let first = ann.view().id();
    invite(&ann, five("renju"), "free", "one");
    let second = ann.play("h8").id();
    let waiting = |rig| -> Vec<Value> {
        let view = overview(rig);
        view["message"]["waiting"].as_array().unwrap().iter().map(|it| it["id"].clone()).collect()
    };
    assert_eq!(waiting(&ann), [second.as_str(), first.as_str()]);
    let stages = |rig: &Rig| -> Vec<Value> {
        rig.shelf("unfinished").iter().map(|game| game["message"].clone()).collect()
    };
    assert_eq!(stages(&ann), ["send", "move"]);
    open(&bo, &send(&ann));
    assert_eq!(stages(&bo), ["move", "wait"]);
    assert_eq!(waiting(&ann), [first.as_str()]);
    ann.run_with("delete", json!({ "id": first }));
    assert!(waiting(&ann).is_empty());
}

#[test]
fn a_web_address_makes_links_of_codes_and_they_open_wherever_they_are_pasted() {
    let (ann, bo, links) = after("44");
    assert!(links[0].starts_with("inarow1") && links[0].len() < 50, "{}", links[0]);
    for bad in ["example.org", "https://", "https://example.org/#/", "https://a b"] {
        assert_eq!(
            refused(&ann, "configure", json!({ "change": { "webAddress": bad } })),
            "bad-command"
        );
    }
    // Nothing listens on port 1, should the link ever be taken for a server.
    ann.run_with("configure", json!({ "change": { "webAddress": "http://127.0.0.1:1/app/" } }));
    ann.play("5");
    let link = send(&ann);
    assert!(link.starts_with("http://127.0.0.1:1/app/#/inarow1"));
    let before = bo.view();
    let view = bo.run_with("online_connect", json!({ "name": "Bo", "address": link }));
    assert_eq!((view.moves().as_str(), &view["online"]), ("d1 d2 e1", &before["online"]));
    assert_eq!(view["opened"], before["opened"].as_u64().unwrap() + 1);
    bo.play("5");
    assert_eq!(
        ann.paste(&format!("Bo, 12:01\nYour move! ({}).", send(&bo))).moves(),
        "d1 d2 e1 e2"
    );
    let file = format!("(;GM[4]SZ[15]GC[{link}];B[hh])");
    assert_eq!(ann.paste(&file).moves(), "h8");
}

#[test]
fn a_position_is_shared_from_a_game_a_review_or_a_study() {
    let (ann, bo) = (Rig::new(), Rig::new());
    ann.new_game(json!({ "variant": five("renju") }));
    let id = ann.play("h8 i9 j10").id();
    let shared = |view: View| view["message"]["shared"].as_str().unwrap().to_owned();
    let link = shared(ann.run_with("message_share_game", json!({ "id": id, "to": 2 })));
    open(&bo, &link);
    let view = open(&bo, &link);
    assert_eq!((view.moves().as_str(), &view.board()["variant"]), ("h8 i9", &five("renju")));
    assert!(view["message"]["game"].is_null());
    assert_eq!(bo.lengths("all"), [2]);
    ann.run_with("coach_review", json!({ "id": id }));
    ann.run_with("coach_go", json!({ "to": 1 }));
    ann.run_with("coach_try", json!({ "cell": "a1" }));
    assert_eq!(open(&bo, &shared(ann.run("message_share_review"))).moves(), "h8 a1");
    ann.run("study_review");
    ann.run_with("study_play", json!({ "line": ["b2"] }));
    assert_eq!(open(&bo, &shared(ann.run("message_share_study"))).moves(), "h8 a1 b2");
}

#[test]
fn plain_moves_after_an_address_open_too() {
    let rig = Rig::new();
    assert_eq!(open(&rig, "#/4453").moves(), "d1 d2 e1 c1");
    assert_eq!(open(&rig, "Look: https://example.org/app/#/h8i9!").moves(), "h8 i9");
    for text in ["", "hello", "https://example.org/app/#/"] {
        assert_eq!(refused(&rig, "open_link", json!({ "text": text })), "no-link");
    }
    let long = "#/4".repeat(30_000);
    assert_eq!(refused(&rig, "open_link", json!({ "text": long })), "file-too-large");
}
