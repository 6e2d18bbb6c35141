//! Measures how long four in a row keeps a player waiting: for the analysis of each position of
//! games between random levels, and for a search to stop.

use std::{
    thread,
    time::{Duration, Instant},
};

use clap::Parser;
use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Game, Position, RuleSet, Variant};
use indicatif::ProgressIterator;
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options { games, seed } = Options::parse();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut opponents = Engine::new(Resources::default());
    let (mut positions, mut wholes) = (Vec::new(), Vec::new());
    for _ in (0..games).progress() {
        let times = analyse(&play(&mut opponents, &mut rng));
        wholes.push(times.iter().sum());
        positions.extend(times);
    }
    println!("{:28}{:>7}{:>10}{:>10}{:>10}{:>10}", "ms", "count", "median", "90%", "99%", "most");
    report("all columns of a position", positions);
    report("all positions of a game", wholes);
    report("from a stop to the answer", (0..40).map(|round| stop(round, &mut rng)).collect());
}

/// The unfinished positions of a game between two random levels.
fn play(player: &mut Engine, rng: &mut impl Rng) -> Vec<Position> {
    let levels = [(); 2].map(|()| Level::all().choose(rng).expect("there are levels"));
    let (mut game, limits) = (Game::new(Variant::FOUR), Limits::new(Budget::Unlimited));
    let mut positions = Vec::new();
    while let Some(action) =
        player.choose(&game, levels[positions.len() % 2], rng.random(), &limits)
    {
        positions.push(game.position().clone());
        game.play(action).expect("players move legally");
    }
    positions
}

/// Analyses a game from its start, with a new player.
fn analyse(positions: &[Position]) -> Vec<Duration> {
    let mut player = Engine::new(Resources::default());
    let time = |position| {
        let started = Instant::now();
        assert!(player.analyse(position, &Limits::new(Budget::Unlimited), &mut |_| {}).complete);
        started.elapsed()
    };
    positions.iter().map(time).collect()
}

/// Stops a new player at a random moment of a search that cannot finish.
fn stop(round: u8, rng: &mut impl Rng) -> Duration {
    let variant = Variant::new(RuleSet::Four, 8 + round % 2, 7).expect("the size is allowed");
    let budget =
        if round % 4 < 2 { Budget::Unlimited } else { Budget::Time(Duration::from_millis(300)) };
    let limits = Limits::new(budget);
    let mut player = Engine::new(Resources::default());
    thread::scope(|scope| {
        let search = scope.spawn(|| player.choose(&Game::new(variant), Level::MAX, 0, &limits));
        thread::sleep(Duration::from_millis(rng.random_range(0..250)));
        let raised = Instant::now();
        limits.stop.raise();
        assert!(search.join().expect("the search does not panic").is_some());
        raised.elapsed()
    })
}

fn report(title: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    print!("{title:28}{:>7}", times.len());
    for percent in [50, 90, 99, 100] {
        print!("{:>10.1}", times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
    }
    println!();
}
