//! What every feature may use.

use inarow_records::GameId;
use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::{
    effect::Effects,
    games::{Games, Journal},
    notice::Notices,
    now::Now,
    store::Store,
};

pub(crate) struct Context {
    pub(crate) now: Now,
    /// The least milliseconds before the computer answers, so that the player sees their move land.
    pub(crate) pause: u64,
    /// For how many milliseconds a server that has never answered is tried again.
    pub(crate) join_patience: u64,
    /// The address that the app itself is served from, if it is.
    pub(crate) web_address: Option<String>,
    pub(crate) effects: Effects,
    pub(crate) store: Store,
    pub(crate) notices: Notices,
    journal: Journal,
    random: StdRng,
}

impl Context {
    pub(crate) fn new(seed: [u8; 32], pause: u64) -> Self {
        let (now, effects, store, notices, journal) = Default::default();
        Self {
            now,
            pause,
            join_patience: 0,
            web_address: None,
            effects,
            store,
            notices,
            journal,
            random: StdRng::from_seed(seed),
        }
    }

    pub(crate) fn games(&mut self) -> Games<'_> {
        Games::new(&mut self.store, &mut self.journal, self.now.date)
    }

    pub(crate) fn new_id(&mut self) -> GameId {
        GameId::from_random_bytes(self.random.random())
    }

    pub(crate) fn new_seed(&mut self) -> u64 {
        self.random.random()
    }
}
