//! Online games on their way into the Library.

use inarow_online::{OnlineGame, RoomState};
use inarow_records::{GameId, Player, PlayerKind, tidy_name};
use inarow_rules::{GameTree, Seat};

use super::{
    known::{RoomView, id_of},
    memory::Memory,
};
use crate::{context::Context, entry::Entry, error::Ready, store::Loaded};

/// Says whether the room shows a result other than the one kept last. A game without a move is
/// not kept.
pub(super) fn if_finished(
    cx: &mut Context,
    room: &RoomState,
    seat: Seat,
    memory: &mut Memory,
) -> Ready<bool> {
    let Some(record) = room.game.as_ref().map(|game| &game.record) else { return Ok(false) };
    let id = id_of(record);
    if record.outcome.is_none() || record.actions.is_empty() || memory.kept == Some(id) {
        return Ok(false);
    }
    if memory.unfinished.take_if(|unfinished| *unfinished == id).is_some() {
        put(cx, record, Some(seat), &room.options.title);
    } else {
        game(cx, record, Some(seat), &room.options.title)?;
    }
    memory.kept = Some(id);
    Ok(true)
}

/// Keeps the game in progress as it stands: a line that breaks may never come back, and a
/// tournament's organiser can close the room.
pub(super) fn if_unfinished(cx: &mut Context, room: &RoomView, memory: &mut Memory) -> Ready {
    let Some(record) = room.live_game().filter(|record| !record.actions.is_empty()) else {
        return Ok(());
    };
    let id = id_of(record);
    if room.seat.is_some() && (memory.unfinished == Some(id) || is_new(cx, id)?) {
        put(cx, record, room.seat, &room.state.options.title);
        memory.unfinished = Some(id);
    }
    Ok(())
}

/// The server chose the id, so a file that has it already is never replaced.
pub(super) fn game(cx: &mut Context, sent: &OnlineGame, own: Option<Seat>, title: &str) -> Ready {
    if is_new(cx, id_of(sent))? {
        put(cx, sent, own, title);
    }
    Ok(())
}

fn is_new(cx: &mut Context, id: GameId) -> Ready<bool> {
    Ok(matches!(cx.games().get(id)?, Loaded::Absent | Loaded::Unreadable))
}

/// An unfinished game is marked as saved, so that playing on from it changes only a copy.
fn put(cx: &mut Context, sent: &OnlineGame, own: Option<Seat>, title: &str) {
    let Some(game) = sent.replay() else { return };
    let players = Seat::BOTH.map(|seat| Player {
        name: tidy_name(&sent.names[seat.index()]),
        kind: if Some(seat) == own { PlayerKind::Person } else { PlayerKind::Remote },
    });
    let mut entry = Entry {
        title: tidy_name(title),
        updated: sent.updated,
        tree: GameTree::with_times(game.clone(), sent.times.iter().copied().map(Some)),
        undos: sent.takebacks,
        saved: sent.outcome.is_none(),
        ..Entry::new(id_of(sent), game, players, sent.created)
    };
    cx.games().make_newest(&mut entry);
    cx.games().put(&entry);
}
