//! A data folder in memory, which checks after every single change that no game has been lost.
//! It reads the games' files in its own way, and knows nothing of the core's.

use std::collections::{BTreeMap, HashSet};

use inarow_core::{Change, FileError, FileInfo};
use serde_json::Value;

#[derive(Default)]
pub(crate) struct Disk {
    /// Each file with the number of the write that made it.
    files: BTreeMap<String, (u64, Value)>,
    writes: u64,
    pub(crate) is_full: bool,
    /// The files of the games that the player has asked to delete.
    pub(crate) doomed: HashSet<String>,
}

/// Whether a game's file has a place in the Library.
fn is_listed(file: &Value) -> bool {
    file["saved"] == true
        || file["message"].is_object()
        || (file["copy_of"].is_null() && !lines(file)[0].is_empty())
}

/// Every line of a game's file from its start, the main line first.
pub(crate) fn lines(file: &Value) -> Vec<Vec<&str>> {
    let list = |value| Value::as_array(value).into_iter().flatten();
    let redo = list(&file["redo"]).rev().map(|ply| &ply["action"]);
    let main = list(&file["game"]["actions"]).chain(redo).map(|it| it.as_str().unwrap());
    let main: Vec<_> = main.collect();
    let mut nodes: Vec<_> = (0..=main.len()).map(|length| main[..length].to_vec()).collect();
    let mut lines = vec![main];
    for side in list(&file["lines"]) {
        let mut line = nodes[side["after"].as_u64().unwrap() as usize].clone();
        for ply in list(&side["plies"]) {
            line.push(ply["action"].as_str().unwrap());
            nodes.push(line.clone());
        }
        lines.push(line);
    }
    lines
}

fn holds_all_of(file: &Value, other: &Value) -> bool {
    let held = lines(file);
    is_listed(file) && lines(other).iter().all(|line| held.iter().any(|it| it.starts_with(line)))
}

impl Disk {
    pub(crate) fn read(&self, file: &str) -> Option<&Value> {
        self.files.get(file).map(|(_, content)| content)
    }

    pub(crate) fn list(&self, folder: &str) -> Vec<FileInfo> {
        let info = |(file, (write, _)): (&String, &(u64, Value))| {
            let name = file.strip_prefix(folder)?.strip_prefix('/')?;
            Some(FileInfo::new(name.to_owned(), 1, *write))
        };
        self.files.iter().filter_map(info).collect()
    }

    /// The id and the file of every game that the Library should list.
    pub(crate) fn games(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.files.iter().filter_map(|(file, (_, content))| {
            let id = file.strip_prefix("games/")?.strip_suffix(".json")?;
            is_listed(content).then_some((id, content))
        })
    }

    pub(crate) fn apply(&mut self, file: &str, change: &Change) -> Result<(), FileError> {
        let before =
            self.read(file).filter(|it| file.starts_with("games/") && is_listed(it)).cloned();
        match change {
            Change::Write(_) if self.is_full => return Err(FileError::DiskFull),
            Change::Write(document) => {
                self.writes += 1;
                self.files.insert(file.to_owned(), (self.writes, (**document).clone().into()));
            }
            Change::Remove => drop(self.files.remove(file)),
            Change::Move { to } if self.files.contains_key(to) => {}
            Change::Move { to } => {
                assert!(!to.starts_with("damaged/"), "the core wrote {file} and cannot read it");
                let moved = self.files.remove(file);
                self.files.extend(moved.map(|content| (to.clone(), content)));
            }
            other => panic!("{other:?}"),
        }
        if let Some(before) = before.filter(|_| !self.doomed.contains(file)) {
            self.check_kept(file, &before);
        }
        Ok(())
    }

    fn check_kept(&self, file: &str, before: &Value) {
        let mut before = before.clone();
        // In a game by message, what has not been sent may be taken back.
        if before["message"].is_object() {
            let sent = before["message"]["exchanged"].as_u64().unwrap_or(0);
            before["game"]["actions"].as_array_mut().unwrap().truncate(sent as usize);
        }
        let before = &before;
        let is_kept = match self.read(file) {
            _ if before["message"].is_object() && lines(before)[0].is_empty() => true,
            Some(after) => holds_all_of(after, before),
            // The computer's opening move alone is no game.
            None if lines(before).concat().len() == 1 && before["saved"] == false => true,
            None => self.games().any(|(_, other)| holds_all_of(other, before)),
        };
        assert!(is_kept, "{file} lost a line: it was {before} and is {:?}", self.read(file));
    }
}
