//! Pairing, phrases, and the score of rematches.

use inarow_online::{
    Envelope, OfferKind::Rematch, OnlineError, Phrase, Reply, Request, RoomExtras, RoomOptions,
    RoomOrigin, TimeControl,
};
use inarow_rules::Seat;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    WIN, four, guests, members, record, start,
    support::{Player, play},
};

/// Reads rooms until one has the extras that are `wanted`.
fn extras(player: &mut Player, wanted: impl Fn(&RoomExtras) -> bool) -> RoomExtras {
    loop {
        if let Message::Text(text) = player.socket.read().unwrap()
            && let Some(extras) = serde_json::from_str::<Envelope<Reply>>(&text).unwrap().extras
            && wanted(&extras)
        {
            return extras;
        }
    }
}

#[test]
fn only_those_who_are_there_and_want_the_same_game_are_paired() {
    let server = start();
    let [mut ada, mut bo, mut cy, mut dee] =
        ["Ada", "Bo", "Cy", "Dee"].map(|name| Player::guest(server.address(), name));
    let pair = Request::Pair { options: four() };
    let clock = Some(TimeControl { initial: 60, increment: 0 });
    assert!(cy.ask(&Request::Pair { options: RoomOptions { clock, ..four() } }).game.is_none());
    assert!(dee.ask(&pair).game.is_none());
    dee.send(&Request::Leave);
    dee.sync();
    assert!(ada.ask(&pair).game.is_none());
    assert_eq!(ada.refused(&pair), OnlineError::InRoom);

    let titled = RoomOptions { title: "Ignored".into(), ..four() };
    assert_eq!(record(&bo.ask(&Request::Pair { options: titled })).names, ["Ada", "Bo"]);
    assert_eq!(extras(&mut ada, |_| true).origin, RoomOrigin::Pairing);
    assert!(dee.ask(&pair).game.is_none());
}

#[test]
fn ratings_far_apart_are_paired_only_after_a_wait() {
    let server = start();
    let mut players = members(&server, four());
    play(&mut players, WIN);
    let pair = Request::Pair { options: four() };
    for player in &mut players {
        player.send(&Request::Leave);
        player.sync();
    }
    // One game between new accounts puts them over 300 apart.
    for player in &mut players {
        player.send(&pair);
    }
    let rooms = players.each_mut().map(|player| player.wait_room(|room| room.game.is_some()));
    assert_eq!(rooms[0].code, rooms[1].code);
    assert_eq!(record(&rooms[0]).names, ["Bo", "Ada"], "the lower rating keeps its room");
}

#[test]
fn phrases_reach_the_room_at_a_limited_rate() {
    let server = start();
    let [mut ada, mut bo] = guests(&server, four());
    let say = Request::Say { phrase: Phrase::GoodLuck };
    assert_eq!(Player::guest(server.address(), "Cy").refused(&say), OnlineError::NotSeated);
    assert_eq!(bo.refused(&Request::Say { phrase: Phrase::Unknown }), OnlineError::Malformed);
    (0..20).for_each(|_| bo.send(&say));
    assert!(matches!(bo.refusal(), OnlineError::TooFast { .. }));
    for number in 1..=2 {
        let said = extras(&mut ada, |it| it.said.is_some()).said.unwrap();
        assert_eq!((said.by, said.phrase, said.number), (Seat::Two, Phrase::GoodLuck, number));
    }
}

#[test]
fn a_rematch_can_be_asked_for_again_and_keeps_a_score() {
    let server = start();
    let mut players = guests(&server, four());
    play(&mut players, WIN);
    let (offer, no) =
        (Request::Offer { kind: Rematch }, Request::Answer { kind: Rematch, accept: false });
    for refuser in [0, 1] {
        players[0].ask(&offer);
        assert_eq!(players[refuser].ask(&no).offer, None);
    }
    players[0].ask(&offer);
    players[1].ask(&offer);
    players[1].send(&Request::Resign);
    extras(&mut players[0], |it| it.score == [2, 0]);
}
