//! Review, practice and statistics through the app's commands.

#[path = "../support/mod.rs"]
mod support;

mod lessons;
mod practice;
mod puzzles;
mod record;
mod review;
mod teaching;

use std::fs;

use serde_json::{Value, json};

use self::support::Rig;

impl Rig {
    /// Adds a game of four in a row between Ann and the computer to the Library, and gives its id.
    /// Yellow allows an open three and loses. Games are a minute apart, in the order of `number`.
    fn add_contest(&self, number: u64, level: u8, ann_wins: bool) -> String {
        let id = format!("00000000-0000-4000-8000-{number:012}");
        let sample = fs::read(support::fixture("v1/lost.inarow")).unwrap();
        let mut record: Value = serde_json::from_slice(&sample).unwrap();
        record["id"] = json!(id);
        record["updated"] = json!(1_700_000_000_000 + number * 60_000);
        record["players"][1] = support::computer(level);
        record["starter"] = json!(if ann_wins { "one" } else { "two" });
        // A game that is opened is not the player's own, but one from their backup is.
        let game = json!({ "saved": false, "game": record, "details": { "own": [true, false] } });
        let (header, count) =
            (json!({ "format": "inarow-backup", "version": 1 }), json!({ "count": 1 }));
        let file = self.outside("backup");
        fs::write(&file, format!("{header}\n{game}\n{count}\n")).unwrap();
        self.open_file(&file);
        self.take_news("restored");
        self.load(&id);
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
