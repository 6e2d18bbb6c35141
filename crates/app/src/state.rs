//! All that the app knows, and the step that follows every change to it.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use inarow_records::Timestamp;

use crate::{
    Config, Dialogs, Snapshot,
    coach::Coach,
    disk::{Disk, Stored},
    handle::Mailbox,
    library::Library,
    notice::Notices,
    online::Online,
    play::{Computer, Table},
    settings::Settings,
    thinker::Thinker,
};

pub(crate) struct State {
    pub(crate) mailbox: Mailbox,
    pub(crate) disk: Disk,
    pub(crate) dialogs: Arc<dyn Dialogs>,
    pub(crate) thinker: Thinker,
    pub(crate) notices: Notices,
    pub(crate) settings: Settings,
    pub(crate) library: Library,
    pub(crate) table: Table,
    pub(crate) computer: Computer,
    pub(crate) coach: Coach,
    pub(crate) online: Online,
    /// The last snapshot taken.
    pub(crate) shown: Snapshot,
    pub(crate) suspended: bool,
    pub(crate) closed: bool,
}

impl State {
    /// Reads the settings and the current game: three small files, however large the Library.
    pub(crate) fn resume(config: Config, mailbox: Mailbox) -> Self {
        let nudge = mailbox.clone();
        let disk = Disk::open(config.folder, config.storage, move || nudge.post(|_| {}));
        let mut state = Self {
            library: Library::new(disk.clone(), mailbox.clone()),
            mailbox,
            disk,
            dialogs: config.dialogs,
            thinker: Thinker::new(config.resources, config.pause),
            notices: Notices::default(),
            settings: Settings::default(),
            table: Table::default(),
            computer: Computer::default(),
            coach: Coach::default(),
            online: Online::default(),
            shown: Snapshot::default(),
            suspended: false,
            closed: false,
        };
        state.resume_settings();
        state.resume_table();
        state.resume_online();
        state
    }

    /// Reads a stored file, telling the player of any trouble with it.
    pub(crate) fn read<T: Stored>(&mut self, file: &str) -> Option<T> {
        self.disk.get(file).unwrap_or_else(|trouble| {
            self.notices.post(trouble.news(file.to_owned(), 1));
            None
        })
    }

    /// No engine helps a player while they are seated in a live online game.
    pub(crate) fn check_advice_allowed(&self) -> crate::error::Result {
        if self.online.is_live() { Err(crate::AppError::LiveGame) } else { Ok(()) }
    }

    pub(crate) fn set_suspended(&mut self, suspended: bool) {
        self.suspended = suspended;
        self.direct();
    }

    /// Starts the work that the state now calls for, and stops the rest.
    fn direct(&mut self) {
        self.direct_online();
        self.computer.analysing &= !self.online.is_live();
        self.direct_computer();
        self.direct_coach();
    }

    /// Follows up a change and takes a snapshot. Says whether it differs from the last.
    pub(crate) fn refresh(&mut self) -> bool {
        self.direct();
        self.announce_saves();
        self.library.update_page();
        let mut snapshot = Snapshot::of(self);
        let changed = snapshot != self.shown;
        if changed {
            snapshot.number += 1;
            self.shown = snapshot;
        }
        changed
    }
}

pub(crate) fn now() -> Timestamp {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Timestamp)
}
