//! A line about each game, cached in one file and checked against the games' own.

use std::{collections::HashMap, fs, time::UNIX_EPOCH};

use inarow_records::{GameId, Player, Timestamp};
use inarow_rules::{Outcome, Seat, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Reader,
    entry::{self, Entry},
};
use crate::disk::{Disk, Stored};

const FILE: &str = "index.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Summary {
    pub(crate) id: GameId,
    pub(crate) title: String,
    pub(crate) variant: Variant,
    pub(crate) players: [Player; 2],
    /// The seat that holds the first colour.
    pub(crate) first: Seat,
    pub(crate) moves: usize,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) saved: bool,
    /// Whether it began with stones on the board.
    #[serde(default)]
    pub(crate) set_up: bool,
    pub(crate) updated: Timestamp,
    pub(crate) hints: u32,
    pub(crate) undos: u32,
}

impl Summary {
    /// `None` for an entry that the Library does not list.
    pub(super) fn of(entry: &Entry) -> Option<Self> {
        let (record, game) = (&entry.record, entry.game());
        entry.is_listed().then(|| Self {
            id: record.id,
            title: record.title.clone(),
            variant: game.variant(),
            players: record.players.clone(),
            first: game.seat_of(inarow_rules::Color::First),
            moves: game.cells().count(),
            outcome: game.outcome(),
            saved: entry.saved,
            set_up: !game.start().setup.is_empty(),
            updated: record.updated,
            hints: record.hints,
            undos: record.undos,
        })
    }
}

/// A file's length and its time of change in microseconds.
type Stamp = (u64, u64);

#[derive(Default, Serialize, Deserialize)]
struct Cache {
    games: Vec<(Stamp, Summary)>,
}

impl Stored for Cache {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 256 << 20;
}

/// Lists the games on disk, reading only the files that changed since the cache was written.
pub(super) fn scan(mut reader: Reader) -> HashMap<GameId, Summary> {
    let disk = &reader.disk().clone();
    let cache: Cache = disk.get(FILE).ok().flatten().unwrap_or_default();
    let mut cached: HashMap<_, _> = cache.games.into_iter().map(|line| (line.1.id, line)).collect();
    let (mut fresh, mut changed) = (Cache::default(), false);
    for (id, stamp) in list(disk) {
        if let Some(line) = cached.remove(&id).filter(|line| line.0 == stamp) {
            fresh.games.push(line);
            continue;
        }
        // What is read of a file with a write pending does not belong to its stamp.
        let stamp = if disk.is_pending(&entry::file_of(id)) { Stamp::default() } else { stamp };
        let summary = reader.read(id).ok().flatten().as_ref().and_then(Summary::of);
        changed |= summary.is_some();
        fresh.games.extend(summary.map(|summary| (stamp, summary)));
    }
    if changed || !cached.is_empty() {
        disk.put(FILE, &fresh);
    }
    clear_leftovers(disk);
    fresh.games.into_iter().map(|(_, summary)| (summary.id, summary)).collect()
}

/// Removes the temporary files of writes that a crash cut short. The one writer does it, so never
/// in the middle of a write.
fn clear_leftovers(disk: &Disk) {
    for (file, _) in files(disk) {
        if file.strip_suffix(".part").and_then(entry::id_of).is_some() {
            disk.remove(&file);
        }
    }
}

pub(super) fn list(disk: &Disk) -> impl Iterator<Item = (GameId, Stamp)> {
    files(disk).filter_map(|(name, file)| {
        let (id, about) = (entry::id_of(&name)?, file.metadata().ok()?);
        let changed = about.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some((id, (about.len(), changed.unwrap_or_default().as_micros() as u64)))
    })
}

fn files(disk: &Disk) -> impl Iterator<Item = (String, fs::DirEntry)> {
    let files = fs::read_dir(disk.folder().join(entry::FOLDER)).into_iter().flatten().flatten();
    files.filter_map(|file| {
        Some((format!("{}/{}", entry::FOLDER, file.file_name().to_str()?), file))
    })
}
