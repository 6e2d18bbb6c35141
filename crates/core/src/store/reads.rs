//! What has been asked of the disk, and its answers until they have been used.

use std::collections::HashMap;

use super::FileInfo;
use crate::{
    effect::{Change, Effect, Effects},
    error::{FileError, Ready, Waiting},
    ticket::Ticket,
};

/// How far the reading of one file has come.
pub(super) enum Stage {
    Wanted {
        limit: u64,
    },
    Asked(Ticket),
    Read(Vec<u8>),
    Failed(FileError),
    Absent,
    /// It is damaged, and is to be moved out of the way.
    Damaged,
    Moving(Ticket),
    /// It is not to be used, and the player has been told why.
    Unreadable,
}

impl Stage {
    fn is_answered(&self) -> bool {
        matches!(self, Self::Read(_) | Self::Failed(_) | Self::Absent | Self::Unreadable)
    }
}

struct Slot {
    stage: Stage,
    /// Whether any step has asked for it since the last event.
    in_use: bool,
}

enum Listing {
    Wanted,
    Asked(Ticket),
    Answered(Result<Vec<FileInfo>, FileError>),
}

#[derive(Default)]
pub(super) struct Reads {
    files: HashMap<String, Slot>,
    /// The files of each read that is under way, in the order of its answers.
    asked: HashMap<Ticket, Vec<String>>,
    folders: Vec<(String, Listing)>,
    /// Whether any step has had to wait since the last event.
    waited: bool,
}

impl Reads {
    /// Asks for `file` unless that has been done, and gives the answer once there is one.
    pub(super) fn file(&mut self, file: &str, limit: u64) -> Ready<&mut Stage> {
        let wanted = Slot { stage: Stage::Wanted { limit }, in_use: true };
        let slot = self.files.entry(file.to_owned()).or_insert(wanted);
        slot.in_use = true;
        self.waited |= !slot.stage.is_answered();
        if slot.stage.is_answered() { Ok(&mut slot.stage) } else { Err(Waiting) }
    }

    /// Each listing is given once.
    pub(super) fn folder(&mut self, folder: &str) -> Ready<Result<Vec<FileInfo>, FileError>> {
        let place = self.folders.iter().position(|(name, _)| name == folder);
        let listing = place.map_or(Listing::Wanted, |place| self.folders.remove(place).1);
        if let Listing::Answered(files) = listing {
            return Ok(files);
        }
        self.folders.push((folder.to_owned(), listing));
        self.wait()
    }

    pub(super) fn wait<T>(&mut self) -> Ready<T> {
        self.waited = true;
        Err(Waiting)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.waited
    }

    /// Drops what was read of a file that is about to change, and any answer still to come. A
    /// damaged one is moved all the same.
    pub(super) fn forget(&mut self, file: &str) {
        let is_damaged = |slot: &Slot| matches!(slot.stage, Stage::Damaged | Stage::Moving(_));
        if !self.files.get(file).is_some_and(is_damaged) {
            self.files.remove(file);
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.files.values().any(|slot| matches!(slot.stage, Stage::Moving(_)))
    }

    pub(super) fn receive(
        &mut self,
        ticket: Ticket,
        contents: Vec<Result<Option<Vec<u8>>, FileError>>,
    ) {
        for (file, content) in self.asked.remove(&ticket).into_iter().flatten().zip(contents) {
            let slot = self.files.get_mut(&file);
            if let Some(slot) =
                slot.filter(|it| matches!(it.stage, Stage::Asked(own) if own == ticket))
            {
                slot.stage = match content {
                    Ok(Some(bytes)) => Stage::Read(bytes),
                    Ok(None) => Stage::Absent,
                    Err(cause) => Stage::Failed(cause),
                };
            }
        }
    }

    pub(super) fn receive_listing(
        &mut self,
        ticket: Ticket,
        files: Result<Vec<FileInfo>, FileError>,
    ) {
        let mut listings = self.folders.iter_mut().map(|(_, listing)| listing);
        if let Some(listing) =
            listings.find(|it| matches!(it, Listing::Asked(own) if *own == ticket))
        {
            *listing = Listing::Answered(files);
        }
    }

    /// The damaged file whose move has that ticket.
    pub(super) fn moved(&mut self, ticket: Ticket) -> Option<(String, &mut Stage)> {
        let mut stages = self.files.iter_mut().map(|(file, slot)| (file, &mut slot.stage));
        let found = stages.find(|(_, stage)| matches!(stage, Stage::Moving(own) if *own == ticket));
        found.map(|(file, stage)| (file.clone(), stage))
    }

    /// Asks for what is wanted, and drops the answers that no waiting step needs, so that a later
    /// step reads the file as it is then.
    pub(super) fn request(&mut self, date: u64, effects: &mut Effects) {
        let waited = std::mem::take(&mut self.waited);
        self.files.retain(|_, slot| {
            let is_needed = std::mem::take(&mut slot.in_use) && waited;
            is_needed || !slot.stage.is_answered()
        });
        let mut slots: Vec<_> =
            self.files.iter_mut().map(|(file, it)| (file, &mut it.stage)).collect();
        slots.sort_unstable_by_key(|&(file, _)| file);
        let (mut files, mut stages) = (Vec::new(), Vec::new());
        for (file, stage) in slots {
            match *stage {
                Stage::Wanted { limit } => {
                    files.push((file.clone(), limit));
                    stages.push(stage);
                }
                Stage::Damaged => {
                    let to = format!("damaged/{date}-{}", file.replace('/', "-"));
                    let changes = vec![(file.clone(), Change::Move { to })];
                    *stage =
                        Stage::Moving(effects.request(|ticket| Effect::Write { ticket, changes }));
                }
                _ => {}
            }
        }
        if !files.is_empty() {
            let names = files.iter().map(|(file, _)| file.clone()).collect();
            let ticket = effects.request(|ticket| Effect::Read { ticket, files });
            stages.into_iter().for_each(|stage| *stage = Stage::Asked(ticket));
            self.asked.insert(ticket, names);
        }
        for (folder, listing) in &mut self.folders {
            if matches!(listing, Listing::Wanted) {
                let folder = folder.clone();
                *listing =
                    Listing::Asked(effects.request(|ticket| Effect::List { ticket, folder }));
            }
        }
    }
}
