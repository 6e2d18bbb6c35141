//! Plays level 8 against the other levels on every board of up to 42 cells. It moves as soon as it
//! has proved a best move, so only a move that takes the whole budget can be imperfect.

use std::time::{Duration, Instant};

use clap::Parser;
use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Game, RuleSet, Variant};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Parser)]
struct Options {
    /// Games on each board, with alternating colours
    #[arg(long, default_value_t = 14)]
    games: usize,
    /// The budget of a move
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value_t = 16)]
    table_mb: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options { games, ms, threads, table_mb, seed } = Options::parse();
    let (budget, mut rng) = (Duration::from_millis(ms), ChaCha8Rng::seed_from_u64(seed));
    let resources = Resources { threads, table_bytes: table_mb.saturating_mul(1 << 20) };
    let boards = (4..=9)
        .flat_map(|width| {
            (4..=9).flat_map(move |height| Variant::new(RuleSet::Four, width, height))
        })
        .filter(|variant| variant.area() <= 42);
    let others: Vec<_> = Level::all().filter(|&level| level < Level::MAX).collect();
    println!("board  moves  unproven  longest ms");
    for variant in boards {
        let mut waits = Vec::new();
        for (round, &other) in others.iter().cycle().take(games).enumerate() {
            let levels = if round % 2 == 0 { [Level::MAX, other] } else { [other, Level::MAX] };
            waits.extend(play(Engine::new(resources), variant, levels, budget, &mut rng));
        }
        println!(
            "{}x{}{:9}{:10}{:12}",
            variant.width(),
            variant.height(),
            waits.len(),
            waits.iter().filter(|&&wait| wait >= budget).count(),
            waits.iter().max().map_or(0, Duration::as_millis)
        );
    }
}

/// How long each of level 8's moves took.
fn play(
    mut engine: Engine,
    variant: Variant,
    levels: [Level; 2],
    budget: Duration,
    rng: &mut impl Rng,
) -> Vec<Duration> {
    let (mut game, mut waits) = (Game::new(variant), Vec::new());
    loop {
        let (level, started) = (levels[game.position().turn().index()], Instant::now());
        let limits = Limits::new(Budget::Time(budget));
        let Some(action) = engine.choose(&game, level, rng.random(), &limits) else { return waits };
        if level == Level::MAX {
            waits.push(started.elapsed());
        }
        game.play(action).expect("players move legally");
    }
}
