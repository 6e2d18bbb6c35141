//! This server's connections that follow a tournament, and what each has been sent.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use inarow_online::{
    EntrantId, Features, LiveBoard, OnlineError, Reply, RoomCode, limits::LIVE_BOARDS,
};

use super::{Handled, Hub, encode, tournaments::Event};
use crate::store::ConnectionId;

pub(super) struct Follower {
    code: RoomCode,
    wants_boards: bool,
    /// The tournament's revision, and who was away.
    sent: Option<(u64, Vec<EntrantId>)>,
    boards: Option<Utf8Bytes>,
}

/// Each is encoded once for all who are sent it.
#[derive(Default)]
struct Encoded {
    /// For the organiser, and for the others.
    states: HashMap<(RoomCode, bool), Utf8Bytes>,
    boards: HashMap<RoomCode, Utf8Bytes>,
}

impl Hub {
    pub(super) fn follow(&mut self, id: ConnectionId, code: RoomCode, boards: bool) -> Handled {
        self.find_tournament(id, code)?;
        self.add_follower(id, code, boards);
        Ok(())
    }

    pub(super) fn find_tournament(
        &mut self,
        id: ConnectionId,
        code: RoomCode,
    ) -> Result<(), OnlineError> {
        self.guess_code(id, self.state.tournaments.contains(&code))?;
        let event = self.state.tournaments.get(&code).ok_or(OnlineError::NoSuchRoom)?;
        let terms = Features::of_room(&event.tournament.options().room);
        self.peers.check_knows(id, terms.union(Features::TOURNAMENTS))
    }

    /// It is sent the tournament at once.
    pub(super) fn add_follower(&mut self, id: ConnectionId, code: RoomCode, wants_boards: bool) {
        self.followers.insert(id, Follower { code, wants_boards, sent: None, boards: None });
        self.refresh_follower(id, &mut Encoded::default());
    }

    pub(super) fn followed(&self, id: ConnectionId) -> Result<&Event, OnlineError> {
        let code = self.followers.get(&id).map(|follower| follower.code);
        code.and_then(|code| self.state.tournaments.get(&code)).ok_or(OnlineError::NoTournament)
    }

    /// Sends each follower what has changed.
    pub(super) fn refresh_followers(&mut self) {
        let mut encoded = Encoded::default();
        for id in self.followers.keys().copied().collect::<Vec<_>>() {
            self.refresh_follower(id, &mut encoded);
        }
    }

    fn refresh_follower(&mut self, id: ConnectionId, encoded: &mut Encoded) {
        let Some(mut follower) = self.followers.remove(&id) else { return };
        let code = follower.code;
        let (Some(event), Ok(login)) = (self.state.tournaments.get(&code), self.peers.login(id))
        else {
            return self.peers.send(id, &Reply::TournamentLeft);
        };
        let Event { tournament, revision, .. } = event;
        let organiser = *tournament.organiser() == login.identity;
        let away = if organiser { self.away(event) } else { Vec::new() };
        let latest = Some((*revision, away.clone()));
        if follower.sent != latest {
            follower.sent = latest;
            let you = encode(&tournament.id_of(&login.identity));
            let state = encoded.states.entry((code, organiser));
            let state = state.or_insert_with(|| {
                let mut state = tournament.state(organiser);
                state.away = away;
                encode(&state)
            });
            let text = format!(r#"{{"type":"tournament","you":{you},"tournament":{state}}}"#);
            self.peers.send_encoded(id, text.into());
        }
        if follower.wants_boards {
            let boards = encoded.boards.entry(code).or_insert_with(|| self.live_boards(event));
            if follower.boards.replace(boards.clone()).as_ref() != Some(boards) {
                self.peers.send_encoded(id, boards.clone());
            }
        }
        self.followers.insert(id, follower);
    }

    /// It is not stored, so that a crowd that comes and goes writes nothing.
    fn away(&self, Event { tournament, .. }: &Event) -> Vec<EntrantId> {
        let away = tournament.keys().filter(|who| !self.state.sessions.contains(who));
        away.filter_map(|who| tournament.id_of(who)).collect()
    }

    fn live_boards(&self, event: &Event) -> Utf8Bytes {
        let position =
            |code| Some(LiveBoard::new(code, self.state.rooms.get(&code)?.game.as_ref()?.game()));
        let boards = event.rooms().into_iter().filter_map(position).take(LIVE_BOARDS).collect();
        encode(&Reply::Boards { boards })
    }
}
