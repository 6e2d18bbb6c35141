use inarow_online::{
    BoardResult, EntrantStatus, OfferKind, OnlineError, PairingSystem, Reply, Request, RoomCode,
    RoomState, TournamentOptions, TournamentOrder as Order, TournamentState,
};

use crate::{
    WIN, four, record, start,
    support::{Player, play},
};

pub(crate) fn table(
    player: &mut Player,
    wanted: impl Fn(&TournamentState) -> bool,
) -> TournamentState {
    player.wait(|reply| match reply {
        Reply::Tournament { tournament, .. } if wanted(tournament) => Some(*tournament.clone()),
        _ => None,
    })
}

/// Sends a request, and gives the tournament as it then is.
pub(crate) fn ask(player: &mut Player, request: &Request) -> TournamentState {
    player.sync();
    player.send(request);
    table(player, |_| true)
}

fn order(organiser: &mut Player, order: Order) -> TournamentState {
    ask(organiser, &Request::Manage { order })
}

/// The organiser, the code, and the players of the first round by seat, which has begun.
pub(crate) fn first_round(guest: impl Fn(&str) -> Player) -> (Player, RoomCode, [Player; 2]) {
    let mut organiser = guest("Tea");
    let options = TournamentOptions::new(PairingSystem::Swiss, four());
    let code = ask(&mut organiser, &Request::CreateTournament { options }).code;
    let mut players = ["Ada", "Bo"].map(guest);
    players.iter_mut().for_each(|player| drop(ask(player, &Request::Join { code })));
    organiser.send(&Request::Manage { order: Order::StartRound { round: 1 } });
    let state = table(&mut organiser, |it| it.rounds.len() == 1);
    players.iter_mut().for_each(|player| drop(player.wait_room(|it| it.game.is_some())));
    if state.rounds[0].boards[0].players[0] == 2 {
        players.reverse();
    }
    (organiser, code, players)
}

fn result(state: &TournamentState) -> Option<BoardResult> {
    state.rounds.last()?.boards[0].result
}

fn left(player: &mut Player) {
    player.wait(|reply| (*reply == Reply::Left).then_some(()));
}

#[test]
fn a_round_is_played_shown_kept_and_corrected() {
    let server = start();
    let (mut organiser, code, mut players) =
        first_round(|name| Player::guest(server.address(), name));
    let mut projector = Player::guest(server.address(), "Wall");
    assert!(!ask(&mut projector, &Request::Follow { code, boards: true }).organiser);
    let next = Request::Manage { order: Order::StartRound { round: 2 } };
    assert_eq!(players[0].refused(&next), OnlineError::NotOrganiser);
    assert_eq!(organiser.refused(&next), OnlineError::RoundUnfinished);

    let room = play(&mut players, WIN);
    let rematch = Request::Offer { kind: OfferKind::Rematch };
    assert_eq!(players[1].refused(&rematch), OnlineError::CannotOffer);
    projector.wait(|reply| match reply {
        Reply::Boards { boards } => boards.iter().any(|it| it.lines.len() == 1).then_some(()),
        _ => None,
    });
    let state = table(&mut organiser, |it| result(it) == Some(BoardResult::One));
    assert_eq!((&state.table[0].user.name, state.games), (&record(&room).names[0], 1));
    assert_eq!(organiser.refused(&next), OnlineError::CannotPair);

    let fetch = Request::TournamentGames { from: 0 };
    assert_eq!(projector.refused(&fetch), OnlineError::NotOrganiser);
    organiser.send(&fetch);
    let games = organiser.wait(|reply| match reply {
        Reply::TournamentGames { games, .. } => Some(games.clone()),
        _ => None,
    });
    assert_eq!((games.len(), games[0].round, &games[0].record), (1, 1, record(&room)));

    order(&mut organiser, Order::SetResult { round: 1, board: 1, result: BoardResult::Two });
    let state = table(&mut projector, |it| result(it) == Some(BoardResult::Two));
    assert_eq!(state.table[0].user.name, record(&room).names[1]);
    assert!(!state.rounds[0].boards[0].broken_off);

    organiser.send(&Request::Manage { order: Order::Close });
    left(&mut players[0]);
    projector.wait(|reply| (*reply == Reply::TournamentLeft).then_some(()));
    assert_eq!(projector.refused(&Request::Join { code }), OnlineError::NoSuchRoom);
}

#[test]
fn a_leaver_loses_and_a_latecomer_plays_the_next_round() {
    let server = start();
    let (mut organiser, code, [mut stayer, mut leaver]) =
        first_round(|name| Player::guest(server.address(), name));
    let mut late = Player::guest(server.address(), "Cy");
    assert_eq!(ask(&mut late, &Request::Join { code }).table.len(), 3);
    leaver.send(&Request::LeaveTournament);
    leaver.wait(|reply| (*reply == Reply::TournamentLeft).then_some(()));
    let state = table(&mut organiser, |it| it.can_start);
    let out = state.table.iter().filter(|row| row.status == EntrantStatus::Withdrawn);
    assert_eq!(out.map(|row| row.losses).collect::<Vec<_>>(), [1]);
    assert_eq!(state.games, 0);

    order(&mut organiser, Order::StartRound { round: 2 });
    let room = late.wait_room(|it| it.game.is_some());
    stayer.wait_room(|it| it.code == room.code);
    assert_eq!(record(&room).names[0], "Cy", "the other started the first round");

    order(&mut organiser, Order::SetResult { round: 2, board: 1, result: BoardResult::Neither });
    left(&mut late);
    assert!(
        table(&mut late, |it| result(it) == Some(BoardResult::Neither)).rounds[0].boards[0]
            .broken_off
    );
    assert!(order(&mut organiser, Order::Finish).finished);
    let after = ask(&mut Player::guest(server.address(), "Dee"), &Request::Join { code });
    assert_eq!(after.table.len(), 3);
}

#[test]
fn another_device_takes_over_a_released_place_and_its_game() {
    let server = start();
    let (mut organiser, code, mut players) =
        first_round(|name| Player::guest(server.address(), name));
    let before = play(&mut players, "d1");
    let [mut one, dead] = players;
    drop(dead);
    let name = &record(&before).names[1];
    let player = if name == "Ada" { 1 } else { 2 };
    table(&mut organiser, |it| it.away == [player]);
    assert!(ask(&mut one, &Request::Follow { code, boards: false }).away.is_empty());
    let mut borrowed = Player::guest(server.address(), name);
    assert_eq!(borrowed.refused(&Request::Join { code }), OnlineError::NameTaken);

    order(&mut organiser, Order::Release { player });
    assert_eq!(ask(&mut borrowed, &Request::Join { code }).table.len(), 2);
    let is_same = |room: &RoomState| record(room) == record(&before);
    borrowed.wait_room(is_same);
    table(&mut organiser, |it| it.away.is_empty() && it.table.iter().all(|row| !row.released));
    one.sync();
    play(&mut [one, borrowed], "d2 d3");
}

#[test]
fn a_client_that_knows_no_tournaments_is_told_to_update() {
    let server = start();
    let (_organiser, code, _players) = first_round(|name| Player::guest(server.address(), name));
    let mut old = Player::connect(server.address(), None).unwrap();
    old.welcomed(&Request::Hello { protocol: 1, name: "Old".into(), token: None });
    for request in [Request::Join { code }, Request::Watch { code }] {
        assert_eq!(old.refused(&request), OnlineError::UnsupportedProtocol { min: 1, max: 1 });
    }
}
