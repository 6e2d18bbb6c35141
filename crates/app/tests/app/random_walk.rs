//! Random commands and relaunches, against a model of what the player must still have.

use std::{collections::BTreeMap, env};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IteratorRandom};
use serde_json::{Value, json};

use crate::support::{Rig, View, four};

const STEPS: usize = 250;

struct Walk {
    rig: Rig,
    random: StdRng,
    /// The moves of every game that has been seen and not deleted, by id.
    owed: BTreeMap<String, String>,
    deleted: BTreeMap<String, String>,
    log: Vec<String>,
}

impl Walk {
    fn step(&mut self) {
        let before = self.rig.view();
        let kept = json!({ "id": self.owed.keys().choose(&mut self.random) });
        match self.random.random_range(0..100) {
            0..40 => {
                let legal = before.board()["legal"].as_array().into_iter().flatten();
                let cell = json!({ "cell": legal.take(2).choose(&mut self.random) });
                self.send("move", cell);
            }
            40..52 => self.send("undo", json!({})),
            52..57 => self.send("redo", json!({})),
            57..63 => self.send("restart", json!({})),
            63..66 => self.send("rematch", json!({})),
            66..70 => self.new_game(),
            70..74 if !before["game"].is_null() => {
                let title = format!("Step {}.", self.log.len());
                self.log.push(format!("save {title}"));
                self.owed.insert(self.rig.save(&title), before.moves());
            }
            74..82 => self.send("load", kept),
            82..84 => {
                self.send("load", json!({ "id": before.news("shelved").map(|n| &n["game"]) }))
            }
            84..88 => {
                let text = ["4453", "121212", "1122334", "h8i9"].iter().choose(&mut self.random);
                self.send("open", json!({ "text": text }));
            }
            88..90 => self.send("rename", json!({ "id": kept["id"], "title": "Renamed" })),
            90..93 => self.delete(kept),
            93..96 => self.undelete(),
            _ => {
                self.log.push("relaunch".to_owned());
                self.deleted.clear();
                assert_eq!(self.rig.relaunch()["game"], before["game"], "{:#?}", self.log);
            }
        }
        self.note(&before, &self.rig.view());
    }

    /// Many of these are refused, as they would be for a player who presses buttons at random.
    fn send(&mut self, name: &str, args: Value) {
        self.log.push(format!("{name} {args}"));
        if let Err(error) = self.rig.try_run(name, args) {
            assert_ne!(error["code"], "internal", "{:#?}", self.log);
        }
    }

    fn new_game(&mut self) {
        let small = json!({ "rules": "four", "width": 4, "height": 4 });
        let variant = [four(), small].into_iter().choose(&mut self.random);
        self.log.push("new_game".to_owned());
        self.rig.new_game(json!({ "variant": variant }));
    }

    fn delete(&mut self, game: Value) {
        self.deleted.extend(game["id"].as_str().and_then(|id| self.owed.remove_entry(id)));
        self.send("delete", game);
    }

    fn undelete(&mut self) {
        let Some((id, moves)) = self.deleted.pop_first() else { return };
        self.send("undelete", json!({ "id": id }));
        // An opened file may have taken the id since, and then that game's moves are owed.
        self.owed.entry(id).or_insert(moves);
    }

    /// Only play on the board may change a game. An unchanged copy is owed through its source.
    fn note(&mut self, before: &View, view: &View) {
        let game = &view["game"];
        if game.is_null() || game["source"] != game["id"] {
            return;
        }
        if let Some(owed) = self.owed.get(&view.id()).filter(|_| before["game"]["id"] != game["id"])
        {
            assert_eq!(&view.moves(), owed, "{:#?}", self.log);
        }
        if !view.moves().is_empty() || view.why_not("redo").is_none() {
            self.owed.insert(view.id(), view.moves());
        }
    }

    fn check(&mut self) {
        self.rig.relaunch();
        let listed = self.rig.shelf("all");
        for (id, moves) in &self.owed {
            assert!(listed.iter().any(|game| game["id"] == *id), "{id} is lost: {:#?}", self.log);
            assert_eq!(&self.rig.load(id).moves(), moves, "{id}: {:#?}", self.log);
        }
        assert_eq!(self.rig.files_in("damaged"), [""; 0]);
        self.rig.wait_until_saved();
        assert!(
            self.rig.files_in("games").len() <= listed.len() + 1,
            "stray files: {:#?}",
            self.log
        );
    }
}

/// `WALKS=500` tries more seeds.
#[test]
fn no_game_is_ever_lost() {
    for seed in 0..env::var("WALKS").map_or(8, |count| count.parse().unwrap()) {
        let mut walk = Walk {
            rig: Rig::new(),
            random: StdRng::seed_from_u64(seed),
            owed: BTreeMap::new(),
            deleted: BTreeMap::new(),
            log: vec![format!("seed {seed}")],
        };
        (0..STEPS).for_each(|_| walk.step());
        assert!(walk.owed.len() > 5, "seed {seed} hardly played");
        walk.check();
    }
}
