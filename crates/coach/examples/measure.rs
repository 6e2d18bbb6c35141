//! Measures the reasons and the speed of reviews; `docs/coach.md` has the commands and figures.

#[path = "../tests/coach/check/mod.rs"]
mod check;
#[path = "../tests/coach/sample.rs"]
mod sample;

use std::{process::ExitCode, time::Instant};

use clap::{Parser, ValueEnum};
use inarow_coach::Review;
use inarow_engine::{Engine, Resources, Stop};
use inarow_rules::{Game, RuleSet};

#[derive(Parser)]
struct Arguments {
    measure: Measure,
    game: Kind,
    games: usize,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// Check every reason, and count the mistakes that have one
    Reasons,
    /// Time whole reviews, each on a new engine; in five in a row, of games of 40 moves
    Speed,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Four,
    Five,
}

const TIMED_MOVES: usize = 40;
const PROGRESS_GAMES: usize = 20;

fn main() -> ExitCode {
    let Arguments { measure, game: kind, games: count, seed } = Arguments::parse();
    let mut player = Engine::new(Resources::default());
    let games = (seed..).map(|seed| {
        let rules =
            if kind == Kind::Four { RuleSet::Four } else { sample::FIVE[seed as usize % 3] };
        sample::play(&mut player, rules, seed)
    });
    match measure {
        Measure::Reasons => return reasons(games.take(count)),
        Measure::Speed if kind == Kind::Four => speed(games.take(count)),
        Measure::Speed => {
            let long = games.filter(|game| game.actions().len() >= TIMED_MOVES);
            speed(long.map(|game| game.rewound(TIMED_MOVES)).take(count));
        }
    }
    ExitCode::SUCCESS
}

fn review(game: &Game) -> Review {
    let mut engine = Engine::new(Resources::default());
    Review::of(game, &mut engine, &Stop::default()).expect("nothing raises the stop")
}

fn reasons(games: impl Iterator<Item = Game>) -> ExitCode {
    let mut tally = sample::Tally::default();
    for (done, game) in (1..).zip(games) {
        tally.add(&game, &review(&game));
        if done % PROGRESS_GAMES == 0 {
            eprintln!("after {done} games:\n{tally}");
        }
    }
    print!("{tally}");
    if tally.unconfirmed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn speed(games: impl Iterator<Item = Game>) {
    let time = |game: Game| {
        let started = Instant::now();
        assert_eq!(review(&game).moves.len(), game.actions().len());
        started.elapsed()
    };
    let mut times: Vec<_> = games.map(time).collect();
    times.sort();
    if let Some(slowest) = times.last() {
        println!(
            "{} games: median {:.2?}, slowest {slowest:.2?}",
            times.len(),
            times[times.len() / 2]
        );
    }
}
