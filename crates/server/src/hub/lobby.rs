//! The live list of rooms.

use std::{cmp::Reverse, collections::HashMap};

use axum::extract::ws::Utf8Bytes;
use inarow_online::{Features, Reply, RoomSummary, limits::LISTED_ROOMS};

use super::peers::{Peers, encode};
use crate::{room::Room, store::ConnectionId};

#[derive(Default)]
pub(super) struct Lobby {
    subscribers: HashMap<ConnectionId, Features>,
    /// In order, each with what it takes to read it: enough of every kind to fill any list.
    rooms: Vec<(Features, RoomSummary)>,
    /// Encoded once for all the clients that know the same.
    lists: HashMap<Features, Utf8Bytes>,
}

impl Lobby {
    pub(super) fn subscribe(&mut self, id: ConnectionId, live: bool, peers: &mut Peers) {
        if live {
            let known = peers.features(id);
            self.subscribers.insert(id, known);
            let list = self.lists.entry(known).or_insert_with(|| list(&self.rooms, known));
            peers.send_encoded(id, list.clone());
        } else {
            self.subscribers.remove(&id);
        }
    }

    /// Sends each list that has changed: open rooms before games, and the newest first.
    pub(super) fn refresh<'a>(&mut self, rooms: impl Iterator<Item = &'a Room>, peers: &mut Peers) {
        let mut listed: Vec<_> = rooms.filter(|room| room.is_listed()).collect();
        listed.sort_unstable_by_key(|room| (room.game.is_some(), Reverse(room.created), room.code));
        let mut counts = HashMap::new();
        let kept = listed.into_iter().filter_map(|room| {
            let needed = room.needs();
            let count = counts.entry(needed).and_modify(|count| *count += 1).or_insert(1);
            (*count <= LISTED_ROOMS).then(|| (needed, room.summary()))
        });
        let rooms: Vec<_> = kept.collect();
        if rooms == self.rooms {
            return;
        }
        self.rooms = rooms;
        let sent = std::mem::take(&mut self.lists);
        for (&id, &known) in &self.subscribers {
            let list = self.lists.entry(known).or_insert_with(|| list(&self.rooms, known));
            if sent.get(&known) != Some(list) {
                peers.send_encoded(id, list.clone());
            }
        }
    }
}

fn list(rooms: &[(Features, RoomSummary)], known: Features) -> Utf8Bytes {
    let readable = rooms.iter().filter(|(needed, _)| known.contains(*needed));
    let rooms = readable.take(LISTED_ROOMS).map(|(_, room)| room.clone()).collect();
    encode(&Reply::Rooms { rooms })
}
