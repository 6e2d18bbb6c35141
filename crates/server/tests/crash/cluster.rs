//! The same, with three servers on PostgreSQL, which is restarted too. Play never waits for the
//! killing: each player whose line ends connects again to any server.

use std::{
    process::Command,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use rand::Rng;

use crate::{
    Pair, RATE_ALL, audit,
    database::{Postgres, sql},
    program::Program,
    support::PATIENCE,
};

/// Long enough for a server to lose the lock, if it has it, and then be taken for dead.
const HANG: Duration = Duration::from_millis(11_500);

/// Lets the players go even when the test fails.
struct Finish<'a>(&'a AtomicBool);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn survive(kills: usize, restarts: usize, hangs: usize, pairs: usize) {
    let postgres = Postgres::start("");
    let url = postgres.url();
    let start = || Program::server(&["--database", &url, RATE_ALL, "--messages=1000+1000/s"]);
    let servers = Mutex::new([start(), start(), start()]);
    let any = || servers.lock().unwrap()[rand::rng().random_range(0..3)].address;
    let mut pairs: Vec<_> = (0..pairs).map(|number| Pair::new(any(), number)).collect();
    let (is_over, (moved, acknowledged)) = (AtomicBool::new(false), mpsc::channel());
    let (quota, mut moves) = (10 * pairs.len()..30 * pairs.len(), 0);
    thread::scope(|scope| {
        let _finish = Finish(&is_over);
        for pair in &mut pairs {
            let (goes_on, moved, any) = (|| !is_over.load(Ordering::Relaxed), &moved, &any);
            scope.spawn(move || {
                while goes_on() {
                    pair.play([any(), any()], || moved.send(()).is_ok() && goes_on());
                    thread::sleep(Duration::from_millis(20));
                }
            });
        }
        let mut play_on = || {
            moves += acknowledged.try_iter().count();
            for _ in 0..rand::random_range(quota.clone()) {
                acknowledged.recv_timeout(PATIENCE).unwrap();
                moves += 1;
            }
        };
        for kill in 0..kills {
            if kill % (kills / restarts) == 1 {
                play_on();
                postgres.stop(["immediate", "fast"][kill / (kills / restarts) % 2]);
                postgres.resume();
            }
            play_on();
            let victim = rand::random_range(0..3);
            servers.lock().unwrap()[victim].child.kill().unwrap();
            let replacement = start();
            servers.lock().unwrap()[victim] = replacement;
        }
        for _ in 0..hangs {
            play_on();
            let victim = servers.lock().unwrap()[rand::random_range(0..3)].child.id().to_string();
            let signal = |name| Command::new("kill").args([name, &*victim]).status().unwrap();
            assert!(signal("-STOP").success());
            thread::sleep(HANG);
            assert!(signal("-CONT").success());
        }
        play_on();
    });
    moves += acknowledged.try_iter().count();
    let games = audit(&mut pairs, any(), sql(&url, "SELECT json FROM games").into_iter());
    println!(
        "{kills} kills, {restarts} restarts, {hangs} hangs, {moves} acknowledged moves, {games} rated games"
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn three_kills_and_a_restart_of_the_database_lose_nothing() {
    survive(3, 1, 0, 6);
}

#[test]
#[ignore = "long: run it with --ignored"]
fn fifty_kills_and_five_restarts_of_the_database_lose_nothing() {
    survive(50, 5, 3, 32);
}
