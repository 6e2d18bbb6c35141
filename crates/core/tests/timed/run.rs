//! The three-minute run.

use inarow_coach::RatedPuzzle;
use inarow_core::Event;
use inarow_engine::{Engine, Resources};
use inarow_rules::Family;
use serde_json::{Value, json};

use crate::Device;

impl Device {
    fn in_a_run() -> Self {
        let engine = Engine::new(Resources { threads: 1, table_bytes: 16 << 20 });
        let mut player = Self::new(Some(engine));
        player.start_run();
        player
    }

    fn start_run(&mut self) {
        self.run("coach_focus", json!({ "focus": "puzzle" }));
        self.run("coach_puzzle", json!({ "game": "four", "pick": { "kind": "run" } }));
    }

    fn skip(&mut self, seconds: u64) {
        self.steady += 1000 * seconds;
        self.handle(Event::Tick);
    }

    fn puzzle(&mut self) -> Value {
        json!(self.core.snapshot())["coach"]["puzzle"].take()
    }

    fn solve(&mut self) {
        let shown = self.puzzle();
        let is_shown = |it: &&RatedPuzzle| {
            shown["rated"]["rating"] == it.rating() && shown["id"] == json!(it.puzzle().id)
        };
        let rated = RatedPuzzle::all(Family::Four).iter().find(is_shown).unwrap();
        for cell in rated.solution().into_iter().step_by(2) {
            if self.puzzle()["id"] == shown["id"] {
                assert_eq!(self.run("coach_answer", json!({ "cell": cell })), Value::Null);
            }
        }
    }
}

#[test]
fn a_run_gets_harder_stops_its_clock_out_of_sight_and_ends_after_three_minutes() {
    let mut player = Device::in_a_run();
    let first = player.puzzle()["rated"]["rating"].as_u64();
    for _ in 0..10 {
        player.skip(10);
        player.solve();
    }
    assert!(player.puzzle()["rated"]["rating"].as_u64() > first);
    assert_eq!(player.run("coach_puzzle_hint", Value::Null), "no-help-in-run");
    player.handle(Event::Suspended(true));
    player.skip(600);
    player.handle(Event::Suspended(false));
    player.skip(79);
    let run = json!({ "seconds": 1, "solved": 10, "lives": 3, "best": 0, "isOver": false });
    assert_eq!(player.puzzle()["run"], run);

    player.skip(1);
    assert_eq!(player.run("coach_answer", json!({ "cell": "a1" })), "run-over");
    player.run("coach_next_puzzle", Value::Null);
    let puzzle = player.puzzle();
    assert_eq!([&puzzle["run"]["best"], &puzzle["run"]["seconds"]], [10, 180]);
    assert_eq!(puzzle["rated"]["player"], 800, "a run is not rated");
}

#[test]
fn a_run_that_is_cut_short_keeps_its_score() {
    let mut player = Device::in_a_run();
    player.solve();
    player.solve();
    player.launch();
    player.start_run();
    assert_eq!(player.puzzle()["run"]["best"], 2);
}

#[test]
fn three_misses_end_a_run() {
    let mut player = Device::in_a_run();
    for lives in [2, 1, 0] {
        player.run("coach_next_puzzle", Value::Null);
        let run = player.puzzle()["run"].take();
        assert_eq!((&run["lives"], &run["isOver"]), (&json!(lives), &json!(lives == 0)));
    }
}
