//! A restless player on a runtime that does its worst. `SEEDS=200` runs more of it.

mod disk;
mod friend;
mod runtime;
mod studies;

use std::ops::Range;

use inarow_core::Event;
use rand::{
    Rng, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use self::{disk::lines, runtime::Runtime};

const EVENTS_PER_SEED: usize = 5000;

struct Simulation {
    runtime: Runtime,
    deleted: Vec<String>,
    links: Vec<String>,
    saves: usize,
    crashes: usize,
}

impl Simulation {
    fn step(&mut self) {
        let runtime = &mut self.runtime;
        match runtime.random.random_range(0..1000) {
            0..700 if runtime.work() => {}
            0..940 => self.command(),
            940..970 => self.check_the_screen(),
            970..985 => runtime.feed(Event::Tick),
            985..988 => {
                let is_suspended = runtime.random.random_bool(0.3);
                runtime.feed(Event::Suspended(is_suspended));
            }
            988..994 => runtime.disk.is_full = runtime.random.random_bool(0.25),
            994..996 => {
                runtime.failure_rate = *[0.0, 0.0, 0.3].choose(&mut runtime.random).unwrap()
            }
            996 => runtime.now.date -= runtime.random.random_range(0..100_000_000),
            997 => self.quit_and_return(),
            _ => {
                runtime.crash();
                self.crashes += 1;
            }
        }
    }

    /// Many are refused, as they would be for a player who presses buttons at random.
    fn command(&mut self) {
        let Runtime { random, disk, backups, .. } = &mut self.runtime;
        let roll = random.random_range(0..100);
        let any_game = (roll >= 80).then(|| disk.games().choose(random)).flatten();
        let id = any_game.map(|(id, _)| id.to_owned());
        let (name, args) = match (roll, id) {
            (0..3, _) => return friend::correspond(&mut self.runtime, &mut self.links),
            (3, _) => (*["resign", "draw"].choose(random).unwrap(), json!({})),
            (4..52, _) => ("move", json!({ "cell": (["a1", "b1", "c1"].choose(random)) })),
            (52..64, _) => ("undo", json!({})),
            (64..67, _) => ("redo", json!({})),
            (67..69, _) => ("restart", json!({})),
            (69..71, _) => ("rematch", json!({})),
            (71..73, _) => ("set_level", json!({ "level": random.random_range(1..=2) })),
            (73..75, _) => {
                self.saves += 1;
                ("save", json!({ "title": format!("Copy {}", self.saves) }))
            }
            (75..77, _) => {
                ("open", json!({ "text": (["4453", "121212", "1122334"].choose(random)) }))
            }
            (77..79, _) => {
                let query =
                    json!({ "shelf": "all", "search": "", "page": random.random_range(0..2) });
                ("browse", json!({ "query": random.random_bool(0.4).then_some(query) }))
            }
            (79, _) => {
                ("coach_focus", json!({ "focus": random.random_bool(0.5).then_some("overview") }))
            }
            (80..86, Some(id)) => ("load", json!({ "id": id })),
            (86..88, Some(id)) => ("rename", json!({ "id": id, "title": "Renamed" })),
            (88..91, Some(id)) => {
                disk.doomed.insert(format!("games/{id}.json"));
                self.deleted.push(id.clone());
                ("delete", json!({ "id": id }))
            }
            (91..93, _) if !self.deleted.is_empty() => {
                ("undelete", json!({ "id": self.deleted.pop() }))
            }
            (93, _) => ("back_up", json!({})),
            (94, _) if !backups.is_empty() => {
                let backup = backups.choose(random).unwrap().clone();
                return self.runtime.open(&backup);
            }
            _ => ("new_game", new_game(random)),
        };
        self.runtime.send(name, args);
    }

    /// What the screen calls saved is on the disk.
    fn check_the_screen(&mut self) {
        let (shown, disk) = (self.runtime.snapshot(), &self.runtime.disk);
        if let (Some(id), "saved") =
            (shown["game"]["id"].as_str(), shown["saving"]["state"].as_str().unwrap())
        {
            let file = disk.read(&format!("games/{id}.json")).expect("the current game has a file");
            let moves = shown["game"]["moves"].as_array().unwrap().iter().map(|ply| &ply["action"]);
            assert!(moves.eq(file["game"]["actions"].as_array().unwrap()), "{shown}\n{file}");
            assert_eq!(disk.read("current.json").unwrap()["current"], id);
        }
        for notice in shown["notices"].as_array().unwrap() {
            let news = &notice["news"];
            assert!(
                !["set-aside", "left-alone"].contains(&news["code"].as_str().unwrap()),
                "{news}"
            );
        }
    }

    /// After an orderly end the board comes back, and the Library lists exactly what is on the disk.
    fn quit_and_return(&mut self) {
        let runtime = &mut self.runtime;
        let everything = json!({ "query": { "shelf": "all", "search": "", "page": 0 } });
        let look = |runtime: &mut Runtime| {
            runtime.send("attend", json!({ "attention": "watching" }));
            runtime.send("browse", everything.clone());
            runtime.send("coach_focus", json!({ "focus": "overview" }));
            runtime.settle();
            let shown = runtime.snapshot();
            assert_eq!(shown["saving"]["state"], "saved");
            assert_eq!(shown["library"]["total"], runtime.disk.games().count());
            [&shown["game"], &shown["library"]["games"], &shown["coach"]["overview"]]
                .map(Value::clone)
        };
        let before = look(runtime);
        runtime.crash();
        assert_eq!(look(runtime), before);
        runtime.send("browse", json!({ "query": null }));
    }
}

fn new_game(random: &mut StdRng) -> Value {
    let person = json!({ "name": "Ann", "kind": "person" });
    let opponents = [person.clone(), json!({ "name": "", "kind": "computer", "level": 1 })];
    json!({
        "variant": { "rules": "four", "width": 4, "height": random.random_range(4..=6) },
        "opening": "free",
        "players": [person, opponents.choose(random)],
        "starter": (["one", "two"].choose(random)),
    })
}

fn simulate(seeds: Range<u64>) {
    let (mut crashes, mut branched, mut replayed, mut backups, mut links) = (0, 0, 0, 0, 0);
    for seed in seeds {
        println!("seed {seed}");
        let runtime = Runtime::new(StdRng::seed_from_u64(seed));
        let mut simulation =
            Simulation { runtime, deleted: Vec::new(), links: Vec::new(), saves: 0, crashes: 0 };
        while simulation.runtime.events < EVENTS_PER_SEED {
            simulation.step();
        }
        simulation.quit_and_return();
        let games = || simulation.runtime.disk.games().map(|(_, file)| file);
        crashes += simulation.crashes;
        branched += games().filter(|file| lines(file).len() > 1).count();
        replayed += games().filter(|file| file["replayed"] == true).count();
        backups += simulation.runtime.backups.len();
        links += simulation.links.len();
    }
    let met = [crashes, branched, replayed, backups, links];
    assert!(met.iter().all(|&count| count >= 10), "it missed the hard cases: {met:?}");
}

/// The seeds are shared between two tests, which run side by side.
#[expect(clippy::disallowed_methods, reason = "this is no part of the core")]
fn half() -> u64 {
    std::env::var("SEEDS").map_or(20, |count| count.parse().unwrap()) / 2
}

#[test]
fn no_game_is_lost_in_the_first_50_000_events() {
    simulate(0..half());
}

#[test]
fn no_game_is_lost_in_the_next_50_000_events() {
    simulate(half()..2 * half());
}
