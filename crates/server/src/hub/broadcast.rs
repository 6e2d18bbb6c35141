//! Messages to players, whichever server they are connected to.

use axum::extract::ws::Utf8Bytes;
use inarow_online::{Features, Reply, RoomCode, RoomState};
use inarow_rules::{GameView, Seat};

use super::{Hub, encode};
use crate::{
    credentials::Identity,
    room::Room,
    store::{Letter, Line},
};

impl Hub {
    /// A player who is not connected misses it.
    pub(super) fn tell(&mut self, identity: &Identity, text: Utf8Bytes) {
        self.tell_all([identity], text);
    }

    pub(super) fn tell_all<'a>(
        &mut self,
        identities: impl IntoIterator<Item = &'a Identity>,
        text: Utf8Bytes,
    ) {
        let sessions = identities.into_iter().filter_map(|who| self.state.sessions.get(who));
        let to = sessions.map(|session| session.line).collect();
        self.post(Letter { to, text, is_last: false });
    }

    /// Tells a connection why it is closed, and closes it.
    pub(super) fn dismiss(&mut self, line: Line, reply: &Reply) {
        self.post(Letter { to: vec![line], text: encode(reply), is_last: true });
    }

    /// Sends a letter to those of its readers who are connected to this server.
    pub(super) fn deliver(&mut self, letter: Letter) {
        let here = self.id;
        for line in letter.to.iter().filter(|line| line.server == here) {
            self.peers.send_encoded(line.connection, letter.text.clone());
            if letter.is_last {
                self.hang_up(line.connection);
            }
        }
    }

    fn post(&mut self, letter: Letter) {
        let to: Vec<_> = letter.to.iter().copied().filter(|line| line.server != self.id).collect();
        if !to.is_empty() {
            self.letters.push(Letter { to, text: letter.text.clone(), ..letter });
        }
        self.deliver(letter);
    }

    pub(super) fn spectators(&self, code: RoomCode) -> &[Identity] {
        self.state.audiences.get(&code).map_or(&[], |audience| &audience.spectators)
    }

    pub(super) fn room_state(&self, room: &Room) -> RoomState<GameView> {
        room.state(self.spectators(room.code).len(), self.grace, self.now)
    }

    /// A [`Reply::Room`] with the whole view of its game, for any seat. Encoding the state is the
    /// dearest part of a move, so it is done once for all.
    pub(super) fn room_reply(&self, room: &Room) -> impl Fn(Option<Seat>) -> Utf8Bytes + use<> {
        let (state, features) = (encode(&self.room_state(room)), encode(&room.shared_features()));
        let extras = encode(&room.extras());
        move |seat| {
            let seat = encode(&seat);
            format!(r#"{{"type":"room","seat":{seat},"room":{state},"features":{features},"extras":{extras}}}"#)
                .into()
        }
    }

    /// Sends a room's state to everyone in it.
    pub(super) fn broadcast(&mut self, code: RoomCode) {
        self.dismiss_old_spectators(code);
        let Some(room) = self.state.rooms.get(&code) else { return };
        let spectators = self.spectators(code).to_vec();
        let seats = Seat::BOTH.into_iter().zip(&room.occupants).filter(|(_, who)| who.is_present());
        let players: Vec<_> = seats.map(|(seat, who)| (seat, who.identity.clone())).collect();
        if players.is_empty() && spectators.is_empty() {
            return;
        }
        let reply = self.room_reply(room);
        for (seat, identity) in players {
            self.tell(&identity, reply(Some(seat)));
        }
        if !spectators.is_empty() {
            self.tell_all(&spectators, reply(None));
        }
    }

    /// A pass can put a game beyond what a spectator's client reads.
    fn dismiss_old_spectators(&mut self, code: RoomCode) {
        let mut old = self.spectators(code).to_vec();
        let Some(room) = self.state.rooms.get(&code).filter(|_| !old.is_empty()) else { return };
        let needed = room.needs();
        old.retain(|identity| !self.features_of(identity).contains(needed));
        for identity in &old {
            self.stop_watching(identity);
            self.tell(identity, encode(&Reply::Left));
        }
    }

    /// What the player's client can read; nothing, if they are not connected.
    pub(super) fn features_of(&self, identity: &Identity) -> Features {
        self.state.sessions.get(identity).map_or(Features::NONE, |session| session.features)
    }
}
