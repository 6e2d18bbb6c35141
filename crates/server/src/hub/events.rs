//! Where one part of the hub learns what happened in another. Each runs on one server, within the
//! turn that caused it.

use inarow_online::RoomCode;

use super::{Handled, Hub};
use crate::{credentials::Identity, room::Room};

impl Hub {
    /// The player has been welcomed, perhaps in place of an older connection.
    pub(super) fn on_arrival(&mut self, identity: &Identity) -> Handled {
        self.update_presence(identity);
        Ok(())
    }

    /// The player's connection has gone, or its server has.
    pub(super) fn on_departure(&mut self, identity: &Identity) -> Handled {
        self.stop_watching(identity);
        self.update_presence(identity);
        Ok(())
    }

    /// Once for each game, before its players hear of it.
    pub(super) fn on_game_over(&mut self, code: RoomCode) -> Handled {
        self.report_game(code)?;
        self.count_game(code)
    }

    /// Its game may be unfinished.
    pub(super) fn on_room_closed(&mut self, room: &Room) -> Handled {
        if let Some(audience) = self.state.audiences.remove(&room.code) {
            self.tell_all(&audience.spectators, super::encode(&inarow_online::Reply::Left));
        }
        Ok(())
    }

    /// Each second, on every server.
    pub(super) fn on_slow_tick(&mut self) -> Handled {
        self.lobby.refresh(self.state.rooms.values(), &mut self.peers);
        for code in std::mem::take(&mut self.recount) {
            self.broadcast(code);
        }
        self.pair_waiting()?;
        self.expire_tournament()?;
        self.refresh_followers();
        self.dismiss_revoked()
    }
}
