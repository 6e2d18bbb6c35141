//! Both players of one game, moving at random.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use inarow_online::{OfferKind, PROTOCOL, Request, RoomCode, RoomOptions, TimeControl};
use inarow_rules::{Action, Game, RuleSet, Seat, Start, Variant};
use rand::seq::IteratorRandom;
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, Utf8Bytes, client::IntoClientRequest, protocol::WebSocketConfig},
};

pub(crate) type Socket = WebSocketStream<TcpStream>;

pub(crate) fn sizes() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(4096))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Server,
    Relay,
}

/// As much of a reply as the load needs, which keeps the load's own cost down.
#[derive(Deserialize)]
struct Glance {
    room: RoomGlance,
}

#[derive(Deserialize)]
struct RoomGlance {
    code: RoomCode,
    step: u32,
}

pub(crate) struct Match {
    target: Target,
    sockets: [Socket; 2],
    game: Game,
    step: u32,
}

impl Match {
    /// Half the games are four in a row; the rest are shared among the rules for five.
    pub(crate) async fn open(target: Target, addresses: [SocketAddr; 2], number: u32) -> Self {
        let rules = RuleSet::ALL[[0, 1, 0, 2, 0, 3][number as usize % 6]];
        let variant = Variant::usual(rules);
        let sockets = [connect(addresses[0], number).await, connect(addresses[1], number).await];
        let mut this = Self { target, sockets, game: Game::new(variant), step: 1 };
        let hello = Request::Hello { protocol: PROTOCOL, name: number.to_string(), token: None };
        for seat in Seat::BOTH {
            this.send(seat, &hello).await;
            if target == Target::Server {
                this.read(seat).await;
            }
        }
        if target == Target::Server {
            let clock = Some(TimeControl { initial: 600, increment: 5 });
            let options = RoomOptions { clock, listed: true, ..RoomOptions::new(variant) };
            this.send(Seat::One, &Request::Create { options }).await;
            let code = glance(&this.read(Seat::One).await).code;
            this.exchange(Seat::Two, &Request::Join { code }).await;
        }
        this
    }

    /// Makes a move, and returns how long it took to reach the opponent.
    pub(crate) async fn play(&mut self) -> Duration {
        if self.game.outcome().is_some() {
            self.rematch().await;
        }
        let (seat, step) = (self.game.seat_to_act().unwrap(), self.step);
        let cell = self.game.position().legal().choose(&mut rand::rng());
        let action = cell.map_or(Action::Pass, Action::Place);
        self.game.play(action).unwrap();
        self.step += 1;
        self.exchange(seat, &Request::Move { step, action }).await
    }

    async fn rematch(&mut self) {
        let offer = Request::Offer { kind: OfferKind::Rematch };
        self.exchange(Seat::One, &offer).await;
        self.step += 1;
        self.exchange(Seat::Two, &offer).await;
        let starter = self.game.start().starter.other();
        self.game = Game::from_start(Start { starter, ..Start::new(self.game.variant()) }).unwrap();
    }

    async fn exchange(&mut self, seat: Seat, request: &Request) -> Duration {
        let sent = Instant::now();
        self.send(seat, request).await;
        let arrived = self.read(seat.other()).await;
        let took = sent.elapsed();
        if self.target == Target::Server {
            assert_eq!(glance(&arrived).step, self.step);
            self.read(seat).await;
        } else {
            assert_eq!(&serde_json::from_str::<Request>(&arrived).unwrap(), request);
        }
        took
    }

    async fn send(&mut self, seat: Seat, request: &Request) {
        let text = serde_json::to_string(request).unwrap();
        self.sockets[seat.index()].send(Message::text(text)).await.unwrap();
    }

    async fn read(&mut self, seat: Seat) -> Utf8Bytes {
        loop {
            if let Message::Text(text) = self.sockets[seat.index()].next().await.unwrap().unwrap() {
                return text;
            }
        }
    }
}

fn glance(text: &str) -> RoomGlance {
    serde_json::from_str::<Glance>(text).unwrap_or_else(|_| panic!("{text}")).room
}

/// The header gives each game an address of its own, so the usual limits stay in force.
async fn connect(address: SocketAddr, number: u32) -> Socket {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
    let client = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + number);
    request.headers_mut().insert("x-forwarded-for", client.to_string().parse().unwrap());
    tokio_tungstenite::client_async_with_config(request, stream, sizes()).await.unwrap().0
}
