//! Which game is on the board, and how one makes way for another without being lost.

use inarow_records::GameId;
use inarow_rules::{Game, Seat, Start};
use serde::{Deserialize, Serialize};

use super::{
    clock::{ClockView, Stopwatch},
    history,
};
use crate::{
    context::Context,
    entry::{Entry, Timing},
    error::{AppError, Checked, Done, Ready},
    notice::News,
    store::Loaded,
    stored::Stored,
};

const FILE: &str = "current.json";

/// What is stored about the table. The current game has a file of its own, like every other.
#[derive(Default, Serialize, Deserialize)]
struct Pointer {
    current: Option<GameId>,
    /// The game that it displaced; whole, since an unchanged copy has no file any more.
    previous: Option<Entry>,
    /// Whether Restart displaced it, so that Undo brings it back.
    restarted: bool,
}

impl Stored for Pointer {
    const VERSION: u64 = Entry::VERSION;
}

#[derive(Default)]
pub(super) struct Table {
    current: Option<Entry>,
    pointer: Pointer,
    /// Rises whenever the position or the players change. A search names the one it was for.
    revision: u64,
    /// The steady time of that change. A turn that began before the launch has none.
    turn_began: Option<u64>,
    stopwatch: Stopwatch,
}

impl Table {
    pub(super) fn read(cx: &mut Context) -> Ready<Self> {
        let pointer: Pointer = cx.store.get(FILE)?.found().unwrap_or_default();
        let current = pointer.current.map(|id| cx.games().get(id)).transpose()?;
        pointer.previous.iter().for_each(|previous| cx.games().note_order(previous.order));
        Ok(Self { current: current.and_then(Loaded::found), pointer, ..Self::default() })
    }

    pub(super) fn current(&self) -> Checked<&Entry> {
        self.current.as_ref().ok_or(AppError::NoGame)
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn turn_time(&self, cx: &Context) -> Option<u32> {
        match self.current.as_ref()?.timing {
            Some(timing) => Some(timing.spent),
            None => (cx.now.steady - self.turn_began?).try_into().ok(),
        }
    }

    /// Whether the game is still as the launch found it.
    pub(super) fn is_as_read(&self) -> bool {
        self.turn_began.is_none()
    }

    /// Brings the clock up to now, and gives the seat whose time has run out.
    pub(super) fn count_time(&mut self, cx: &Context) -> Option<Seat> {
        let entry = self.current.as_mut()?;
        self.stopwatch.count(cx, entry);
        self.stopwatch.flagged(entry)
    }

    pub(super) fn direct_clock(&mut self, cx: &mut Context, may_run: bool) {
        self.current.iter().for_each(|entry| self.stopwatch.direct(cx, entry, may_run));
    }

    pub(super) fn clock(&self) -> Option<ClockView> {
        self.stopwatch.view(self.current.as_ref()?)
    }

    /// Whether Undo can bring back the game that Restart displaced.
    pub(super) fn was_restarted(&self) -> bool {
        self.pointer.restarted && self.pointer.previous.is_some()
    }

    /// Changes what is noted about the current game, but not its position.
    pub(super) fn annotate(&mut self, cx: &mut Context, change: impl FnOnce(&mut Entry)) {
        if let Some(entry) = &mut self.current {
            change(entry);
            cx.games().put(entry);
        }
    }

    /// Takes `entry` as the next state of the current game.
    pub(super) fn change(&mut self, cx: &mut Context, entry: Entry) {
        cx.games().put(&entry);
        self.current = Some(entry);
        self.touch(cx);
    }

    /// [`Table::change`] after a move, an undo or a redo, which makes it the newest game.
    /// `finished` is a result that play has just left behind, and stays as a game of its own.
    pub(super) fn step(
        &mut self,
        cx: &mut Context,
        mut entry: Entry,
        finished: Option<Entry>,
    ) -> Ready {
        let finished = match finished {
            Some(line) if matches!(cx.games().get(line.id)?, Loaded::Absent) => Some(line),
            _ => None,
        };
        let twin = twin_of(cx, &entry)?;
        finished.iter().for_each(|line| cx.games().put(line));
        if let Some(twin) = twin {
            entry.replayed = twin.replayed;
            cx.games().remove(twin.id);
        }
        cx.games().update(&mut entry);
        self.current = Some(entry);
        self.touch(cx);
        Ok(())
    }

    pub(super) fn restart(&mut self, cx: &mut Context) -> Checked {
        let current = self.current()?;
        // Restarting an untouched game must not cost the way back to the one before it.
        if !history::is_untouched(current) {
            let entry = sequel(cx, current, current.game().start().starter);
            self.displace(cx, entry, true);
        }
        Ok(())
    }

    pub(super) fn rematch(&mut self, cx: &mut Context) -> Checked {
        let current = self.current()?;
        current.game().outcome().ok_or(AppError::GameNotOver)?;
        let entry = sequel(cx, current, current.game().start().starter.other());
        self.displace(cx, entry, false);
        Ok(())
    }

    pub(super) fn load(&mut self, cx: &mut Context, id: GameId) -> Done {
        if self.current().is_ok_and(|current| current.id == id) {
            return Ok(());
        }
        let entry = match &self.pointer.previous {
            Some(copy) if copy.id == id && !copy.is_listed() => copy.clone(),
            _ => cx.games().require(id)?.for_the_board(cx.new_id()),
        };
        self.displace(cx, entry, false);
        Ok(())
    }

    /// Puts back the game that Restart displaced, as it was.
    pub(super) fn undo_restart(&mut self, cx: &mut Context) -> Done {
        let previous = self.pointer.previous.as_ref().ok_or(AppError::NothingToUndo)?;
        let entry = cx.games().get(previous.id)?.found().unwrap_or_else(|| previous.clone());
        self.displace(cx, entry, false);
        Ok(())
    }

    pub(super) fn displace(&mut self, cx: &mut Context, entry: Entry, restarted: bool) {
        let id = entry.id;
        self.current.iter().for_each(|old| self.stopwatch.stop(cx, old));
        cx.games().put(&entry);
        cx.notices.withdraw(|news| matches!(news, News::Shelved { .. }));
        let mut old = self.current.replace(entry).filter(|old| old.id != id);
        if let Some(empty) = old.take_if(|old| !is_worth_keeping(old)) {
            cx.games().remove(empty.id);
        }
        if let Some(old) = &old {
            if !old.is_listed() {
                cx.games().remove(old.id);
            }
            if old.game().outcome().is_none() && old.by_message().is_none() {
                cx.notices.post(News::Shelved { game: old.id, listed: old.is_listed() });
            }
        }
        self.pointer = Pointer { current: Some(id), previous: old, restarted };
        cx.store.put(FILE, &self.pointer);
        self.touch(cx);
    }

    /// Lets go of a game that is being deleted, and of any unchanged copy that stands in for it.
    pub(super) fn forget(&mut self, cx: &mut Context, id: GameId) {
        let goes = |entry: &mut Entry| entry.id == id || entry.copy_of == Some(id);
        if let Some(previous) = self.pointer.previous.take_if(goes) {
            cx.notices.withdraw(
                |news| matches!(news, News::Shelved { game, .. } if *game == previous.id),
            );
        }
        if let Some(current) = self.current.take_if(goes) {
            self.pointer = Pointer { previous: self.pointer.previous.take(), ..Pointer::default() };
            self.stopwatch = Stopwatch::default();
            self.touch(cx);
            if current.id != id {
                cx.games().remove(current.id);
            }
        }
        cx.store.put(FILE, &self.pointer);
    }

    fn touch(&mut self, cx: &Context) {
        self.revision += 1;
        self.turn_began = Some(cx.now.steady);
    }
}

/// A game that was started here is not until a person has acted in it, or named it. The computer's
/// opening and the stones of a position to play on from do not count.
fn is_worth_keeping(entry: &Entry) -> bool {
    let is_unused = entry.own.any() && entry.title.is_empty() && history::is_untouched(entry);
    entry.message.is_some() || (!entry.is_blank() && !is_unused)
}

/// The result that `entry` once left behind, if play has now come back to it.
fn twin_of(cx: &mut Context, entry: &Entry) -> Ready<Option<Entry>> {
    if !entry.replayed || entry.copy_of.is_some() || entry.game().outcome().is_none() {
        return Ok(None);
    }
    let is_same = |twin: &Entry| {
        (twin.game(), &twin.players, &twin.title) == (entry.game(), &entry.players, &entry.title)
    };
    Ok(cx.games().get(entry.id_beside(entry.id))?.found().filter(is_same))
}

/// A new game between the same players from the same start, with the score carried on.
fn sequel(cx: &mut Context, entry: &Entry, starter: Seat) -> Entry {
    let start = Start { starter, ..entry.tree.start().clone() };
    let game = Game::from_start(start).expect("any seat may start");
    let mut next = Entry::new(cx.new_id(), game, history::next_players(entry), cx.now.date);
    (next.score, next.credit.teaching) = (entry.score.with(entry.game()), entry.credit.teaching);
    next.timing = entry.timing.map(|timing| Timing { spent: 0, ..timing });
    cx.games().make_newest(&mut next);
    next
}
