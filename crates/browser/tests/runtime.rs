//! The runtime between a page, played by the test, and the real core and engines.

use std::{
    collections::{BTreeMap, VecDeque},
    io::{self, Read},
};

use inarow_browser::{ChosenFile, FileChange, Output, Runtime, Searcher};
use inarow_core::{Core, Now};
use inarow_online::RoomOptions;
use inarow_records::{BackupWriter, Record};
use inarow_rules::{Game, Variant};
use serde_json::{Value, json};

const NOW: Now = Now::new(1_700_000_000_000, 0);

struct Page {
    runtime: Runtime,
    files: BTreeMap<String, String>,
    searcher: Searcher,
    refusal: Value,
}

impl Page {
    fn new(files: BTreeMap<String, String>) -> Self {
        let runtime = Runtime::new(Core::new([1; 32], 0));
        Self { runtime, files, searcher: Searcher::default(), refusal: Value::Null }
    }

    fn tell(&mut self, input: Value) -> Vec<Output> {
        self.runtime.handle(serde_json::from_value(input).unwrap(), NOW).unwrap()
    }

    /// Runs a command and all that follows from it, and gives the snapshot.
    fn run(&mut self, name: &str, args: Value) -> Value {
        let command = json!({ "kind": "command", "ticket": 1, "name": name, "args": args });
        let outputs = self.tell(command);
        self.carry_out(outputs)
    }

    fn carry_out(&mut self, outputs: Vec<Output>) -> Value {
        let mut outputs = VecDeque::from(outputs);
        while let Some(output) = outputs.pop_front() {
            for input in self.answer(output) {
                outputs.extend(self.tell(input));
            }
        }
        json!(self.runtime.snapshot())
    }

    fn answer(&mut self, output: Output) -> Vec<Value> {
        let mut inputs = Vec::new();
        match output {
            Output::Reply { error, .. } => self.refusal = json!(error),
            Output::Read { ticket, files } => {
                let read = |file| json!({ "Ok": self.files.get(file) });
                let contents: Vec<_> = files.iter().map(read).collect();
                inputs.push(json!({ "kind": "read", "ticket": ticket, "contents": contents }));
            }
            Output::List { ticket, .. } => {
                inputs.push(json!({ "kind": "listed", "ticket": ticket, "files": { "Ok": [] } }));
            }
            Output::Write { ticket, changes } => {
                let results = vec![json!({ "Ok": null }); changes.len()];
                for change in changes {
                    if let FileChange::Write { file, text } = change {
                        self.files.insert(file, text);
                    }
                }
                inputs.push(json!({ "kind": "written", "ticket": ticket, "results": results }));
            }
            Output::Search { ticket, search } => {
                let found = |it| json!({ "kind": "found", "ticket": ticket, "finding": it });
                self.searcher.run(&search, &mut |finding| inputs.push(found(finding))).unwrap();
            }
            _ => {}
        }
        inputs
    }
}

struct Bytes(Vec<u8>);

impl ChosenFile for Bytes {
    fn name(&self) -> String {
        "file".to_owned()
    }

    fn open(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(self.0.as_slice()))
    }
}

#[test]
fn a_game_is_stored_and_its_review_crosses_to_the_engines_and_back() {
    let mut page = Page::new(BTreeMap::new());
    page.run("open", json!({ "text": "4455326" }));
    let mut page = Page::new(page.files);
    let id = page.run("snapshot", json!({}))["game"]["id"].clone();
    page.run("coach_review", json!({ "id": id }));
    let snapshot = page.run("coach_focus", json!({ "focus": "review" }));
    assert_eq!(snapshot["coach"]["review"]["done"], true);
}

#[test]
fn an_unknown_command_and_hosting_are_refused() {
    let mut page = Page::new(BTreeMap::new());
    page.run("fly", json!({}));
    assert_eq!(page.refusal["code"], "bad-command");
    let options = RoomOptions::new(Variant::FOUR);
    page.run("online_host", json!({ "name": "Ann", "options": options }));
    assert_eq!(page.refusal["code"], "cannot-host");
}

#[test]
fn a_backup_that_is_read_in_two_lots_gives_each_game_once() {
    const GAMES: usize = 8300;
    let mut writer = BackupWriter::new(Vec::new()).unwrap();
    for _ in 0..GAMES {
        writer.add(&Record::new(Game::new(Variant::FOUR), 0), true).unwrap();
    }
    let mut page = Page::new(BTreeMap::new());
    let outputs = page.runtime.open(Box::new(Bytes(writer.finish().unwrap())), false, NOW);
    let restored = &page.carry_out(outputs)["notices"][0]["news"];
    assert_eq!((&restored["added"], &restored["known"]), (&json!(GAMES), &json!(0)));
}
