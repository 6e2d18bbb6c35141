//! Kills the server again and again while accounts play as fast as it answers. Nothing that a
//! player has seen may be lost, and the ratings must be those of each game counted once.

#[cfg(unix)]
mod cluster;
#[cfg(unix)]
#[path = "../support/postgres.rs"]
mod database;
#[path = "../support/program.rs"]
mod program;
#[path = "../support/mod.rs"]
mod support;

use std::{net::SocketAddr, sync::mpsc, thread};

use inarow_online::{
    OfferKind, OnlineError, OnlineGame, PROTOCOL, Reply, Request, RoomOptions, RoomState, Secret,
    TimeControl,
};
use inarow_rules::{Action, Seat, Variant};
use rand::{Rng, seq::IndexedRandom};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{
    program::Program,
    support::{PATIENCE, Player, seat},
};

/// So that the audit can rate every game, however often one of a pair wins.
const RATE_ALL: &str = "--rated-lead-on-board=1000000";

/// Two accounts, and every game that either has seen, as it was last seen.
struct Pair {
    address: String,
    tokens: [Option<Secret>; 2],
    games: Vec<OnlineGame>,
}

impl Pair {
    fn new(server: SocketAddr, number: usize) -> Self {
        let address = format!("192.0.2.{number}");
        let players = ["a", "b"].map(|letter| {
            let player = Player::connect(server, Some(&address)).unwrap();
            player.greeted("?", None).registered(&format!("{letter}{number}"))
        });
        let clock = Some(TimeControl { initial: 3600, increment: 1 });
        let players = seat(players, RoomOptions { clock, ..RoomOptions::new(Variant::FOUR) });
        Self { address, tokens: players.map(|player| player.token), games: Vec::new() }
    }

    fn observe(&mut self, game: &OnlineGame) {
        match self.games.last_mut() {
            Some(last) if last.id == game.id => {
                assert!(game.actions.starts_with(&last.actions), "a move was lost");
                assert!(last.outcome.is_none() || last == game, "an ending was lost");
                *last = game.clone();
            }
            last => {
                assert!(last.is_none_or(|last| last.outcome.is_some()), "a game was lost");
                assert!(self.games.iter().all(|old| old.id != game.id), "a rematch was lost");
                self.games.push(game.clone());
            }
        }
    }

    /// The first state for which `wanted` holds; `None` if the server dies first.
    fn wait(
        &mut self,
        player: &mut Player,
        wanted: impl Fn(&RoomState) -> bool,
    ) -> Option<RoomState> {
        loop {
            match player.read()? {
                Reply::Room { room, .. } if wanted(&room) => {
                    self.observe(&room.game.as_ref().unwrap().record);
                    return Some(*room);
                }
                Reply::Error { error: OnlineError::TooFast { .. } } => return None,
                Reply::Error { error } => panic!("{error}"),
                Reply::Welcome { room, .. } => assert!(room.is_some(), "a seat was lost"),
                _ => {}
            }
        }
    }

    fn connect(&mut self, server: SocketAddr, seat: Seat) -> Option<(Player, RoomState)> {
        let mut player = Player::connect(server, Some(&self.address))?;
        let token = self.tokens[seat.index()].clone();
        player.try_send(&Request::Hello { protocol: PROTOCOL, name: "?".into(), token })?;
        let room = self.wait(&mut player, |_| true)?;
        Some((player, room))
    }

    /// Plays until a connection ends, or `moved`, which hears of each acknowledged move, says no.
    fn play(&mut self, servers: [SocketAddr; 2], moved: impl Fn() -> bool) -> Option<()> {
        let (one, _) = self.connect(servers[0], Seat::One)?;
        let (two, mut room) = self.connect(servers[1], Seat::Two)?;
        let mut players = [one, two];
        loop {
            let (step, offer, view) = (room.step, room.offer, room.game.unwrap().view);
            let seat = view.to_act.unwrap_or(if offer.is_some() { Seat::Two } else { Seat::One });
            let player = &mut players[seat.index()];
            player.try_send(&match view.board.legal.choose(&mut rand::rng()) {
                Some(&cell) => Request::Move { step, action: Action::Place(cell) },
                None => Request::Offer { kind: OfferKind::Rematch },
            })?;
            room = self
                .wait(player, |room| (room.step, room.offer.is_some()) > (step, offer.is_some()))?;
            if view.to_act.is_some() && !moved() {
                return None;
            }
        }
    }

    /// Returns the number of finished games, after checking each and the records that they make.
    fn audit(&mut self, server: SocketAddr, stored: &[OnlineGame]) -> usize {
        let profiles = Seat::BOTH.map(|seat| self.connect(server, seat).unwrap().0.profile());
        let mut skills = [Glicko2Rating::new(); 2];
        let finished: Vec<_> = self.games.iter().filter(|game| game.outcome.is_some()).collect();
        for &seen in &finished {
            assert!(stored.iter().filter(|game| game.id == seen.id).eq([seen]));
            let game = seen.replay().unwrap();
            let outcome = match game.outcome().unwrap().winner.map(|color| game.seat_of(color)) {
                Some(Seat::One) => Outcomes::WIN,
                Some(Seat::Two) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            skills = glicko2(&skills[0], &skills[1], &outcome, &Glicko2Config::new()).into();
        }
        for (profile, skill) in profiles.iter().zip(skills) {
            assert_eq!(profile.four.games as usize, finished.len());
            assert_eq!(f64::from(profile.four.rating), skill.rating.round());
            assert_eq!(f64::from(profile.four.deviation), skill.deviation.round());
        }
        finished.len()
    }
}

/// Returns the number of finished games. `stored` is the JSON of each that the database holds.
fn audit(pairs: &mut [Pair], server: SocketAddr, stored: impl Iterator<Item = String>) -> usize {
    let stored: Vec<_> = stored.map(|json| serde_json::from_str(&json).unwrap()).collect();
    let games = pairs.iter_mut().map(|pair| pair.audit(server, &stored)).sum();
    assert!(games > 0 && games == stored.len());
    games
}

fn survive(kills: usize, pairs: usize) {
    let data = tempfile::tempdir().unwrap();
    let start = || Program::server(&["--data", data.path().to_str().unwrap(), RATE_ALL]);
    let mut server = start();
    let mut pairs: Vec<_> = (0..pairs).map(|number| Pair::new(server.address, number)).collect();
    let mut moves = 0;
    for _ in 0..kills {
        let (moved, acknowledged) = mpsc::channel();
        // Well inside what the players may send before the limit on their rate stops them.
        let quota = rand::rng().random_range(10 * pairs.len()..30 * pairs.len());
        thread::scope(|scope| {
            for pair in &mut pairs {
                let (address, moved) = (server.address, &moved);
                scope.spawn(move || pair.play([address; 2], || moved.send(()).is_ok()));
            }
            (0..quota).for_each(|_| acknowledged.recv_timeout(PATIENCE).unwrap());
            server.child.kill().unwrap();
        });
        moves += quota + acknowledged.try_iter().count();
        drop(server);
        server = start();
    }
    let database = rusqlite::Connection::open(data.path().join("inarow.sqlite")).unwrap();
    let mut read = database.prepare("SELECT json FROM games").unwrap();
    let stored = read.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap);
    let games = audit(&mut pairs, server.address, stored);
    println!("{kills} kills, {moves} acknowledged moves, {games} finished and rated games");
}

#[test]
fn five_kills_lose_nothing() {
    survive(5, 6);
}

#[test]
#[ignore = "long: run it with --ignored"]
fn a_hundred_kills_lose_nothing() {
    survive(100, 32);
}
