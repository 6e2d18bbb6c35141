//! Moving forwards and backwards through one game, as the people at this device do.

use inarow_engine::Level;
use inarow_records::{Player, PlayerKind};
use inarow_rules::{Action, MoveError, Outcome, Seat};

use crate::{
    entry::Entry,
    error::{AppError, Checked},
};

/// Who plays from here on: the players, with a level that was chosen after the end.
pub(super) fn next_players(entry: &Entry) -> [Player; 2] {
    entry.players.clone().map(|player| match (player.kind, entry.next_level) {
        (PlayerKind::Computer { .. }, Some(level)) => {
            Player { kind: PlayerKind::Computer { level: level.get() }, ..player }
        }
        _ => player,
    })
}

/// The level for the next move of the computer in `seat`, if that is who sits there.
pub(super) fn level_in(entry: &Entry, seat: Seat) -> Option<Level> {
    match entry.players[seat.index()].kind {
        PlayerKind::Computer { level } => entry.next_level.or(Level::new(level)),
        PlayerKind::Person | PlayerKind::Remote => None,
    }
}

pub(super) fn level(entry: &Entry) -> Option<Level> {
    Seat::BOTH.into_iter().find_map(|seat| level_in(entry, seat))
}

pub(super) fn level_to_act(entry: &Entry) -> Option<Level> {
    level_in(entry, entry.game().seat_to_act()?)
}

/// Whether someone at this device may act now.
pub(super) fn check_persons_turn(entry: &Entry) -> Checked {
    entry.game().seat_to_act().ok_or(MoveError::GameOver)?;
    entry.check_own_turn()?;
    level_to_act(entry).map_or(Ok(()), |_| Err(AppError::ComputersTurn))
}

/// How many actions were taken before the last one that a person took.
pub(super) fn undo_target(entry: &Entry) -> Option<usize> {
    entry.game().plies().rposition(|ply| level_in(entry, ply.seat).is_none())
}

/// Whether it still waits for a person's first action.
pub(super) fn is_untouched(entry: &Entry) -> bool {
    undo_target(entry).is_none() && entry.game().outcome().is_none() && !entry.can_redo()
}

/// Takes an action. One that leaves the main line makes a copy a game of its own. If that line had
/// ended, its result stands: it is returned, unless the game that this one is a copy of holds it.
pub(super) fn play(entry: &mut Entry, action: Action, time: Option<u32>) -> Checked<Option<Entry>> {
    let next = entry.tree.continuation(entry.tree.cursor()).next();
    let finished = next.and_then(|_| entry.finished_line());
    let is_redone = Some(entry.tree.play(action)?) == next;
    if !is_redone || entry.timing.is_some() {
        entry.tree.set_time(time);
    }
    entry.begin_turn();
    Ok(if is_redone { None } else { branch_off(entry, finished) })
}

/// Whether the game can end off the board now.
pub(super) fn check_under_way(entry: &Entry) -> Checked {
    entry.game().seat_to_act().ok_or(MoveError::GameOver)?;
    if entry.tree.depth() == 0 { Err(AppError::NotBegun) } else { Ok(()) }
}

/// Ends the game off the board. Moves that were taken back stay as a line beside this one, and a
/// result of theirs is returned as [`play`] returns it.
pub(super) fn declare(entry: &mut Entry, outcome: Outcome) -> Checked<Option<Entry>> {
    check_under_way(entry)?;
    let (node, finished) = (entry.tree.cursor(), entry.finished_line());
    match entry.tree.ply(node).filter(|_| entry.can_redo()) {
        Some(last) => {
            let time = entry.tree.time(node);
            entry.tree.go_to_depth(entry.tree.depth() - 1);
            entry.tree.replay_to_ending(last.action, outcome)?;
            entry.tree.set_time(time);
        }
        None => entry.tree.declare(outcome)?,
    }
    Ok(branch_off(entry, finished))
}

/// Notes that play has left the main line, whose result is `finished`.
fn branch_off(entry: &mut Entry, finished: Option<Entry>) -> Option<Entry> {
    entry.replayed |= finished.is_some();
    entry.players = next_players(entry);
    entry.next_level = None;
    let was_copy = entry.copy_of.take().is_some();
    if was_copy {
        // The title names the game that this one was a copy of.
        entry.title.clear();
        entry.credit.helped = true;
    }
    finished.filter(|_| !was_copy)
}

/// Goes back to a person's last turn.
pub(super) fn undo(entry: &mut Entry) -> Checked {
    entry.credit.starred |= entry.has_star();
    entry.tree.go_to_depth(undo_target(entry).ok_or(AppError::NothingToUndo)?);
    entry.begin_turn();
    entry.undos = entry.undos.saturating_add(1);
    Ok(())
}

/// Goes forward to a person's next turn, or to the end of the main line.
pub(super) fn redo(entry: &mut Entry) -> Checked {
    if !entry.can_redo() {
        return Err(AppError::NothingToRedo);
    }
    entry.begin_turn();
    loop {
        entry.tree.go_to_depth(entry.tree.depth() + 1);
        if !entry.can_redo() || level_to_act(entry).is_none() {
            return Ok(());
        }
    }
}

/// A result stays on record with the level that it was played at.
pub(super) fn set_level(entry: &mut Entry, chosen: Level) -> Checked {
    let before = level(entry).ok_or(AppError::NoComputer)?;
    entry.next_level = Some(chosen);
    if entry.redone().outcome().is_none() {
        let has_answered = entry.game().plies().any(|ply| level_in(entry, ply.seat).is_some());
        if has_answered && before < chosen {
            let lowest = entry.credit.lowest_level.get_or_insert(before.get());
            *lowest = before.get().min(*lowest);
        }
        entry.players = next_players(entry);
        entry.next_level = None;
    }
    Ok(())
}
