use std::time::Duration;

use inarow_online::{
    OfferKind::{Draw, Rematch, Takeback},
    OnlineError, Presence, Reply, Request, RoomOptions, RoomStarter, TimeControl,
};
use inarow_rules::{
    Choice, Color, Ending, MoveError, Opening, Outcome, RuleSet, Seat, Status, Swap2Step, Variant,
};
use inarow_server::{Config, Limits};

use crate::{
    WIN, config, four, guests, record,
    servers::Servers,
    start,
    support::{Player, place, play},
};

#[test]
fn a_game_and_a_rematch_with_sides_swapped() {
    let server = start();
    let mut players = guests(&server, four());
    let first = play(&mut players, WIN);
    assert_eq!(record(&first).names, ["Ada", "博"]);
    assert_eq!(record(&first).replay().unwrap().status(), Status::FirstWon);
    assert_eq!(first.game.as_ref().unwrap().view.board.winning_lines.len(), 1);

    players[0].ask(&Request::Offer { kind: Rematch });
    let second = players[1].ask(&Request::Offer { kind: Rematch });
    assert_ne!(record(&second).id, record(&first).id);
    assert_eq!(second.game.unwrap().view.to_act, Some(Seat::Two));
}

#[test]
fn a_takeback_needs_consent() {
    let server = start();
    let mut players = guests(&server, four());
    let offer = Request::Offer { kind: Takeback };
    let answer = |accept| Request::Answer { kind: Takeback, accept };
    assert_eq!(players[0].refused(&offer), OnlineError::CannotOffer);
    let before = play(&mut players, "a1 b1 c1");
    players[0].ask(&offer);
    assert_eq!(players[0].refused(&answer(true)), OnlineError::NoOffer);
    assert_eq!(players[1].ask(&answer(false)), before);
    assert_eq!(players[0].refused(&offer), OnlineError::CannotOffer);

    players[1].ask(&offer);
    let after = players[0].ask(&answer(true));
    assert_eq!(record(&after).actions, [place("a1")]);
    assert_eq!(players[1].wait_room(|room| room.step == after.step), after);
    let late = Request::Move { step: before.step - 2, action: place("b1") };
    assert_eq!(players[1].refused(&late), OnlineError::StaleMove);
}

#[test]
fn a_draw_offer_lasts_until_the_other_player_moves() {
    let server = start();
    let mut players = guests(&server, four());
    players[0].ask(&Request::Offer { kind: Draw });
    assert!(play(&mut players, "a1").offer.is_some());
    assert!(play(&mut players, "b1").offer.is_none());
    players[0].ask(&Request::Offer { kind: Draw });
    let room = players[1].ask(&Request::Answer { kind: Draw, accept: true });
    assert_eq!(record(&room).outcome, Some(Outcome::draw(Ending::Agreement)));
    assert_eq!(players[0].refused(&Request::Resign), OnlineError::NotPlaying);
}

#[test]
fn swap2_is_played_from_the_state_alone() {
    let server = start();
    let plain = RoomOptions::new(Variant::usual(RuleSet::Standard));
    let options = RoomOptions { opening: Opening::Swap2, starter: RoomStarter::Opponent, ..plain };
    let mut players = guests(&server, options);
    let view = play(&mut players, "h8 h9 i9").game.unwrap().view;
    assert_eq!((view.to_act, view.swap2), (Some(Seat::One), Some(Swap2Step::ChooseOrAdd)));
    assert!(view.choices.contains(&Choice::AddTwo) && view.board.legal.is_empty());
    let view = play(&mut players, "add-two a1 a2 take-second").game.unwrap().view;
    assert_eq!((view.first_seat, view.to_act), (Seat::One, Some(Seat::Two)));
    let room = players[1].ask(&Request::Resign);
    assert_eq!(record(&room).outcome, Some(Outcome::win(Color::First, Ending::Resignation)));
}

#[test]
fn a_forbidden_point_is_refused_with_its_reason() {
    let server = start();
    let mut players = guests(&server, RoomOptions::new(Variant::usual(RuleSet::Renju)));
    let step = play(&mut players, "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1").step;
    let error = players[0].refused(&Request::Move { step, action: place("f8") });
    assert!(matches!(error, OnlineError::IllegalMove { reason: MoveError::Forbidden { .. } }));
}

#[test]
fn a_starter_who_stalls_loses_on_time() {
    let server = start();
    let clock = Some(TimeControl { initial: 1, increment: 0 });
    let mut players = guests(&server, RoomOptions { clock, ..four() });
    let room = players[0].wait_room(|room| record(room).outcome.is_some());
    assert_eq!(record(&room).outcome, Some(Outcome::win(Color::Second, Ending::Time)));
    assert_eq!(room.game.unwrap().clocks, Some([0, 1000]));
}

#[test]
fn leaving_loses_and_the_last_to_leave_closes_the_room() {
    let server = start();
    let mut players = guests(&server, four());
    let code = play(&mut players, "a1 b1").code;
    let mut spectator = Player::guest(server.address(), "Cy");
    spectator.ask(&Request::Watch { code });
    players[0].send(&Request::Leave);
    let room = players[1].wait_room(|room| room.players[0].presence == Presence::Left);
    assert_eq!(record(&room).outcome, Some(Outcome::win(Color::Second, Ending::Abandonment)));
    assert_eq!(players[1].refused(&Request::Offer { kind: Rematch }), OnlineError::CannotOffer);
    players[1].send(&Request::Leave);
    spectator.wait(|reply| (*reply == Reply::Left).then_some(()));
    assert_eq!(spectator.refused(&Request::Join { code }), OnlineError::NoSuchRoom);
}

#[test]
fn a_player_who_stays_away_can_be_claimed_against() {
    let server = Servers::start(&Config { grace: Duration::ZERO, ..config() }, Limits::default());
    let [mut stays, goes] = guests(&server, four());
    assert_eq!(stays.refused(&Request::Claim), OnlineError::CannotClaim);
    let token = goes.token.clone();
    drop(goes);
    stays.wait_room(|room| room.players[1].presence == Presence::Reconnecting { grace: 0 });
    stays.ask(&Request::Claim);
    let room = Player::resume(server.address(), &token).room.unwrap();
    assert_eq!(record(&room).outcome, Some(Outcome::win(Color::First, Ending::Abandonment)));
}

#[test]
fn a_second_connection_takes_the_seat_over() {
    let server = start();
    let [mut older, _other] = guests(&server, four());
    let mut newer = Player::resume(server.address(), &older.token);
    assert_eq!((older.refusal(), older.read()), (OnlineError::Replaced, None));
    let code = newer.room.as_ref().unwrap().code;
    assert_eq!(newer.ask(&Request::Join { code }).players[0].presence, Presence::Present);
}

#[test]
fn spectators_see_moves_and_make_none() {
    let server = start();
    let mut players = guests(&server, four());
    let room = play(&mut players, "a1");
    let mut spectator = Player::guest(server.address(), "Cy");
    assert_eq!(spectator.refused(&Request::Join { code: room.code }), OnlineError::RoomFull);
    spectator.ask(&Request::Watch { code: room.code });
    let request = Request::Move { step: room.step, action: place("b1") };
    assert_eq!(spectator.refused(&request), OnlineError::NotSeated);
    let after = play(&mut players, "c1");
    assert_eq!(after.spectators, 1);
    assert_eq!(spectator.wait_room(|room| room.step == after.step), after);
}

#[test]
fn a_spectator_who_registers_goes_on_watching() {
    let server = start();
    let mut players = guests(&server, four());
    let mut spectator = Player::guest(server.address(), "Cy");
    spectator.ask(&Request::Watch { code: play(&mut players, "a1").code });
    let mut spectator = spectator.registered("Cy");
    let after = play(&mut players, "b1");
    assert_eq!(spectator.wait_room(|room| room.step == after.step).spectators, 1);
    drop(spectator);
    players[0].wait_room(|room| room.spectators == 0);
}

#[test]
fn the_list_is_live_and_hides_private_rooms() {
    let server = start();
    let [mut reader, mut private, mut host] =
        ["A", "B", "C"].map(|name| Player::guest(server.address(), name));
    let mut next_list = |request: &Request, length: usize| {
        reader.send(request);
        reader.wait(|reply| match reply {
            Reply::Rooms { rooms } if rooms.len() == length => Some(rooms.clone()),
            _ => None,
        })
    };
    next_list(&Request::List { live: true }, 0);
    private.ask(&Request::Create { options: four() });
    let title = "<script>«五目»</script>";
    let options = RoomOptions { title: title.into(), listed: true, ..four() };
    host.ask(&Request::Create { options });
    assert_eq!(next_list(&Request::Ping, 1)[0].options.title, title);
    drop(host);
    next_list(&Request::Ping, 0);
}

#[test]
fn fifth_moves_are_offered_refused_and_picked_through_the_server() {
    let server = start();
    let plain = RoomOptions::new(Variant::usual(RuleSet::Renju));
    let mut players = guests(&server, RoomOptions { opening: Opening::Rif, ..plain });
    let step = play(&mut players, "h8 h9 h7 take-second h6 offer-g8").step;
    let [cell, twin] = ["i7", "g8"].map(|name| name.parse().unwrap());
    let twin_offer =
        Request::Move { step, action: inarow_rules::Action::Choose(Choice::Offer(cell)) };
    let reason = MoveError::EquivalentOffer { cell, twin };
    assert_eq!(players[0].refused(&twin_offer), OnlineError::IllegalMove { reason });
    let game = play(&mut players, "offer-i9 i9").game.unwrap();
    assert_eq!((game.view.board.stones.len(), game.view.to_act), (5, Some(Seat::Two)));
}
