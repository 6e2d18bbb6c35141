//! Entering and leaving rooms, and storing and telling what happens in them.

use axum::extract::ws::Utf8Bytes;
use inarow_online::{Features, OnlineError, Reply, RoomCode, RoomOptions};
use inarow_rules::{Ending, Seat};

use super::{Handled, Hub, encode};
use crate::{
    game::RefereedGame,
    limits,
    now::Now,
    room::{ConnectionId, Occupant, Room},
};

/// The most rooms that one sweep writes, so that a crowd of them delays no move.
const ROOMS_AT_ONCE: usize = 200;

/// A [`Reply::Room`] with the whole view of its game, for any seat. Encoding the state is the
/// dearest part of a move, so it is done once for all.
fn room_reply(room: &Room, grace: u64, now: Now) -> impl Fn(Option<Seat>) -> Utf8Bytes + use<> {
    let (state, features) = (encode(&room.state(grace, now)), encode(&room.shared_features()));
    move |seat| {
        let seat = encode(&seat);
        format!(r#"{{"type":"room","seat":{seat},"room":{state},"features":{features}}}"#).into()
    }
}

impl Hub {
    /// Everyone's grace begins anew, since nobody could have come back sooner.
    pub(super) fn restore_rooms(&mut self) -> rusqlite::Result<()> {
        let rooms = self.store.rooms()?;
        // The uptime is stored only now and then, so a move may be later.
        let moves =
            rooms.iter().filter_map(|room| room.game.as_ref().map(RefereedGame::turn_began));
        self.now.uptime = moves.fold(self.store.uptime()?, u64::max);
        for mut room in rooms {
            for occupant in room.occupants.iter_mut().filter(|occupant| !occupant.left) {
                occupant.away_since = self.now.uptime;
                self.seats.insert(occupant.identity.clone(), room.code);
            }
            self.rooms.insert(room.code, room);
        }
        tracing::info!(rooms = self.rooms.len(), "restored");
        Ok(())
    }

    pub(super) fn create(&mut self, id: ConnectionId, options: &RoomOptions) -> Handled {
        let host = self.newcomer(id)?;
        let options = options.checked()?;
        self.peers.check_knows(id, Features::of_room(&options))?;
        if self.rooms.len() >= limits::ROOMS {
            return Err(OnlineError::Busy.into());
        }
        self.new_rooms.take(self.peers.get(id)?.address, self.now.uptime)?;
        let mut code = RoomCode::random();
        while self.rooms.contains_key(&code) {
            code = RoomCode::random();
        }
        self.stop_watching(id);
        self.seats.insert(host.identity.clone(), code);
        self.rooms.insert(code, Room::new(code, options, host, self.now));
        Ok(self.publish(code)?)
    }

    pub(super) fn join(&mut self, id: ConnectionId, code: RoomCode) -> Handled {
        // Opening the same link again is not a mistake.
        if self.seats.get(&self.peers.login(id)?.identity) == Some(&code) {
            self.peers
                .check_knows(id, self.rooms.get(&code).map_or(Features::NONE, Room::needs))?;
            return self.act(id, |_, _| Ok(()));
        }
        let (opponent, now) = (self.newcomer(id)?, self.now);
        let identity = opponent.identity.clone();
        self.find(id, code)?.join(opponent, now)?;
        self.stop_watching(id);
        self.seats.insert(identity, code);
        Ok(self.publish(code)?)
    }

    /// The others hear of it on the slow tick, so that spectators cannot flood the players.
    pub(super) fn watch(&mut self, id: ConnectionId, code: RoomCode) -> Handled {
        self.unseated(id)?;
        let (grace, now) = (self.grace, self.now);
        let spectators = &self.find(id, code)?.spectators;
        if spectators.len() >= limits::SPECTATORS && !spectators.contains(&id) {
            return Err(OnlineError::RoomFull.into());
        }
        self.stop_watching(id);
        let room = self.rooms.get_mut(&code).ok_or(OnlineError::NoSuchRoom)?;
        room.spectators.push(id);
        self.peers.get(id)?.watching = Some(code);
        self.peers.send_encoded(id, room_reply(room, grace, now)(None));
        self.recount.insert(code);
        Ok(())
    }

    pub(super) fn stop_watching(&mut self, id: ConnectionId) {
        if let Some(code) = self.peers.get(id).ok().and_then(|peer| peer.watching.take())
            && let Some(room) = self.rooms.get_mut(&code)
        {
            room.spectators.retain(|&spectator| spectator != id);
            self.recount.insert(code);
        }
    }

    pub(super) fn leave(&mut self, id: ConnectionId) -> Handled {
        self.stop_watching(id);
        if self.unseated(id).is_err() {
            let now = self.now;
            // The player who leaves sees the game end first, and so can keep it.
            self.act(id, |room, seat| {
                room.end(Some(seat.other()), Ending::Abandonment, now);
                Ok(())
            })?;
            self.act(id, |room, seat| {
                room.leave(seat);
                Ok(())
            })?;
            self.seats.remove(&self.peers.login(id)?.identity);
        }
        self.peers.send(id, &Reply::Left);
        Ok(())
    }

    /// Lets a player change their room. A flag that has fallen comes first.
    pub(super) fn act(
        &mut self,
        id: ConnectionId,
        change: impl FnOnce(&mut Room, Seat) -> Result<(), OnlineError>,
    ) -> Handled {
        let identity = self.peers.login(id)?.identity.clone();
        let code = *self.seats.get(&identity).ok_or(OnlineError::NotSeated)?;
        self.expire(code)?;
        let room = self.rooms.get_mut(&code).ok_or(OnlineError::NotSeated)?;
        let seat = room.seat_of(&identity).ok_or(OnlineError::NotSeated)?;
        let was_live = room.is_live();
        change(room, seat)?;
        if was_live {
            self.count_if_over(code)?;
        }
        Ok(self.publish(code)?)
    }

    pub(super) fn expire_rooms(&mut self) -> rusqlite::Result<()> {
        let is_due = |room: &&Room| room.flagged(self.now).is_some() || room.is_deserted(self.now);
        let due = self.rooms.values().filter(is_due).take(ROOMS_AT_ONCE);
        let codes: Vec<_> = due.map(|room| room.code).collect();
        codes.into_iter().try_for_each(|code| self.expire(code))
    }

    /// Stores the rooms that have become vacant, or ceased to be.
    pub(super) fn take_attendance(&mut self) -> rusqlite::Result<()> {
        let rooms = self.rooms.values_mut();
        let changed = rooms.filter_map(|room| room.take_attendance(self.now).then_some(room));
        changed.take(ROOMS_AT_ONCE).try_for_each(|room| self.store.save_room(room))
    }

    pub(super) fn broadcast(&mut self, code: RoomCode) {
        self.dismiss_old_spectators(code);
        let Some(room) = self.rooms.get(&code) else { return };
        let reply = room_reply(room, self.grace, self.now);
        for (seat, occupant) in Seat::BOTH.into_iter().zip(&room.occupants) {
            if let Some(id) = occupant.connection {
                self.peers.send_encoded(id, reply(Some(seat)));
            }
        }
        if !room.spectators.is_empty() {
            let text = reply(None);
            room.spectators.iter().for_each(|&id| self.peers.send_encoded(id, text.clone()));
        }
    }

    /// A pass can put a game beyond what a spectator's client reads.
    fn dismiss_old_spectators(&mut self, code: RoomCode) {
        let Some(room) = self.rooms.get(&code).filter(|room| !room.spectators.is_empty()) else {
            return;
        };
        let (needed, mut old) = (room.needs(), room.spectators.clone());
        old.retain(|&id| !self.peers.features(id).contains(needed));
        for id in old {
            self.stop_watching(id);
            self.peers.send(id, &Reply::Left);
        }
    }

    pub(super) fn unseated(&self, id: ConnectionId) -> Result<(), OnlineError> {
        let seated = self.seats.contains_key(&self.peers.login(id)?.identity);
        if seated { Err(OnlineError::InRoom) } else { Ok(()) }
    }

    fn newcomer(&self, id: ConnectionId) -> Result<Occupant, OnlineError> {
        self.unseated(id)?;
        let login = self.peers.login(id)?;
        Ok(Occupant::new(login.identity.clone(), login.user.clone(), id, self.peers.features(id)))
    }

    /// An address that has guessed too often is refused right codes too, or it would learn them.
    fn find(&mut self, id: ConnectionId, code: RoomCode) -> Result<&mut Room, OnlineError> {
        let address = self.peers.get(id)?.address;
        self.wrong_codes.take(address, self.now.uptime)?;
        let room = self.rooms.get_mut(&code).ok_or(OnlineError::NoSuchRoom)?;
        self.wrong_codes.refund(&address);
        self.peers.check_knows(id, room.needs())?;
        Ok(room)
    }

    /// Ends a game that is lost on time, and closes a deserted room: its game counts for nobody.
    fn expire(&mut self, code: RoomCode) -> rusqlite::Result<()> {
        let Some(room) = self.rooms.get_mut(&code) else { return Ok(()) };
        if let Some(loser) = room.flagged(self.now) {
            room.end(Some(loser.other()), Ending::Time, self.now);
            self.count_if_over(code)?;
        } else if !room.is_deserted(self.now) {
            return Ok(());
        }
        self.publish(code)
    }

    fn count_if_over(&self, code: RoomCode) -> rusqlite::Result<()> {
        let Some(room) = self.rooms.get(&code) else { return Ok(()) };
        let Some(game) = room.game.as_ref().filter(|game| game.counts()) else {
            return Ok(());
        };
        let accounts = Seat::BOTH.map(|seat| room.occupants[seat.index()].identity.account());
        self.store.finish_game(&game.record(), accounts, game.winner())
    }

    /// Stores a changed room and tells everyone in it, or closes it if nobody is coming back.
    fn publish(&mut self, code: RoomCode) -> rusqlite::Result<()> {
        self.broadcast(code);
        if let Some(room) = self.rooms.get(&code).filter(|room| !room.is_deserted(self.now)) {
            return self.store.save_room(room);
        }
        let Some(room) = self.rooms.remove(&code) else { return Ok(()) };
        for occupant in room.occupants.iter().filter(|occupant| !occupant.left) {
            self.seats.remove(&occupant.identity);
        }
        for id in room.spectators {
            self.stop_watching(id);
            self.peers.send(id, &Reply::Left);
        }
        self.store.delete_room(code)
    }
}
