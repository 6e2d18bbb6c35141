//! What becomes of a seat, and of what was asked, while the line stays down.

use inarow_online::limits::STRANDED;

use super::{Online, connection::Awaited};
use crate::{context::Context, error::OnlineFault};

// Times are in milliseconds.
/// How long a change of password waits to learn how it turned out.
const PASSWORD_PATIENCE: u64 = 15_000;
/// How long the app tries to tell a server that the player has left. After that it tells the
/// server when it next connects there.
const LEAVE_PATIENCE: u64 = 600_000;

impl Online {
    pub(super) fn watch_outage(&mut self, cx: &mut Context) {
        let Some(connection) = &mut self.connection else { return };
        if connection.up {
            connection.down_since = None;
            return;
        }
        let since = *connection.down_since.get_or_insert(cx.now.steady);
        if let Some(room) = &mut connection.room {
            room.lost.get_or_insert(cx.now.date);
        }
        let mut has_lasted = |time: u64| {
            let is_due = cx.now.steady >= since + time;
            if !is_due {
                cx.effects.wake_at(since + time);
            }
            is_due
        };
        // By now the game can be claimed, so there is no cause to keep advice from the player.
        if let Some(seat) = self.memory.seat.as_mut().filter(|seat| seat.live) {
            seat.live = !has_lasted(STRANDED.as_millis() as u64);
        }
        if matches!(connection.awaited, Some(Awaited::Password(_))) && has_lasted(PASSWORD_PATIENCE)
        {
            connection.awaited = None;
            self.fail(OnlineFault::PasswordUnconfirmed);
        } else if connection.leaving && has_lasted(LEAVE_PATIENCE) {
            self.end_visit();
        }
    }
}
