//! The examples in `docs/protocol.md` are the promise, so they are held against the types.

use inarow_online::{Envelope, Reply, Request, RoomGame, TurnView};
use inarow_rules::{Action, Game, GameView, RuleSet, Variant};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Deserializer, Map, Value, json};
use ts_rs::TS;

fn rewritten<T: Serialize + DeserializeOwned>(message: &Value) -> Value {
    json!(serde_json::from_value::<Envelope<T>>(message.clone()).unwrap())
}

#[test]
fn every_example_is_read_and_written_back_unchanged() {
    let blocks = include_str!("../../../docs/protocol.md").split("```json").skip(1);
    let examples: Vec<Value> = blocks
        .flat_map(|block| Deserializer::from_str(block.split("```").next().unwrap()).into_iter())
        .map(Result::unwrap)
        .collect();
    assert!(examples.len() > 10);
    for example in examples {
        let reply = serde_json::from_value::<Reply>(example.clone());
        if let Ok(Reply::Room { room, .. }) = &reply {
            let game = room.game.as_ref().unwrap();
            assert_eq!(game.view, TurnView::from(&game.record.replay().unwrap()));
        }
        let written = match reply.unwrap() {
            Reply::Unknown => rewritten::<Request>(&example),
            _ => rewritten::<Reply>(&example),
        };
        assert_eq!(written, example);
    }
}

#[test]
fn the_documented_rest_completes_the_view() {
    let block = include_str!("../../../docs/protocol.md").split("```js\n").nth(1).unwrap();
    let rest: Map<_, _> = serde_json::from_str(block.split("```").next().unwrap()).unwrap();
    let mut game = Game::new(Variant::new(RuleSet::Four, 4, 4).unwrap());
    game.play(Action::Place("b1".parse().unwrap())).unwrap();
    let mut view = json!(TurnView::from(&game));
    view.as_object_mut().unwrap().extend(rest);
    assert_eq!(view, json!(GameView::from(&game)));
}

#[test]
fn typescript_uses_the_names_on_the_wire() {
    let request = Request::decl();
    assert!(request.starts_with("type OnlineRequest = ") && !request.contains("unknown"));
    assert!(request.contains(r#"{ "type": "log-in", name: string, password: Secret, }"#));
    assert!(TurnView::decl().contains("toAct: Seat | null"));
    assert!(Reply::decl().contains("room: RoomState,"));
    assert!(<RoomGame>::decl().contains("view: GameView,"));
}
