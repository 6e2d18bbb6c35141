//! Finding every game on the disk. An index caches a line about each, and is checked against the
//! games' own files. It is kept in parts, so that no step takes long however many games there are.

use std::collections::HashMap;

use inarow_records::{Format, GameId};
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    entry::Summary,
    error::Ready,
    games,
    store::{BATCH, FileInfo},
    stored::Stored,
};

const PARTS: usize = 64;

/// A file's length and its time of change.
type Stamp = (u64, u64);

#[derive(Default, Serialize, Deserialize)]
struct IndexPart {
    /// The key changes with the rules by which a summary is worked out, so that an index which was
    /// made by other rules is made again.
    #[serde(rename = "summaries")]
    games: Vec<(Stamp, Summary)>,
}

impl Stored for IndexPart {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 4 << 20;
    const IS_CACHE: bool = true;
}

fn file_of(part: usize) -> String {
    format!("index/{part:02}.json")
}

#[derive(Default)]
pub(super) struct Scan {
    /// The files of each part that is still to be done, once the folder has been listed.
    parts: Option<Vec<Vec<(GameId, Stamp)>>>,
    /// The last of those, once its cache has been read.
    open: Option<OpenPart>,
    /// Files that may hold games, under names that are no ids.
    pub(super) strays: Vec<String>,
}

struct OpenPart {
    fresh: IndexPart,
    unread: Vec<(GameId, Stamp)>,
    differs: bool,
}

impl Scan {
    /// Passes each game to `found` once, and is ready when there are no more.
    pub(super) fn advance(&mut self, cx: &mut Context, mut found: impl FnMut(Summary)) -> Ready {
        if self.parts.is_none() {
            let files = cx.store.list(games::FOLDER)?;
            self.parts = Some(self.sort_out(cx, files));
        }
        let parts = self.parts.get_or_insert_default();
        while let Some(files) = parts.last() {
            let file = file_of(parts.len() - 1);
            if self.open.is_none() && !files.is_empty() {
                self.open =
                    Some(OpenPart::new(cx.store.get(&file)?.found().unwrap_or_default(), files));
            }
            self.open.as_mut().map_or(Ok(()), |part| part.read_the_rest(cx))?;
            if let Some(OpenPart { fresh, differs, .. }) = self.open.take() {
                if differs {
                    cx.store.put(&file, &fresh);
                }
                fresh.games.into_iter().for_each(|(_, summary)| found(summary));
            }
            parts.pop();
        }
        Ok(())
    }

    fn sort_out(&mut self, cx: &mut Context, files: Vec<FileInfo>) -> Vec<Vec<(GameId, Stamp)>> {
        let mut parts = vec![Vec::new(); PARTS];
        for FileInfo { name, length, changed } in files {
            let file = || format!("{}/{name}", games::FOLDER);
            if let Some(id) = games::id_of(&name) {
                parts[usize::from(id.to_bytes()[15]) % PARTS].push((id, (length, changed)));
            } else if name.strip_suffix(".part").and_then(games::id_of).is_some() {
                // A crash cut that write short.
                cx.store.remove(&file());
            } else if may_hold_games(&name) {
                self.strays.push(file());
            }
        }
        self.strays.sort_unstable();
        parts
    }
}

/// Hidden files are the system's own.
fn may_hold_games(name: &str) -> bool {
    let mut endings = Format::ALL.map(Format::extension).into_iter().chain(["json"]);
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    !name.starts_with('.') && endings.any(|known| ending.eq_ignore_ascii_case(known))
}

impl OpenPart {
    fn new(cache: IndexPart, files: &[(GameId, Stamp)]) -> Self {
        let mut cached: HashMap<_, _> =
            cache.games.into_iter().map(|line| (line.1.id, line)).collect();
        let (mut fresh, mut unread, lines) = (IndexPart::default(), Vec::new(), cached.len());
        for &(id, stamp) in files {
            match cached.remove(&id).filter(|line| line.0 == stamp) {
                Some(line) => fresh.games.push(line),
                None => unread.push((id, stamp)),
            }
        }
        Self { differs: fresh.games.len() != lines, fresh, unread }
    }

    fn read_the_rest(&mut self, cx: &mut Context) -> Ready {
        while !self.unread.is_empty() {
            cx.games().prefetch(self.unread.iter().rev().take(BATCH).map(|&(id, _)| id))?;
            for _ in 0..BATCH.min(self.unread.len()) {
                let (id, stamp) = self.unread[self.unread.len() - 1];
                let summary = cx.games().get(id)?.found().as_ref().and_then(Summary::of);
                // What is read of a file with a write pending does not belong to its stamp.
                let stamp = if cx.games().is_written(id) { stamp } else { Stamp::default() };
                self.differs |= summary.is_some();
                self.fresh.games.extend(summary.map(|summary| (stamp, summary)));
                self.unread.pop();
            }
        }
        Ok(())
    }
}
