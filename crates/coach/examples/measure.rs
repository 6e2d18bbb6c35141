//! Measures the reasons and the speed of reviews; `docs/coach.md` has the commands and figures.

#[path = "../tests/coach/check/mod.rs"]
mod check;
#[path = "../tests/coach/sample.rs"]
mod sample;

use std::{
    error::Error,
    io,
    time::{Duration, Instant},
};

use clap::{Parser, ValueEnum};
use inarow_coach::{MoveReview, ReviewStep, Reviewer, Story};
use inarow_engine::{Engine, Resources, Stop};
use inarow_rules::{Action, Game, RuleSet, Variant};

#[derive(Parser)]
enum Command {
    /// Print seeded losses to a stronger level, a game a line, for the other commands to read
    Losses {
        game: Kind,
        count: usize,
        /// The seed of the first game
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Review each game back to its deciding move, check every reason, and count them.
    /// Each decisive move is listed on standard error
    Reasons {
        /// Also retry each decisive move, and the better one in its place
        #[arg(long)]
        retry: bool,
    },
    /// Time the story and the whole review of each game, on a new engine
    Speed,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Four,
    /// Freestyle, standard and Renju in turn
    Five,
    Caro,
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Losses { game, count, seed } => losses(game, count, seed),
        Command::Reasons { retry } => reasons(&read_games()?, retry)?,
        Command::Speed => speed(&read_games()?),
    }
    Ok(())
}

fn losses(kind: Kind, count: usize, seed: u64) {
    let mut engine = Engine::new(Resources::default());
    let games = (seed..).filter_map(|seed| {
        let rules = match kind {
            Kind::Four => RuleSet::Four,
            Kind::Five => sample::FIVE[seed as usize % 3],
            Kind::Caro => RuleSet::Caro,
        };
        sample::loss(&mut engine, rules, seed)
    });
    for game in games.take(count) {
        println!("{}", serde_json::json!([game.variant().rules(), game.actions()]));
    }
}

fn read_games() -> Result<Vec<Game>, Box<dyn Error>> {
    let read = |line: io::Result<String>| {
        let (rules, actions): (RuleSet, Vec<Action>) = serde_json::from_str(&line?)?;
        let mut game = Game::new(Variant::usual(rules));
        actions.into_iter().try_for_each(|action| game.replay(action).map(drop))?;
        Ok(game)
    };
    io::stdin().lines().map(read).collect()
}

/// Reviews on, from the last move to the first, until `moves` are enough or the review is done.
fn review_until(
    (reviewer, engine): &mut (Reviewer, Engine),
    moves: &mut Vec<MoveReview>,
    is_enough: impl Fn(&[MoveReview]) -> bool,
) {
    while !is_enough(moves)
        && let Ok(ReviewStep::Move(review)) = reviewer.step(engine, &Stop::default())
    {
        moves.insert(0, review);
    }
}

fn coach(game: &Game) -> (Reviewer, Engine) {
    (Reviewer::new(game), Engine::new(Resources::default()))
}

fn reasons(games: &[Game], retry: bool) -> Result<(), &'static str> {
    let (mut tally, mut fair) = (sample::Tally::default(), 0);
    for game in games {
        let (mut coach, mut moves) = (coach(game), Vec::new());
        review_until(&mut coach, &mut moves, |moves| Story::of(game, moves).is_some());
        tally.add(game, &moves);
        let Some(m) = sample::decisive(game, &moves) else { continue };
        fair += usize::from(retry && sample::is_fair_to_retry(&mut coach.1, game, m));
        let cells: String = game.cells().take(m.index + 1).map(|it| it.to_string()).collect();
        eprintln!(
            "{} {cells}: {:?} to {:?}, {:?}",
            game.variant().rules(),
            m.before,
            m.after,
            m.reason
        );
    }
    print!("{tally}");
    if retry {
        println!(
            "retries that refuse the mistake and take the better move: {fair} of {}",
            tally.explained().0
        );
    }
    if tally.doubtful.is_empty() { Ok(()) } else { Err("a reason was not confirmed") }
}

fn speed(games: &[Game]) {
    let time = |game: &Game| {
        let (started, mut coach, mut moves) = (Instant::now(), coach(game), Vec::new());
        review_until(&mut coach, &mut moves, |moves| Story::of(game, moves).is_some());
        let story = started.elapsed();
        review_until(&mut coach, &mut moves, |_| false);
        assert_eq!(moves.len(), game.actions().len());
        (story, started.elapsed())
    };
    let (stories, wholes): (Vec<Duration>, Vec<Duration>) = games.iter().map(time).unzip();
    for (label, mut times) in [("story", stories), ("whole review", wholes)] {
        times.sort();
        if let Some(slowest) = times.last() {
            println!("{label}: median {:.2?}, slowest {slowest:.2?}", times[times.len() / 2]);
        }
    }
}
