//! A crowd behind one address, with the default limits.

use std::net::SocketAddr;

use inarow_online::{OnlineError, Reply, Request, RoomCode};
use inarow_server::{Config, Limits};

use crate::{
    config, four,
    servers::Servers,
    start,
    support::{Player, place, secret},
};

/// Every request is sent before any answer is read.
fn all(pupils: &mut [Player], request: impl Fn(usize) -> Request, answer: impl Fn(&Reply) -> bool) {
    pupils.iter_mut().enumerate().for_each(|(number, pupil)| pupil.send(&request(number)));
    pupils.iter_mut().for_each(|pupil| pupil.wait(|reply| answer(reply).then_some(())));
}

fn arrive(count: usize, address: impl Fn() -> SocketAddr) -> Vec<Player> {
    (0..count).map(|_| Player::connect(address(), None).unwrap()).collect()
}

fn lesson(servers: &Servers, count: usize, has_accounts: bool) {
    let is_welcome = |reply: &Reply| matches!(reply, Reply::Welcome { .. });
    let is_room = |reply: &Reply| matches!(reply, Reply::Room { .. });
    let hello = |token| Request::Hello { protocol: 1, name: "Pupil".into(), token };
    let mut pupils = arrive(count, || servers.address());
    all(&mut pupils, |_| hello(None), is_welcome);
    if has_accounts {
        let register = |n| Request::Register { name: format!("{n}"), password: secret("password") };
        all(&mut pupils, register, is_welcome);
    }
    all(&mut pupils, |_| Request::Create { options: four() }, is_room);
    let (hosts, joiners) = pupils.split_at_mut(count / 2);
    all(joiners, |_| Request::Leave, |reply| *reply == Reply::Left);
    let unknown = Reply::Error { error: OnlineError::NoSuchRoom };
    for _ in 0..20 {
        all(joiners, |_| Request::Join { code: RoomCode::random() }, |reply| *reply == unknown);
    }
    all(joiners, |n| Request::Join { code: hosts[n].room.as_ref().unwrap().code }, is_room);

    // The network fails, and the old lines are not yet known to be dead.
    let mut again = arrive(count, || servers.address());
    all(&mut again, |n| hello(pupils[n].token.clone()), is_room);
    let (hosts, joiners) = again.split_at_mut(count / 2);
    let has_moved = |reply: &Reply| matches!(reply, Reply::Room { room, .. } if room.step == 2);
    all(hosts, |_| Request::Move { step: 1, action: place("d1") }, has_moved);
    joiners.iter_mut().for_each(|pupil| pupil.wait(|reply| has_moved(reply).then_some(())));
}

#[test]
fn two_hundred_pupils_do_everything_at_once() {
    lesson(&start(), 200, true);
}

#[test]
fn a_host_takes_sixty() {
    lesson(&Servers::start(&Config::guests(config().listen), Limits::default()), 60, false);
}
