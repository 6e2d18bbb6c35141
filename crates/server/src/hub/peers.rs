//! This server's connections, and the replies that wait for the next commit.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
};

use axum::extract::ws::Utf8Bytes;
use inarow_online::{Features, OnlineError, OnlineUser, PROTOCOL, Reply, Secret};
use serde::Serialize;
use tokio::sync::mpsc::{Sender, error::TrySendError};

use crate::{credentials::Identity, rate::Bucket, store::ConnectionId};

pub(crate) fn encode(message: &impl Serialize) -> Utf8Bytes {
    serde_json::to_string(message).expect("a message is plain data").into()
}

pub(super) struct Login {
    pub(super) identity: Identity,
    pub(super) user: OnlineUser,
    pub(super) token: Secret,
}

pub(super) struct Peer {
    pub(super) address: IpAddr,
    /// The name from its hello.
    pub(super) guest_name: String,
    /// What its hello says that it can read. It is sent nothing else.
    pub(super) features: Features,
    pub(super) login: Option<Login>,
    pub(super) wrong_codes: Bucket,
    /// `None` once the server has hung up.
    replies: Option<Sender<Utf8Bytes>>,
}

#[derive(Default)]
pub(super) struct Peers {
    open: HashMap<ConnectionId, Peer>,
    /// Each holds its own sender, so that a connection's last words outlive its closing.
    held: VecDeque<(ConnectionId, Sender<Utf8Bytes>, Utf8Bytes)>,
}

impl Peers {
    pub(super) fn open(&mut self, id: ConnectionId, address: IpAddr, replies: Sender<Utf8Bytes>) {
        let (guest_name, features, login, wrong_codes) = Default::default();
        let replies = Some(replies);
        self.open.insert(id, Peer { address, guest_name, features, login, wrong_codes, replies });
    }

    /// It is sent nothing more, and its requests are ignored.
    pub(super) fn hang_up(&mut self, id: ConnectionId) {
        if let Some(peer) = self.open.get_mut(&id) {
            peer.replies = None;
        }
    }

    pub(super) fn close(&mut self, id: ConnectionId) -> Option<Login> {
        self.open.remove(&id)?.login
    }

    pub(super) fn is_open(&self, id: ConnectionId) -> bool {
        self.open.get(&id).is_some_and(|peer| peer.replies.is_some())
    }

    pub(super) fn ids(&self) -> Vec<ConnectionId> {
        self.open.keys().copied().collect()
    }

    pub(super) fn get(&mut self, id: ConnectionId) -> Result<&mut Peer, OnlineError> {
        self.open.get_mut(&id).ok_or(OnlineError::HelloExpected)
    }

    pub(super) fn login(&self, id: ConnectionId) -> Result<&Login, OnlineError> {
        self.open.get(&id).and_then(|peer| peer.login.as_ref()).ok_or(OnlineError::HelloExpected)
    }

    pub(super) fn features(&self, id: ConnectionId) -> Features {
        self.open.get(&id).map_or(Features::NONE, |peer| peer.features)
    }

    /// The refusal is the one that every client words as "one of you needs an update".
    pub(super) fn check_knows(
        &self,
        id: ConnectionId,
        needed: Features,
    ) -> Result<(), OnlineError> {
        let too_old = OnlineError::UnsupportedProtocol { min: PROTOCOL, max: PROTOCOL };
        if self.features(id).contains(needed) { Ok(()) } else { Err(too_old) }
    }

    pub(super) fn send(&mut self, id: ConnectionId, reply: &Reply) {
        self.send_encoded(id, encode(reply));
    }

    pub(super) fn send_encoded(&mut self, id: ConnectionId, text: Utf8Bytes) {
        if let Some(replies) = self.open.get(&id).and_then(|peer| peer.replies.clone()) {
            self.held.push_back((id, replies, text));
        }
    }

    /// Drops the replies that are held, and says whose they were.
    pub(super) fn discard(&mut self) -> Vec<ConnectionId> {
        self.held.drain(..).map(|(id, ..)| id).collect()
    }

    /// Lets the replies go, without ever waiting. Stops at a connection whose queue is full,
    /// and returns it to be closed.
    pub(super) fn flush(&mut self) -> Option<ConnectionId> {
        while let Some((id, replies, text)) = self.held.pop_front() {
            if let Err(TrySendError::Full(_)) = replies.try_send(text) {
                self.held.retain(|(other, ..)| *other != id);
                return Some(id);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;

    #[test]
    fn a_slow_reader_is_named_and_holds_nobody_up() {
        let mut peers = Peers::default();
        let [slow, quick] = [(0, 1), (1, 3)].map(|(id, room)| {
            let (replies, queue) = mpsc::channel(room);
            peers.open(id, [127, 0, 0, 1].into(), replies);
            queue
        });
        [0, 1, 0, 1, 0, 1].into_iter().for_each(|id| peers.send(id, &Reply::Pong));
        assert!(quick.is_empty(), "nothing goes before the commit");
        assert_eq!([peers.flush(), peers.flush()], [Some(0), None]);
        assert_eq!([slow.len(), quick.len()], [1, 3]);
    }
}
