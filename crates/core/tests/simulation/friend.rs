//! The player's side of games by message, and a friend who answers, resigns or repeats old links.

use inarow_records::Link;
use inarow_rules::{Action, Ending, Outcome};
use rand::{
    Rng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::json;

use crate::runtime::{ADDRESS, Runtime};

/// Takes the next step in the game by message on the board, or puts one there. `links` are all
/// that the friend has sent.
pub(crate) fn correspond(runtime: &mut Runtime, links: &mut Vec<String>) {
    let shown = runtime.snapshot();
    let (game, random) = (&shown["message"]["game"], &mut runtime.random);
    let (name, args) = match (game["stage"].as_str(), game["link"].as_str()) {
        (None, _) if !links.is_empty() && random.random_bool(0.6) => {
            ("open_link", json!({ "text": links.choose(random) }))
        }
        (None, _) => {
            let variant = json!({ "rules": "four", "width": 4, "height": 4 });
            let (starter, names) = (["one", "two"].choose(random), ["Ann", ""]);
            let args = json!({ "variant": variant, "opening": "free", "starter": starter, "names": names });
            ("message_invite", args)
        }
        (Some("send"), _) if random.random_bool(0.3) => ("message_sent", json!({})),
        (Some("send" | "wait"), Some(link)) => {
            assert!(link.starts_with(&format!("{ADDRESS}#/")), "{link}");
            links.extend(answer(link, random));
            ("open_link", json!({ "text": links.last().map_or(link, String::as_str) }))
        }
        (Some("over"), _) => ("rematch", json!({})),
        _ => ("message_resign", json!({})),
    };
    runtime.send(name, args);
}

fn answer(text: &str, random: &mut StdRng) -> Option<String> {
    let Link { mut game, envelope, .. } = Link::find(text).unwrap().unwrap();
    let (mut envelope, seat) = (envelope.unwrap(), game.seat_to_act()?);
    envelope.pairing.guest.get_or_insert(random.random());
    if random.random_bool(0.2) {
        game.declare(Outcome::win(game.color_of(seat.other()), Ending::Resignation)).unwrap();
    } else {
        let cell = game.position().legal().choose(random).unwrap();
        game.play(Action::Place(cell)).unwrap();
    }
    Some(Link::turn(game, envelope.pairing, seat, envelope.names).at(""))
}
