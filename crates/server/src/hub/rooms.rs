//! Entering, changing and leaving rooms.

use inarow_online::{Features, OnlineError, OnlineUser, Phrase, Reply, RoomCode, RoomOptions};
use inarow_rules::{Ending, Seat};

use super::{Handled, Hub, encode, state::Audience};
use crate::{
    credentials::Identity,
    room::{Occupant, Room},
    store::ConnectionId,
};

/// The most rooms that one sweep writes, so that a crowd of them delays no move.
const ROOMS_AT_ONCE: usize = 200;

impl Hub {
    pub(super) fn create(&mut self, id: ConnectionId, options: &RoomOptions) -> Handled {
        let host = self.newcomer(id)?;
        let options = options.checked()?;
        self.peers.check_knows(id, Features::of_room(&options))?;
        self.new_rooms.take(self.peers.get(id)?.address, self.now.uptime)?;
        let code = self.open_room(options, host)?;
        self.publish(code)
    }

    pub(super) fn join(&mut self, id: ConnectionId, code: RoomCode) -> Handled {
        // Opening the same link again is not a mistake.
        let own = self.seat_room(&self.peers.login(id)?.identity);
        if let Some(room) = own.filter(|room| room.code == code) {
            self.peers.check_knows(id, room.needs())?;
            return self.act(id, |_, _| Ok(()));
        }
        let opponent = self.newcomer(id)?;
        self.find(id, code)?;
        self.seat_opponent(code, opponent)
    }

    /// The others hear of it on the slow tick, so that spectators cannot flood the players.
    pub(super) fn watch(&mut self, id: ConnectionId, code: RoomCode) -> Handled {
        self.unseated(id)?;
        self.find(id, code)?;
        let identity = self.peers.login(id)?.identity.clone();
        let spectators = self.spectators(code);
        if spectators.len() >= self.limits.max_spectators && !spectators.contains(&identity) {
            return Err(OnlineError::RoomFull.into());
        }
        self.add_spectator(code, identity);
        let room = self.state.rooms.get(&code).ok_or(OnlineError::NoSuchRoom)?;
        self.peers.send_encoded(id, self.room_reply(room)(None));
        Ok(())
    }

    pub(super) fn add_spectator(&mut self, code: RoomCode, identity: Identity) {
        self.stop_watching(&identity);
        let spectators = [self.spectators(code), &[identity]].concat();
        self.state.audiences.insert(Audience { code, spectators });
        self.recount.insert(code);
    }

    pub(super) fn stop_watching(&mut self, identity: &Identity) {
        let audiences = &mut self.state.audiences;
        let Some(code) = audiences.of(identity).next().map(|audience| audience.code) else {
            return;
        };
        let remaining = audiences.update(&code, |audience| {
            audience.spectators.retain(|spectator| spectator != identity);
            audience.spectators.len()
        });
        if remaining == Some(0) {
            audiences.remove(&code);
        }
        self.recount.insert(code);
    }

    pub(super) fn leave(&mut self, id: ConnectionId) -> Handled {
        let identity = self.peers.login(id)?.identity.clone();
        self.stop_watching(&identity);
        if self.seat_room(&identity).is_none() {
            self.peers.send(id, &Reply::Left);
        }
        self.give_up_seat(&identity)
    }

    /// Loses a game in progress. Does nothing to a player who has no seat.
    pub(super) fn give_up_seat(&mut self, identity: &Identity) -> Handled {
        let Some((code, seat)) = self.seat_of(identity) else { return Ok(()) };
        let now = self.now;
        self.expire(code)?;
        // The player who leaves sees the game end first, and so can keep it.
        if self.state.rooms.contains(&code) {
            self.change_room(code, |room| {
                room.end(Some(seat.other()), Ending::Abandonment, now);
                Ok(())
            })?;
        }
        if self.seat_of(identity) == Some((code, seat)) {
            self.change_room(code, |room| {
                room.leave(seat, now);
                Ok(())
            })?;
            self.tell(identity, encode(&Reply::Left));
        }
        Ok(())
    }

    /// Makes a room of which nobody has been told. `options` must have been checked, and the host
    /// must have no seat.
    pub(super) fn open_room(
        &mut self,
        options: RoomOptions,
        host: Occupant,
    ) -> Result<RoomCode, OnlineError> {
        if self.state.rooms.len() >= self.limits.max_rooms {
            return Err(OnlineError::Busy);
        }
        let code = self.unused_code();
        self.stop_watching(&host.identity);
        self.state.rooms.insert(Room::new(code, options, host, self.now));
        Ok(code)
    }

    /// Rooms and tournaments have the same kind of code and of link.
    pub(super) fn unused_code(&self) -> RoomCode {
        loop {
            let code = RoomCode::random();
            if !self.state.rooms.contains(&code) && !self.state.tournaments.contains(&code) {
                return code;
            }
        }
    }

    pub(super) fn say(&mut self, id: ConnectionId, phrase: Phrase) -> Handled {
        if phrase == Phrase::Unknown {
            return Err(OnlineError::Malformed.into());
        }
        self.phrases.take(self.peers.login(id)?.identity.clone(), self.now.uptime)?;
        self.act(id, |room, seat| {
            room.say(seat, phrase);
            Ok(())
        })
    }

    /// Starts the room's first game. The opponent must have no seat.
    pub(super) fn seat_opponent(&mut self, code: RoomCode, opponent: Occupant) -> Handled {
        let (identity, now) = (opponent.identity.clone(), self.now);
        let joined = self.state.rooms.try_update(&code, |room| room.join(opponent, now));
        joined.ok_or(OnlineError::NoSuchRoom)??;
        self.stop_watching(&identity);
        self.publish(code)
    }

    /// Lets a player change their room.
    pub(super) fn act(
        &mut self,
        id: ConnectionId,
        change: impl FnOnce(&mut Room, Seat) -> Result<(), OnlineError>,
    ) -> Handled {
        let seated = self.seat_of(&self.peers.login(id)?.identity);
        let (code, seat) = seated.ok_or(OnlineError::NotSeated)?;
        self.change_room(code, |room| change(room, seat))
    }

    /// Changes a room and tells everyone in it. A flag that has fallen comes first.
    pub(super) fn change_room(
        &mut self,
        code: RoomCode,
        change: impl FnOnce(&mut Room) -> Result<(), OnlineError>,
    ) -> Handled {
        self.expire(code)?;
        let changed = self.state.rooms.try_update(&code, |room| {
            let was_live = room.is_live();
            change(room).map(|()| was_live && !room.is_live())
        });
        if changed.ok_or(OnlineError::NoSuchRoom)?? {
            self.on_game_over(code)?;
        }
        self.publish(code)
    }

    /// Makes the player's seat, if they have one, show whether they are connected. It goes on
    /// waiting while their client is one that cannot read the room.
    pub(super) fn update_presence(&mut self, identity: &Identity) {
        let Some((code, seat)) = self.seat_of(identity) else { return };
        let (session, now) = (self.state.sessions.get(identity), self.now);
        let updated = self.state.rooms.try_update(&code, |room| {
            let features = session.map(|it| it.features).filter(|it| it.contains(room.needs()));
            if features.is_none() && !room.occupants[seat.index()].is_present() {
                return Err(());
            }
            room.set_presence(seat, features, now);
            Ok(())
        });
        if updated == Some(Ok(())) {
            self.broadcast(code);
        }
    }

    pub(super) fn expire_rooms(&mut self) -> Handled {
        let is_due = |room: &&Room| {
            room.flagged(self.now).is_some() || room.is_deserted(&self.limits, self.now)
        };
        let due = self.state.rooms.values().filter(is_due).take(ROOMS_AT_ONCE);
        let codes: Vec<_> = due.map(|room| room.code).collect();
        codes.into_iter().try_for_each(|code| self.expire(code))
    }

    /// The room in which the player has a seat.
    pub(super) fn seat_room(&self, identity: &Identity) -> Option<&Room> {
        self.state.rooms.of(identity).next()
    }

    fn seat_of(&self, identity: &Identity) -> Option<(RoomCode, Seat)> {
        let room = self.seat_room(identity)?;
        Some((room.code, room.seat_of(identity)?))
    }

    pub(super) fn unseated(&self, id: ConnectionId) -> Result<(), OnlineError> {
        self.seat_room(&self.peers.login(id)?.identity).map_or(Ok(()), |_| Err(OnlineError::InRoom))
    }

    /// A player for a seat, who is away unless connected.
    pub(super) fn occupant(&self, identity: Identity, user: OnlineUser) -> Occupant {
        let features = self.state.sessions.get(&identity).map(|session| session.features);
        Occupant::new(identity, user, features, self.now)
    }

    pub(super) fn newcomer(&self, id: ConnectionId) -> Result<Occupant, OnlineError> {
        self.unseated(id)?;
        let login = self.peers.login(id)?;
        Ok(self.occupant(login.identity.clone(), login.user.clone()))
    }

    /// Counts a code that was not `found`. Whoever has guessed too often is refused right codes
    /// too, or would learn them. A connection has its own, smaller allowance, so that one pupil
    /// does not use up the school's.
    pub(super) fn guess_code(&mut self, id: ConnectionId, found: bool) -> Result<(), OnlineError> {
        let (peer, now) = (self.peers.get(id)?, self.now.uptime);
        let mut own = peer.wrong_codes;
        own.take(self.limits.wrong_codes, now)?;
        self.wrong_codes.take(peer.address, now)?;
        if found {
            self.wrong_codes.refund(&peer.address);
        } else {
            peer.wrong_codes = own;
        }
        Ok(())
    }

    fn find(&mut self, id: ConnectionId, code: RoomCode) -> Result<(), OnlineError> {
        self.guess_code(id, self.state.rooms.contains(&code))?;
        let room = self.state.rooms.get(&code).ok_or(OnlineError::NoSuchRoom)?;
        self.peers.check_knows(id, room.needs())
    }

    /// Ends a game that is lost on time, and closes a deserted room: its game counts for nobody.
    fn expire(&mut self, code: RoomCode) -> Handled {
        let now = self.now;
        let Some(room) = self.state.rooms.get(&code) else { return Ok(()) };
        if let Some(loser) = room.flagged(now) {
            self.state.rooms.update(&code, |room| room.end(Some(loser.other()), Ending::Time, now));
            self.on_game_over(code)?;
        } else if !room.is_deserted(&self.limits, now) {
            return Ok(());
        }
        self.publish(code)
    }

    pub(super) fn count_game(&mut self, code: RoomCode) -> Handled {
        self.metrics.finished_games.add(1);
        let Some(room) = self.state.rooms.get(&code) else { return Ok(()) };
        let Some(game) = room.game.as_ref().filter(|game| game.counts()) else {
            return Ok(());
        };
        let accounts = Seat::BOTH.map(|seat| room.occupants[seat.index()].identity.account());
        Ok(self.store.finish_game(game.record(), accounts, game.winner(), &self.limits)?)
    }

    /// Tells everyone in a changed room, and closes it if nobody is coming back.
    fn publish(&mut self, code: RoomCode) -> Handled {
        self.broadcast(code);
        if self.state.rooms.get(&code).is_some_and(|room| room.is_deserted(&self.limits, self.now))
            && let Some(room) = self.state.rooms.remove(&code)
        {
            self.on_room_closed(&room)?;
        }
        Ok(())
    }
}
