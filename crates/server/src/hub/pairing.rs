//! Quick pairing. Whoever finds nobody waits in a room of their own, so the wait is stored, shared
//! and ended like any other seat.

use inarow_online::{Features, RoomCode, RoomOptions, RoomStarter};

use super::{Handled, Hub};
use crate::{
    room::{Room, Seek},
    store::{ConnectionId, to_json},
};

/// What a guest is taken for, and what an account starts with.
const UNRATED: i32 = 1500;
/// How far apart two ratings may be at once, and how much further with each second of waiting.
const WINDOW: u64 = 200;
const WIDENING: u64 = 50;

/// How far apart the ratings are, if that is near enough by `now`.
fn distance(one: Seek, two: Seek, now: u64) -> Option<u32> {
    let waited = now.saturating_sub(one.since.min(two.since));
    let distance = one.rating.abs_diff(two.rating);
    (u64::from(distance) <= WINDOW + WIDENING * waited / 1000).then_some(distance)
}

impl Hub {
    pub(super) fn pair(&mut self, id: ConnectionId, options: &RoomOptions) -> Handled {
        let player = self.newcomer(id)?;
        let RoomOptions { variant, opening, clock, .. } = options.checked()?;
        let starter = RoomStarter::Random;
        let options = RoomOptions { opening, clock, starter, ..RoomOptions::new(variant) };
        self.peers.check_knows(id, Features::of_room(&options))?;
        let rating = match player.identity.account() {
            Some(account) => self.store.rating(account, variant.rules().family())?,
            None => UNRATED,
        };
        let (own, now) = (Seek { rating, since: self.now.uptime }, self.now.uptime);
        let near = self.waiting().filter(|(room, _)| room.options == options).filter_map(
            |(room, theirs)| Some((distance(own, theirs, now)?, theirs.since, room.code)),
        );
        if let Some((.., code)) = near.min() {
            return self.seat_opponent(code, player);
        }
        self.new_rooms.take(self.peers.get(id)?.address, now)?;
        let code = self.open_room(options, player)?;
        self.change_room(code, |room| {
            room.await_pairing(own);
            Ok(())
        })
    }

    /// Brings together those whom waiting has made near enough, the nearest first.
    pub(super) fn pair_waiting(&mut self) -> Handled {
        let waiting = self.waiting().map(|(room, seek)| (to_json(&room.options), seek, room.code));
        let mut waiting: Vec<_> = waiting.collect();
        waiting.sort_unstable();
        let neighbours = waiting.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        let mut pairs: Vec<(u32, RoomCode, RoomCode)> = neighbours
            .filter_map(|it| Some((distance(it[0].1, it[1].1, self.now.uptime)?, it[0].2, it[1].2)))
            .collect();
        pairs.sort_unstable();
        for (_, kept, given_up) in pairs {
            let waits = |code| self.state.rooms.get(code).and_then(Room::seek).is_some();
            if waits(&kept)
                && waits(&given_up)
                && let Some(mut room) = self.state.rooms.remove(&given_up)
            {
                self.on_room_closed(&room)?;
                self.seat_opponent(kept, room.occupants.remove(0))?;
            }
        }
        Ok(())
    }

    fn waiting(&self) -> impl Iterator<Item = (&Room, Seek)> {
        self.state.rooms.values().filter_map(|room| Some((room, room.seek()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_widens_with_the_longer_wait() {
        let [early, late] =
            [(1500, 1000), (1800, 2500)].map(|(rating, since)| Seek { rating, since });
        assert_eq!([2999, 3000].map(|now| distance(early, late, now)), [None, Some(300)]);
    }
}
