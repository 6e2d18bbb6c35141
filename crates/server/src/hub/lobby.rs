//! The live list of rooms.

use std::{cmp::Reverse, collections::HashSet};

use axum::extract::ws::Utf8Bytes;
use inarow_online::{Reply, limits::LISTED_ROOMS};

use super::peers::{Peers, encode};
use crate::room::{ConnectionId, Room};

pub(super) struct Lobby {
    subscribers: HashSet<ConnectionId>,
    /// Encoded once for everyone.
    list: Utf8Bytes,
}

impl Default for Lobby {
    fn default() -> Self {
        Self { subscribers: HashSet::new(), list: encode(&Reply::Rooms { rooms: Vec::new() }) }
    }
}

impl Lobby {
    pub(super) fn subscribe(&mut self, id: ConnectionId, live: bool, peers: &mut Peers) {
        if live {
            self.subscribers.insert(id);
            peers.send_encoded(id, self.list.clone());
        } else {
            self.subscribers.remove(&id);
        }
    }

    /// Sends the list if it has changed: open rooms before games, and the newest first.
    pub(super) fn refresh<'a>(&mut self, rooms: impl Iterator<Item = &'a Room>, peers: &mut Peers) {
        let order = |room: &&Room| (room.game.is_some(), Reverse(room.created), room.code);
        let mut listed: Vec<_> = rooms.filter(|room| room.is_listed()).collect();
        if listed.len() > LISTED_ROOMS {
            listed.select_nth_unstable_by_key(LISTED_ROOMS, order);
            listed.truncate(LISTED_ROOMS);
        }
        listed.sort_unstable_by_key(order);
        let list = encode(&Reply::Rooms { rooms: listed.into_iter().map(Room::summary).collect() });
        if list != self.list {
            self.subscribers.iter().for_each(|&id| peers.send_encoded(id, list.clone()));
            self.list = list;
        }
    }
}
