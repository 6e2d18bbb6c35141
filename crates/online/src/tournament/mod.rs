//! Tournaments: who has entered, who meets whom, and the table. The games are played in rooms.

mod history;
mod matching;
mod pairing;
mod table;
mod wire;

use serde::{Deserialize, Serialize};

pub use self::wire::{
    BoardResult, EntrantId, EntrantStatus, LiveBoard, PairingSystem, Points, TournamentBoard,
    TournamentGame, TournamentOptions, TournamentOrder, TournamentRound, TournamentRow,
    TournamentState,
};
use crate::{OnlineError, OnlineUser, RoomCode};

type Done<T = ()> = Result<T, OnlineError>;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entrant<K> {
    id: EntrantId,
    key: K,
    user: OnlineUser,
    /// Orders players who are otherwise equal.
    lot: u32,
    status: EntrantStatus,
    released: bool,
}

/// A tournament as a server keeps it. `K` is what the server knows a person by. It does no I/O,
/// and a method that refuses changes nothing.
///
/// A server stores it as JSON, so its fields are part of the database's schema.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament<K> {
    code: RoomCode,
    options: TournamentOptions,
    organiser: K,
    entrants: Vec<Entrant<K>>,
    last_id: EntrantId,
    rounds: Vec<TournamentRound>,
    games: u32,
    finished: bool,
}

impl<K: PartialEq> Tournament<K> {
    pub fn new(code: RoomCode, options: &TournamentOptions, organiser: K) -> Done<Self> {
        let (entrants, last_id, rounds, games, finished) = Default::default();
        let options = options.checked()?;
        Ok(Self { code, options, organiser, entrants, last_id, rounds, games, finished })
    }

    pub const fn options(&self) -> &TournamentOptions {
        &self.options
    }

    pub const fn organiser(&self) -> &K {
        &self.organiser
    }

    pub const fn is_finished(&self) -> bool {
        self.finished
    }

    /// How many have been counted by [`Tournament::count_game`].
    pub const fn games(&self) -> u32 {
        self.games
    }

    /// Those of everyone in the table.
    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.entrants.iter().map(|it| &it.key)
    }

    pub fn latest_round(&self) -> Option<&TournamentRound> {
        self.rounds.last()
    }

    pub fn id_of(&self, key: &K) -> Option<EntrantId> {
        self.entrants.iter().find(|it| it.key == *key).map(|it| it.id)
    }

    pub fn entrant(&self, id: EntrantId) -> Option<(&K, &OnlineUser)> {
        self.entrants.iter().find(|it| it.id == id).map(|it| (&it.key, &it.user))
    }

    /// Enters a player for the rounds to come, or takes back one who has withdrawn. `lot` should be
    /// random. If they take a released place, this gives the key that held it.
    pub fn enrol(&mut self, key: K, user: OnlineUser, lot: u32) -> Done<Option<K>> {
        if let Some(known) = self.entrants.iter_mut().find(|it| it.key == key) {
            if known.status == EntrantStatus::Withdrawn && !self.finished {
                known.status = EntrantStatus::Playing;
            }
            known.released = false;
            return Ok(None);
        }
        self.check_open()?;
        let name = user.name.to_lowercase();
        let is_namesake = |it: &&mut Entrant<K>| it.user.name.to_lowercase() == name;
        if let Some(namesake) = self.entrants.iter_mut().find(is_namesake) {
            if !(namesake.released && user.guest) {
                return Err(OnlineError::NameTaken);
            }
            (namesake.released, namesake.status) = (false, EntrantStatus::Playing);
            return Ok(Some(std::mem::replace(&mut namesake.key, key)));
        }
        if self.entrants.len() >= self.options.system.most_players() {
            return Err(OnlineError::TournamentFull);
        }
        self.last_id += 1;
        let (id, status) = (self.last_id, EntrantStatus::Playing);
        self.entrants.push(Entrant { id, key, user, lot, status, released: false });
        Ok(None)
    }

    /// A player's own wish to stop, which does not undo a removal.
    pub fn withdraw(&mut self, key: &K) {
        let is_theirs = |it: &&Entrant<K>| it.key == *key && it.status == EntrantStatus::Playing;
        if let Some(id) = self.entrants.iter().find(is_theirs).map(|it| it.id) {
            // After the end nobody is paired anyway.
            let _ = self.set_status(id, EntrantStatus::Withdrawn);
        }
    }

    /// Results stay. Someone who stops before their first round leaves no trace. The status that
    /// a player has already takes a release back.
    pub fn set_status(&mut self, player: EntrantId, status: EntrantStatus) -> Done {
        self.check_open()?;
        let entrant = self.entrant_mut(player)?;
        entrant.released &= entrant.status != status;
        entrant.status = status;
        let has_player = |round: &TournamentRound| {
            round.byes.contains(&player)
                || round.boards.iter().any(|it| it.players.contains(&player))
        };
        if status != EntrantStatus::Playing && !self.rounds.iter().any(has_player) {
            self.entrants.retain(|it| it.id != player);
        }
        Ok(())
    }

    /// An account needs no release, since it can log in anywhere.
    pub fn release(&mut self, player: EntrantId) -> Done {
        let entrant = self.entrant_mut(player)?;
        entrant.released = entrant.user.guest;
        Ok(())
    }

    /// Pairs round `number` among the players who are `free`; the others miss it.
    pub fn start_round(
        &mut self,
        number: u32,
        free: impl Fn(&K) -> bool,
        mut new_room: impl FnMut() -> RoomCode,
    ) -> Done<&TournamentRound> {
        self.check_open()?;
        self.check_round_over()?;
        if number as usize != self.rounds.len() + 1 {
            return Err(OnlineError::StaleOrder);
        }
        let (pairs, byes) = self.pair(free).ok_or(OnlineError::CannotPair)?;
        let board = |players| TournamentBoard {
            players,
            room: new_room(),
            result: None,
            broken_off: false,
        };
        let boards = pairs.into_iter().map(board).collect();
        self.rounds.push(TournamentRound { number, boards, byes });
        Ok(&self.rounds[self.rounds.len() - 1])
    }

    /// Takes the result of the game in `room`, if that board awaits one, and says whether it did.
    pub fn report(&mut self, room: RoomCode, result: BoardResult) -> bool {
        let boards = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.boards);
        let mut open = boards.filter(|board| board.room == room && board.result.is_none());
        open.next().map(|board| board.result = Some(result)).is_some()
    }

    /// Counts a game that the server keeps for the organiser, and gives its index.
    pub fn count_game(&mut self) -> u32 {
        self.games += 1;
        self.games - 1
    }

    /// Sets or corrects a result. Gives the board's room if it had none, and so may have a game.
    pub fn set_result(
        &mut self,
        round: u32,
        board: u32,
        result: BoardResult,
    ) -> Done<Option<RoomCode>> {
        let index = |number: u32| (number as usize).wrapping_sub(1);
        let board =
            self.rounds.get_mut(index(round)).and_then(|it| it.boards.get_mut(index(board)));
        let board = board.ok_or(OnlineError::StaleOrder)?;
        let was_open = board.result.replace(result).is_none();
        board.broken_off |= was_open;
        Ok(was_open.then_some(board.room))
    }

    pub fn finish(&mut self) -> Done {
        self.check_round_over()?;
        self.finished = true;
        Ok(())
    }

    /// What the `organiser` is sent, or else everyone.
    pub fn state(&self, organiser: bool) -> TournamentState {
        let shown = if organiser { 0 } else { self.rounds.len().saturating_sub(1) };
        let may_start = organiser && self.check_open().and(self.check_round_over()).is_ok();
        TournamentState {
            code: self.code,
            options: self.options.clone(),
            organiser,
            table: table::standings(self.options.system, &self.entrants, &self.rounds),
            rounds: self.rounds[shown..].to_vec(),
            can_start: may_start && self.pair(|_| true).is_some(),
            finished: self.finished,
            games: self.games,
            away: Vec::new(),
        }
    }

    /// The boards and the byes of the next round, if one can be played.
    fn pair(&self, free: impl Fn(&K) -> bool) -> Option<(Vec<[EntrantId; 2]>, Vec<EntrantId>)> {
        let plays = |it: &&Entrant<K>| it.status == EntrantStatus::Playing && free(&it.key);
        let mut field: Vec<_> = self.entrants.iter().filter(plays).collect();
        field.sort_by_key(|it| it.lot);
        let mut players: Vec<_> = field.iter().map(|it| it.id).collect();
        let pairs = pairing::next_round(self.options.system, &players, &self.rounds);
        players.retain(|id| !pairs.as_flattened().contains(id));
        let is_allowed = self.rounds.len() < self.options.system.most_rounds();
        (is_allowed && !pairs.is_empty()).then_some((pairs, players))
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Done<&mut Entrant<K>> {
        self.entrants.iter_mut().find(|it| it.id == id).ok_or(OnlineError::StaleOrder)
    }

    fn check_open(&self) -> Done {
        if self.finished { Err(OnlineError::TournamentOver) } else { Ok(()) }
    }

    fn check_round_over(&self) -> Done {
        let mut boards = self.rounds.last().into_iter().flat_map(|round| &round.boards);
        if boards.all(|it| it.result.is_some()) {
            Ok(())
        } else {
            Err(OnlineError::RoundUnfinished)
        }
    }
}

#[cfg(test)]
mod tests;
