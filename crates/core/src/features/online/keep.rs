//! Online games on their way into the Library.

use inarow_online::{OnlineGame, RoomState};
use inarow_records::{GameId, Player, PlayerKind, tidy_name};
use inarow_rules::{GameTree, Seat};

use crate::{context::Context, entry::Entry, error::Ready, store::Loaded};

/// Says whether the room shows a result other than the one `kept` last. A game without a move is
/// not kept.
pub(super) fn if_finished(
    cx: &mut Context,
    room: &RoomState,
    seat: Seat,
    kept: &mut Option<GameId>,
) -> Ready<bool> {
    let Some(record) = room.game.as_ref().map(|game| &game.record) else { return Ok(false) };
    if record.outcome.is_none() || record.actions.is_empty() || *kept == Some(id_of(record)) {
        return Ok(false);
    }
    game(cx, record, seat, &room.options.title)?;
    *kept = Some(id_of(record));
    Ok(true)
}

/// The server chose the id, so a file that has it already is never replaced.
pub(super) fn game(cx: &mut Context, sent: &OnlineGame, own: Seat, title: &str) -> Ready {
    let id = id_of(sent);
    let (Loaded::Absent | Loaded::Unreadable, Some(game)) = (cx.games().get(id)?, sent.replay())
    else {
        return Ok(());
    };
    let players = Seat::BOTH.map(|seat| Player {
        name: tidy_name(&sent.names[seat.index()]),
        kind: if seat == own { PlayerKind::Person } else { PlayerKind::Remote },
    });
    let mut entry = Entry {
        title: tidy_name(title),
        updated: sent.updated,
        tree: GameTree::with_times(game.clone(), sent.times.iter().copied().map(Some)),
        undos: sent.takebacks,
        ..Entry::new(id, game, players, sent.created)
    };
    cx.games().make_newest(&mut entry);
    cx.games().put(&entry);
    Ok(())
}

pub(super) fn id_of(game: &OnlineGame) -> GameId {
    game.id.to_string().parse().expect("both ids are UUIDs")
}
