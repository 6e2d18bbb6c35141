//! Review, practice and statistics through the app's commands.

#[path = "../support/mod.rs"]
mod support;

mod practice;
mod record;
mod review;

use serde_json::{Value, json};

use self::support::Rig;

/// Ann, as Yellow, allows an open three with her second move and loses.
const LOSS: [&str; 7] = ["d1", "d2", "e1", "e2", "c1", "b1", "f1"];

impl Rig {
    /// Adds a game of four in a row between Ann and the computer to the Library, and gives its id.
    /// The computer starts unless Ann is to win. Games are a minute apart, in the order of `number`.
    fn add_contest(&self, number: u64, level: u8, ann_wins: bool) -> String {
        let id = format!("00000000-0000-4000-8000-{number:012}");
        let date = 1_700_000_000_000 + number * 60_000;
        let record = json!({
            "format": "inarow-game", "version": 1, "id": id, "title": "",
            "created": date, "updated": date, "rules": "four", "width": 7, "height": 6,
            "opening": "free", "players": [support::person("Ann"), support::computer(level)],
            "starter": if ann_wins { "one" } else { "two" }, "setup": [], "turn": "first",
            "actions": LOSS, "times": [], "hints": 0, "undos": 0,
            "outcome": { "winner": "first", "ending": "line" },
        });
        self.paste(&record.to_string());
        id
    }

    fn focus(&self, focus: &str) {
        self.run_with("coach_focus", json!({ "focus": focus }));
    }

    /// Reviews a game to the end.
    fn review(&self, id: &str) -> Value {
        self.overview();
        self.run_with("coach_review", json!({ "id": id }));
        self.focus("review");
        let view = self.wait_for("the review", |view| view["coach"]["review"]["done"] == true);
        view["coach"]["review"].clone()
    }

    /// The coach's part of the snapshot on Home.
    fn overview(&self) -> Value {
        self.focus("overview");
        self.wait_for("the overview", |view| !view["coach"]["overview"].is_null())["coach"].clone()
    }

    /// Runs a command on the puzzle, and waits for the engine's answer.
    fn on_puzzle(&self, name: &str, args: Value) -> Value {
        self.run_with(name, args);
        self.focus("puzzle");
        let view = self.wait_for("a ruling", |view| {
            let phase = &view["coach"]["puzzle"]["state"]["phase"];
            phase != "judging" && phase != "solving"
        });
        view["coach"]["puzzle"].clone()
    }

    fn answer(&self, cell: &str) -> Value {
        self.on_puzzle("coach_answer", json!({ "cell": cell }))["state"].clone()
    }
}
