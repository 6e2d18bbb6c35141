//! Plays the games of a match, several at a time.

use std::{
    collections::BTreeMap,
    ops::{ControlFlow, Range},
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
    thread,
};

use anyhow::{Context, Result};
use inarow_rules::Color;

use super::{
    openings::Openings,
    referee::{self, Adjudication, FinishedGame, Side},
};

/// Games are numbered from 0, and games `2n` and `2n + 1` are the pair that shares opening `n`.
pub(super) struct Schedule<'a> {
    pub(super) games: Range<usize>,
    pub(super) openings: &'a Openings,
    pub(super) seed: u64,
    pub(super) adjudication: Adjudication,
}

impl Schedule<'_> {
    /// Plays on a thread for each of `workers`, and hands the games to `record` in the order of
    /// their numbers, until it breaks. The games that are under way by then are dropped.
    pub(super) fn play(
        &self,
        workers: &mut [[Side; 2]],
        mut record: impl FnMut(FinishedGame) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let next_pair = &AtomicUsize::new(self.games.start / 2);
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sides in workers {
                let sender = sender.clone();
                thread::Builder::new()
                    .spawn_scoped(scope, move || self.work(sides, next_pair, &sender))
                    .context("cannot start a thread")?;
            }
            drop(sender);
            let (mut due, mut early) = (self.games.start, BTreeMap::new());
            for (number, game) in results {
                early.insert(number, game);
                while let Some(game) = early.remove(&due) {
                    due += 1;
                    if record(game?)?.is_break() {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }

    /// Takes one pair after another, until none is left, a game fails or nobody listens.
    fn work(
        &self,
        sides: &mut [Side; 2],
        next_pair: &AtomicUsize,
        results: &Sender<(usize, Result<FinishedGame>)>,
    ) {
        loop {
            let pair = next_pair.fetch_add(1, Relaxed);
            if 2 * pair >= self.games.end {
                return;
            }
            let opening = self.openings.get(pair);
            for number in (2 * pair).max(self.games.start)..2 * pair + 2 {
                let (color, seed) =
                    (Color::BOTH[number % 2], self.seed.rotate_left(32) ^ number as u64);
                let game = referee::play(opening.clone(), sides, color, seed, self.adjudication);
                let has_failed = game.is_err();
                if results.send((number, game)).is_err() || has_failed {
                    return;
                }
            }
        }
    }
}
