//! Nothing that a server sends is believed until it has passed here.

use std::collections::HashSet;

use inarow_rules::{Game, Seat};

use crate::{
    AccountProfile, EntrantId, LiveBoard, OnlineUser, RoomOptions, RoomState, RoomSummary, Secret,
    TextField, TournamentGame, TournamentState, TurnView, limits,
};

const TOKEN_BYTES: usize = 128;

pub(super) fn token(token: &Secret) -> bool {
    token.0.len() <= TOKEN_BYTES && token.0.bytes().all(|byte| byte.is_ascii_graphic())
}

pub(super) fn user(user: &OnlineUser) -> bool {
    name(&user.name)
}

fn name(name: &str) -> bool {
    TextField::Name.check(name) == Ok(name)
}

fn options(options: &RoomOptions) -> bool {
    options.checked().as_ref() == Ok(options)
}

pub(super) fn rooms(rooms: &[RoomSummary]) -> bool {
    rooms.len() <= limits::LISTED_ROOMS
        && rooms.iter().all(|room| {
            options(&room.options)
                && (1..=2).contains(&room.players.len())
                && room.players.iter().all(user)
        })
}

pub(super) fn profile(profile: &AccountProfile) -> bool {
    name(&profile.name)
        && [profile.four, profile.five].iter().all(|record| {
            u64::from(record.wins) + u64::from(record.draws) <= u64::from(record.games)
        })
        && profile.recent.len() <= limits::RECENT_GAMES
        && profile.recent.iter().all(|game| game.outcome.is_some() && game.replay().is_some())
}

/// `game` is the replay of the room's game, if it has one that can be replayed.
pub(super) fn room(seat: Option<Seat>, room: &RoomState, game: Option<&Game>) -> bool {
    let agrees = match (&room.game, game) {
        (None, _) => room.players.len() == 1 && seat != Some(Seat::Two),
        (Some(_), None) => false,
        (Some(sent), Some(game)) => {
            room.players.len() == 2
                && game.variant() == room.options.variant
                && sent.view == TurnView::from(game)
                && sent.clocks.is_some() == room.options.clock.is_some()
                && (sent.running.is_none() || sent.running == game.seat_to_act())
        }
    };
    agrees && options(&room.options) && room.players.iter().all(|player| user(&player.user))
}

pub(super) fn tournament(you: Option<EntrantId>, state: &TournamentState) -> bool {
    let ids: HashSet<_> = state.table.iter().map(|row| row.id).collect();
    let mut named = state
        .rounds
        .iter()
        .flat_map(|round| round.boards.iter().flat_map(|board| &board.players).chain(&round.byes));
    state.options.checked().as_ref() == Ok(&state.options)
        && ids.len() == state.table.len()
        && ids.len() <= state.options.system.most_players()
        && state.table.iter().all(|row| user(&row.user))
        && state.rounds.len() <= state.options.system.most_rounds()
        && state.rounds.is_sorted_by(|earlier, later| earlier.number < later.number)
        && named.all(|id| ids.contains(id))
        && you.is_none_or(|id| ids.contains(&id))
}

pub(super) fn boards(boards: &[LiveBoard]) -> bool {
    let has_each_cell_once = |board: &LiveBoard| {
        let mut seen = HashSet::new();
        board.first.iter().chain(&board.second).all(|cell| seen.insert(cell))
    };
    boards.len() <= limits::LIVE_BOARDS && boards.iter().all(has_each_cell_once)
}

pub(super) fn games(games: &[TournamentGame]) -> bool {
    games.len() <= limits::FETCHED_GAMES && games.iter().all(|game| game.record.replay().is_some())
}
