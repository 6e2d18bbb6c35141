//! What a player does most, in a line each.

use serde_json::{Value, json};

use super::{Rig, View};

pub(crate) fn four() -> Value {
    json!({ "rules": "four", "width": 7, "height": 6 })
}

pub(crate) fn five(rules: &str) -> Value {
    json!({ "rules": rules, "width": 15, "height": 15 })
}

pub(crate) fn person(name: &str) -> Value {
    json!({ "name": name, "kind": "person" })
}

pub(crate) fn computer(level: u8) -> Value {
    json!({ "name": "", "kind": "computer", "level": level })
}

/// The cells to click for columns (`4453`) or for cells with spaces between them (`h8 i9`).
pub(crate) fn cells(moves: &str) -> Vec<String> {
    if moves.bytes().all(|byte| byte.is_ascii_digit()) {
        moves.bytes().map(|digit| format!("{}1", char::from(digit - b'1' + b'a'))).collect()
    } else {
        moves.split_whitespace().map(str::to_owned).collect()
    }
}

impl Rig {
    /// Starts four in a row between Ann and Bo, with the arguments in `changes` replaced.
    #[track_caller]
    pub(crate) fn new_game(&self, changes: Value) -> View {
        self.try_new_game(changes).expect("the game can start")
    }

    pub(crate) fn try_new_game(&self, changes: Value) -> Result<View, Value> {
        let players = [person("Ann"), person("Bo")];
        let mut args =
            json!({ "variant": four(), "opening": "free", "players": players, "starter": "one" });
        for (key, value) in changes.as_object().expect("changes are an object") {
            args[key] = value.clone();
        }
        self.try_run("new_game", args)
    }

    /// Starts four in a row between two people and plays `columns`.
    #[track_caller]
    pub(crate) fn four_with(&self, columns: &str) -> View {
        self.new_game(json!({}));
        self.play(columns)
    }

    /// Starts a game in which Ann moves first.
    #[track_caller]
    pub(crate) fn against_computer(&self, variant: Value, level: u8) -> View {
        self.new_game(json!({ "variant": variant, "players": [person("Ann"), computer(level)] }))
    }

    /// Gives the reply to the last move, from before any answer by the computer.
    #[track_caller]
    pub(crate) fn play(&self, moves: &str) -> View {
        let mut view = None;
        for cell in cells(moves) {
            view = Some(self.run_with("move", json!({ "cell": cell })));
        }
        view.unwrap_or_else(|| self.view())
    }

    #[track_caller]
    pub(crate) fn wait_for_turn(&self) -> View {
        self.wait_for("the computer's move", |view| view.why_not("play") != Some("computers-turn"))
    }

    /// Searches run in order, so any earlier one has had its say by the time this returns.
    #[track_caller]
    pub(crate) fn hint(&self) -> View {
        self.run("hint");
        self.wait_for("a hint", |view| !view["advice"]["hint"].is_null())
    }

    /// Saves under a title that no other game has, and gives the copy's id.
    #[track_caller]
    pub(crate) fn save(&self, title: &str) -> String {
        self.run_with("save", json!({ "title": title }));
        assert_eq!(self.take_news("saved")["title"], title);
        let page = self.browse("saved", title, 0);
        page["games"][0]["summary"]["id"].as_str().expect("the copy is listed").to_owned()
    }

    #[track_caller]
    pub(crate) fn load(&self, id: &str) -> View {
        self.run_with("load", json!({ "id": id }))
    }

    #[track_caller]
    pub(crate) fn paste(&self, text: &str) -> View {
        self.run_with("open", json!({ "text": text }))
    }

    pub(crate) fn browse(&self, shelf: &str, search: &str, page: usize) -> Value {
        let query = json!({ "shelf": shelf, "search": search, "page": page });
        self.run_with("browse", json!({ "query": query }));
        let page =
            self.wait_for("the Library", |view| !view["library"].is_null())["library"].clone();
        self.run_with("browse", json!({ "query": null }));
        page
    }

    /// The summary of every game on a shelf, newest first.
    pub(crate) fn shelf(&self, shelf: &str) -> Vec<Value> {
        let mut games = Vec::new();
        for number in 0.. {
            let page = self.browse(shelf, "", number);
            let listed = page["games"].as_array().unwrap().iter();
            games.extend(listed.map(|game| game["summary"].clone()));
            if page["pages"] == number + 1 {
                break;
            }
        }
        games
    }

    /// The number of moves in each game on a shelf, least first.
    pub(crate) fn lengths(&self, shelf: &str) -> Vec<u64> {
        let mut lengths: Vec<_> =
            self.shelf(shelf).iter().map(|game| game["moves"].as_u64().unwrap()).collect();
        lengths.sort_unstable();
        lengths
    }
}
