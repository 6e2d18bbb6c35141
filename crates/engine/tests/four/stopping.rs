//! None of these searches could finish, so each test ends only if the stop is heeded.

use std::{thread, time::Duration};

use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Game, Position};

use crate::fixtures::{SMALL, size, unlimited};

#[test]
fn a_stopped_player_still_moves() {
    let (game, limits) = (Game::new(size(9, 9)), unlimited());
    limits.stop.raise();
    for level in Level::all() {
        let action = Engine::new(SMALL).choose(&game, level, 1, &limits).unwrap();
        assert_eq!(game.clone().play(action), Ok(()));
    }
}

#[test]
fn another_thread_stops_a_search_on_several_threads() {
    let mut player = Engine::new(Resources { threads: 2, ..SMALL });
    let (position, limits) = (Position::new(size(8, 7)), unlimited());
    let stop = limits.stop.clone();
    let search = thread::spawn(move || player.analyse(&position, &limits, &mut |_| {}));
    thread::sleep(Duration::from_millis(100));
    stop.raise();
    let analysis = search.join().unwrap();
    assert_eq!((analysis.complete, analysis.candidates.len()), (false, 8));
}

#[test]
fn a_time_budget_ends_a_search() {
    let (mut game, limits) =
        (Game::new(size(9, 9)), Limits::new(Budget::Time(Duration::from_millis(50))));
    let action = Engine::new(SMALL).choose(&game, Level::MAX, 1, &limits).unwrap();
    assert_eq!(game.play(action), Ok(()));
}
