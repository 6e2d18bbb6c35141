//! The view on the wire: all of it for today's clients, and the same as ever for the first's.

use inarow_online::{Request, RoomOptions, RoomState, TurnView};
use inarow_rules::{GameView, Opening, RuleSet, Seat, Variant};
use serde_json::Value;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    guests, start,
    support::{Player, play},
};

/// Reads the next state both ways, holds each against the record, and returns the whole view.
fn next_view(player: &mut Player) -> GameView {
    let room = loop {
        if let Message::Text(text) = player.socket.read().unwrap() {
            break serde_json::from_str::<Value>(&text).unwrap()["room"].take();
        }
    };
    let small: RoomState = serde_json::from_value(room.clone()).unwrap();
    let whole: RoomState<GameView> = serde_json::from_value(room).unwrap();
    let sent = small.game.clone().unwrap();
    let game = sent.record.replay().unwrap();
    assert_eq!(sent.view, TurnView::from(&game));
    assert_eq!(small.with_view(Some(&game)), whole);
    whole.game.unwrap().view
}

#[test]
fn a_spectator_is_told_who_made_each_move_of_an_opening() {
    let server = start();
    let plain = RoomOptions::new(Variant::usual(RuleSet::Standard));
    let mut players = guests(&server, RoomOptions { opening: Opening::Swap2, ..plain });
    let code = play(&mut players, "h8 h9").code;
    let mut spectator = Player::guest(server.address(), "Cy");
    spectator.send(&Request::Watch { code });
    assert_eq!(next_view(&mut spectator).prompt.unwrap().stones, 1);

    play(&mut players, "h10 add-two i8 i9 take-second a1");
    players[0].ask(&Request::Resign);
    let view = std::iter::repeat_with(|| next_view(&mut spectator))
        .find(|view| view.outcome.is_some())
        .unwrap();
    let (one, two) = (Seat::One, Seat::Two);
    let seats: Vec<_> = view.moves.iter().map(|ply| ply.seat).collect();
    assert_eq!((seats, view.first), (vec![one, one, one, two, two, two, one, one], two));
}
