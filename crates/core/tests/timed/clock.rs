//! The clocks of a game at this device.

use std::time::Duration;

use inarow_core::{Core, Event, Ticket};
use serde_json::{Value, json};

use crate::Device;

impl Device {
    /// Two people with a minute each and two seconds a move.
    fn timed(opening: &str) -> Self {
        let mut device = Self::new(None);
        assert_eq!(device.new_game(opening, 60), Value::Null);
        device
    }

    fn new_game(&mut self, opening: &str, initial: u32) -> Value {
        let person = json!({ "name": "", "kind": "person" });
        self.run(
            "new_game",
            json!({
                "variant": { "rules": "renju", "width": 15, "height": 15 },
                "opening": opening,
                "players": [person, person],
                "starter": "one",
                "clock": { "initial": initial, "increment": 2 },
            }),
        )
    }

    /// The core hears of the time only when it has asked to.
    fn wait(&mut self, seconds: u64) {
        let end = self.steady + 1000 * seconds;
        while let Some(at) = self.wake.take_if(|at| *at <= end) {
            self.steady = at;
            self.handle(Event::Tick);
        }
        self.steady = end;
    }

    /// Plays each cell after that many seconds.
    fn play(&mut self, cells: &str, seconds: u64) {
        for cell in cells.split(' ') {
            self.wait(seconds);
            assert_eq!(self.run("move", json!({ "cell": cell })), Value::Null);
        }
    }

    fn attend(&mut self, attention: &str) {
        self.run("attend", json!({ "attention": attention }));
    }

    fn game(&mut self) -> Value {
        json!(self.core.snapshot())["game"].take()
    }

    fn seconds(&mut self) -> [u64; 2] {
        self.handle(Event::Tick);
        let left = self.game()["clock"]["left"].take();
        [0, 1].map(|seat| left[seat].as_u64().unwrap() / 1000)
    }
}

#[test]
fn clocks_start_with_the_first_move_and_gain_the_increment() {
    let mut device = Device::timed("free");
    device.play("h8", 500);
    assert_eq!(device.seconds(), [60, 60]);
    device.play("h9 h6", 10);
    device.wait(3);
    assert_eq!(device.seconds(), [52, 49]);
    assert_eq!(device.game()["clock"]["running"], "two");
}

#[test]
fn several_steps_of_one_turn_earn_one_increment() {
    let mut device = Device::timed("rif");
    device.play("h8 h9 h6", 5);
    assert_eq!(device.seconds(), [52, 60]);
}

#[test]
fn a_fallen_flag_loses_and_undo_brings_back_the_time() {
    let mut device = Device::timed("free");
    device.play("h8 h9 h6", 10);
    device.wait(51);
    assert_eq!(device.game()["outcome"], Value::Null);
    device.wait(1);
    assert_eq!(device.game()["outcome"], json!({ "winner": "first", "ending": "time" }));
    assert_eq!(device.run("move", json!({ "cell": "a1" })), "game-over");
    assert_eq!(device.seconds(), [52, 0]);
    device.run("undo", Value::Null);
    assert_eq!(device.seconds(), [60, 52]);
    device.run("redo", Value::Null);
    assert_eq!(device.seconds(), [52, 0]);
    device.run("rematch", Value::Null);
    assert_eq!(device.seconds(), [60, 60]);
}

#[test]
fn a_move_that_comes_late_is_refused_even_before_the_wake() {
    let mut device = Device::timed("free");
    device.play("h8", 0);
    device.steady += 60_000;
    assert_eq!(device.run("move", json!({ "cell": "h9" })), "game-over");
}

#[test]
fn no_time_runs_while_the_app_is_away_or_another_game_is_on_the_board() {
    let mut device = Device::timed("free");
    device.play("h8", 0);
    device.wait(1);
    device.attend("away");
    assert_eq!(device.game()["clock"]["running"], Value::Null);
    device.wait(600);
    device.attend("glancing");
    device.wait(1);
    device.handle(Event::Suspended(true));
    device.wait(600);
    device.handle(Event::Suspended(false));
    device.wait(1);
    let id = device.game()["id"].take();
    device.new_game("free", 300);
    device.wait(600);
    device.run("load", json!({ "id": id }));
    assert_eq!(device.seconds(), [60, 57]);
}

#[test]
fn a_relaunch_keeps_the_time_and_a_crash_gives_back_a_few_seconds() {
    let mut device = Device::timed("free");
    device.play("h8 h9", 10);
    device.wait(7);
    device.handle(Event::Closing);
    device.handle(Event::Flush { ticket: Ticket::new(2) });
    device.launch();
    device.wait(600);
    assert_eq!(device.seconds(), [53, 52]);
    device.attend("watching");
    device.wait(13);
    device.launch();
    assert_eq!(device.seconds(), [43, 52]);
}

#[test]
fn a_clock_has_limits() {
    let mut device = Device::timed("free");
    assert_eq!(device.new_game("free", 0), "bad-command");
    assert_eq!(device.new_game("free", u32::MAX), "bad-command");
}

/// Each search here takes all that it is given, and 10 ms more.
#[test]
fn the_computer_lasts_a_hundred_moves_on_any_clock() {
    for (initial, increment) in [(5, 0), (60, 0), (1, 10), (3600, 0)] {
        let mut device = Device::timed("free");
        device.core = Core::new([5; 32], 400);
        let players = json!([
            { "name": "", "kind": "person" },
            { "name": "", "kind": "computer", "level": 8 },
        ]);
        let game = json!({
            "variant": { "rules": "freestyle", "width": 15, "height": 15 },
            "opening": "free",
            "players": players,
            "starter": "one",
            "clock": { "initial": initial, "increment": increment },
        });
        assert_eq!(device.run("new_game", game), Value::Null);
        // Pairs of stones, shifted on each row, make no three in a row.
        let [own, its] = [0, 1].map(|color| {
            let points = (0..15).flat_map(|row| (0..14_u8).map(move |column| (column, row)));
            let points = points.filter(move |(column, row)| (column / 2 + row) % 2 == color);
            points.map(|(column, row)| format!("{}{}", char::from(b'a' + column), row + 1))
        });
        let mut longest = Duration::ZERO;
        for (own, its) in own.zip(its).take(100) {
            device.play(&own, 0);
            let (ticket, mut search) = device.search.take().unwrap();
            let time: Duration = serde_json::from_value(search["Move"]["time"].take()).unwrap();
            longest = longest.max(time);
            device.steady += time.as_millis() as u64 + 10;
            let finding = serde_json::from_value(json!({ "Move": its })).unwrap();
            device.handle(Event::Found { ticket, finding });
            while device.game()["toAct"] == "two" {
                device.steady = device.wake.take().unwrap();
                device.handle(Event::Tick);
            }
        }
        assert_eq!(device.game()["outcome"], Value::Null, "{initial} + {increment}");
        assert!(longest >= Duration::from_millis(100), "{initial} + {increment}: {longest:?}");
    }
}
