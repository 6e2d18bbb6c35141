//! Tournaments: entering them, the organiser's orders, and the rooms in which they are played.

use inarow_online::{
    BoardResult, EntrantId, Features, OnlineError, Reply, RoomCode, Tournament, TournamentGame,
    TournamentOptions, TournamentOrder, limits::FETCHED_GAMES,
};
use inarow_rules::{Ending, Seat};
use serde::{Deserialize, Serialize};

use super::{Handled, Hub, encode, table::Shared};
use crate::{
    credentials::{self, Identity},
    room::Room,
    store::ConnectionId,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Event {
    code: RoomCode,
    pub(super) tournament: Tournament<Identity>,
    /// Rises with each change, so that every server knows when to tell its followers.
    pub(super) revision: u64,
    /// The date of the last change.
    changed: u64,
}

impl Event {
    /// Those of the latest round, in order. Some may have closed.
    pub(super) fn rooms(&self) -> Vec<RoomCode> {
        let boards = self.tournament.latest_round().into_iter().flat_map(|round| &round.boards);
        boards.map(|board| board.room).collect()
    }
}

impl Shared for Event {
    const KIND: &str = "tournament";
    type Key = RoomCode;

    fn key(&self) -> RoomCode {
        self.code
    }

    fn members(&self) -> Vec<Identity> {
        self.tournament.keys().cloned().collect()
    }
}

/// A game that is kept for the organiser, apart from its tournament so that a change stores little.
#[derive(Serialize, Deserialize)]
pub(super) struct KeptGame {
    tournament: RoomCode,
    index: u32,
    game: TournamentGame,
}

impl Shared for KeptGame {
    const KIND: &str = "tournament-game";
    type Key = (RoomCode, u32);

    fn key(&self) -> Self::Key {
        (self.tournament, self.index)
    }
}

impl Hub {
    pub(super) fn create_tournament(
        &mut self,
        id: ConnectionId,
        options: &TournamentOptions,
    ) -> Handled {
        self.unseated(id)?;
        if self.is_hosted && self.state.rooms.len() + self.state.tournaments.len() > 0 {
            return Err(OnlineError::NotOrganiser.into());
        }
        let code = self.unused_code();
        let tournament = Tournament::new(code, options, self.peers.login(id)?.identity.clone())?;
        self.peers
            .check_knows(id, Features::of_room(&options.room).union(Features::TOURNAMENTS))?;
        if self.state.tournaments.len() >= self.limits.max_tournaments {
            return Err(OnlineError::Busy.into());
        }
        self.new_tournaments.take(self.peers.get(id)?.address, self.now.uptime)?;
        self.state.tournaments.insert(Event {
            code,
            tournament,
            revision: 0,
            changed: self.now.date,
        });
        self.add_follower(id, code, false);
        Ok(())
    }

    /// The organiser who opens the link, and anyone who comes after the end, only follows.
    pub(super) fn join_tournament(&mut self, id: ConnectionId, code: RoomCode) -> Handled {
        self.find_tournament(id, code)?;
        let identity = &self.peers.login(id)?.identity;
        let only_follows =
            |it: &Event| it.tournament.organiser() == identity || it.tournament.is_finished();
        let newcomer = match self.state.tournaments.get(&code).is_some_and(only_follows) {
            true => None,
            false => self.enter_tournament(id, code)?,
        };
        self.add_follower(id, code, false);
        newcomer.iter().for_each(|identity| self.update_presence(identity));
        Ok(())
    }

    /// Gives the player back if they have taken over a seat, of which they have yet to be told.
    fn enter_tournament(&mut self, id: ConnectionId, code: RoomCode) -> Handled<Option<Identity>> {
        let login = self.peers.login(id)?;
        let (identity, user) = (login.identity.clone(), login.user.clone());
        if self.seat_room(&identity).is_some_and(|room| room.tournament != Some(code)) {
            return Err(OnlineError::InRoom.into());
        }
        let [a, b, c, d, ..] = credentials::random();
        let lot = u32::from_le_bytes([a, b, c, d]);
        let former = self.change_tournament(code, |it| it.enrol(identity.clone(), user, lot))?;
        self.withdraw_from_all_but(Some(code), &identity)?;
        let seated = former.as_ref().and_then(|former| self.seat_room(former));
        let room = seated.filter(|room| room.tournament == Some(code)).map(|room| room.code);
        let (Some(former), Some(room)) = (former, room) else { return Ok(None) };
        self.stop_watching(&identity);
        self.state.rooms.update(&room, |room| room.hand_over(&former, identity.clone()));
        self.tell(&former, encode(&Reply::Left));
        Ok(Some(identity))
    }

    /// A player is paired in one tournament at a time.
    pub(super) fn withdraw_from_all_but(
        &mut self,
        kept: Option<RoomCode>,
        identity: &Identity,
    ) -> Handled {
        let codes = self.state.tournaments.of(identity).map(|event| event.code);
        let codes: Vec<_> = codes.filter(|&code| Some(code) != kept).collect();
        codes.into_iter().try_for_each(|code| self.withdraw(code, identity))
    }

    fn withdraw(&mut self, code: RoomCode, identity: &Identity) -> Handled {
        self.change_tournament(code, |tournament| {
            tournament.withdraw(identity);
            Ok(())
        })
    }

    pub(super) fn leave_tournament(&mut self, id: ConnectionId) -> Handled {
        let identity = self.peers.login(id)?.identity.clone();
        if let Ok(code) = self.followed(id).map(|event| event.code) {
            self.withdraw(code, &identity)?;
        }
        if self.seat_room(&identity).is_some_and(|room| room.tournament.is_some()) {
            self.give_up_seat(&identity)?;
        }
        self.followers.remove(&id);
        self.peers.send(id, &Reply::TournamentLeft);
        Ok(())
    }

    pub(super) fn manage(&mut self, id: ConnectionId, order: TournamentOrder) -> Handled {
        let code = self.organised(id)?.code;
        match order {
            TournamentOrder::StartRound { round } => self.start_round(code, round)?,
            TournamentOrder::SetResult { round, board, result } => {
                let room =
                    self.change_tournament(code, |it| it.set_result(round, board, result))?;
                room.into_iter().try_for_each(|room| self.close_board(code, room))?;
            }
            TournamentOrder::SetStatus { player, status } => {
                self.change_tournament(code, |it| it.set_status(player, status))?;
            }
            TournamentOrder::Release { player } => {
                self.change_tournament(code, |it| it.release(player))?
            }
            TournamentOrder::Enter => {
                let newcomer = self.enter_tournament(id, code)?;
                newcomer.iter().for_each(|identity| self.update_presence(identity));
            }
            TournamentOrder::Finish => self.change_tournament(code, Tournament::finish)?,
            TournamentOrder::Close => self.close_tournament(code)?,
            _ => return Err(OnlineError::UnknownRequest.into()),
        }
        self.refresh_followers();
        Ok(())
    }

    pub(super) fn tournament_games(&mut self, id: ConnectionId, from: u32) -> Handled {
        let code = self.organised(id)?.code;
        let kept = (from..=u32::MAX).map_while(|index| self.state.kept_games.get(&(code, index)));
        let games = kept.take(FETCHED_GAMES).map(|kept| kept.game.clone()).collect();
        self.peers.send(id, &Reply::TournamentGames { from, games });
        Ok(())
    }

    pub(super) fn tournament_csv(&mut self, id: ConnectionId) -> Handled {
        let csv = self.followed(id)?.tournament.state(false).to_csv();
        self.peers.send(id, &Reply::TournamentCsv { csv });
        Ok(())
    }

    /// Enters the result of a room's game in its tournament, if it has one.
    pub(super) fn report_game(&mut self, room: RoomCode) -> Handled {
        let Some(Room { tournament: Some(code), game: Some(game), occupants, .. }) =
            self.state.rooms.get(&room)
        else {
            return Ok(());
        };
        let (code, record) = (*code, game.record());
        let result = match game.winner() {
            Some(Seat::One) => BoardResult::One,
            Some(Seat::Two) => BoardResult::Two,
            None => BoardResult::Draw,
        };
        // Someone who did not come would cost an opponent the next round too.
        let is_abandoned = record.outcome.is_some_and(|it| it.ending == Ending::Abandonment);
        let absent = game.winner().filter(|_| is_abandoned);
        let absent = absent.map(|winner| occupants[winner.other().index()].identity.clone());
        if !self.state.tournaments.contains(&code) {
            return Ok(());
        }
        let kept = self.change_tournament(code, |tournament| {
            absent.iter().for_each(|identity| tournament.withdraw(identity));
            let round = tournament.latest_round().map_or(0, |round| round.number);
            let is_kept = tournament.report(room, result) && !record.actions.is_empty();
            Ok(is_kept.then(|| (tournament.count_game(), TournamentGame::new(round, record))))
        })?;
        if let Some((index, game)) = kept {
            self.state.kept_games.insert(KeptGame { tournament: code, index, game });
        }
        Ok(())
    }

    /// Closes one that has not changed for too long, if there is any.
    pub(super) fn expire_tournament(&mut self) -> Handled {
        let kept = u64::from(self.limits.keep_tournament) * 1000;
        let stale = self.state.tournaments.values().find(|it| self.now.date >= it.changed + kept);
        stale.map(|event| event.code).map_or(Ok(()), |code| self.close_tournament(code))
    }

    /// Whoever sits in a room outside the tournament misses the round.
    fn start_round(&mut self, code: RoomCode, number: u32) -> Handled {
        let event = self.state.tournaments.get(&code).ok_or(OnlineError::NoTournament)?;
        let (earlier, mut tournament) = (event.rooms(), event.tournament.clone());
        let is_free = |who: &_| self.seat_room(who).is_none_or(|it| it.tournament == Some(code));
        let boards = tournament.start_round(number, is_free, || self.unused_code())?.boards.clone();
        if self.state.rooms.len() + boards.len() > self.limits.max_rooms + earlier.len() {
            return Err(OnlineError::Busy.into());
        }
        earlier.into_iter().try_for_each(|room| self.close_board(code, room))?;
        for board in boards {
            let occupant = |id: EntrantId| {
                let (identity, user) = tournament.entrant(id).expect("only entrants are paired");
                self.occupant(identity.clone(), user.clone())
            };
            let [starter, other] = board.players.map(occupant);
            self.stop_watching(&starter.identity);
            let options = tournament.options().room.clone();
            let room = Room::new(board.room, options, starter, self.now).in_tournament(code);
            self.state.rooms.insert(room);
            self.seat_opponent(board.room, other)?;
        }
        self.change_tournament(code, |stored| {
            *stored = tournament;
            Ok(())
        })
    }

    fn close_tournament(&mut self, code: RoomCode) -> Handled {
        let Some(event) = self.state.tournaments.remove(&code) else { return Ok(()) };
        for index in 0..event.tournament.games() {
            self.state.kept_games.remove(&(code, index));
        }
        event.rooms().into_iter().try_for_each(|room| self.close_board(code, room))
    }

    /// A game in progress is broken off, and counts for nobody.
    fn close_board(&mut self, tournament: RoomCode, room: RoomCode) -> Handled {
        if self.state.rooms.get(&room).is_some_and(|it| it.tournament == Some(tournament))
            && let Some(room) = self.state.rooms.remove(&room)
        {
            self.tell_all(&room.members(), encode(&Reply::Left));
            self.on_room_closed(&room)?;
        }
        Ok(())
    }

    fn organised(&self, id: ConnectionId) -> Result<&Event, OnlineError> {
        let (event, identity) = (self.followed(id)?, &self.peers.login(id)?.identity);
        if event.tournament.organiser() == identity {
            Ok(event)
        } else {
            Err(OnlineError::NotOrganiser)
        }
    }

    fn change_tournament<R>(
        &mut self,
        code: RoomCode,
        change: impl FnOnce(&mut Tournament<Identity>) -> Result<R, OnlineError>,
    ) -> Handled<R> {
        let date = self.now.date;
        let changed = self.state.tournaments.try_update(&code, |event| {
            let result = change(&mut event.tournament)?;
            (event.revision, event.changed) = (event.revision + 1, date);
            Ok::<_, OnlineError>(result)
        });
        Ok(changed.ok_or(OnlineError::NoTournament)??)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_first_stored_form_is_read_whole() {
        let text = include_str!("../../tests/fixtures/tournament-1.json");
        let stored: Value = serde_json::from_str(text).unwrap();
        let (event, kept): (Event, KeptGame) = serde_json::from_str(text).unwrap();
        assert_eq!(json!([event, kept]), stored);
        assert_eq!(event.tournament.state(true).table[0].user.name, "Bo");
    }
}
