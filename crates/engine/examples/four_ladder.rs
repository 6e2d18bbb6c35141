//! Plays each level of four in a row against the one below, and level 1 against a novice who wins
//! when it can, else blocks, else plays at random. Colours alternate.

use clap::Parser;
use inarow_engine::{Budget, Engine, Level, Limits, Player, Resources};
use inarow_rules::{Action, Cell, Color, Game, Position, Variant};
use indicatif::ProgressIterator;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

#[derive(Parser)]
struct Options {
    /// The levels to play against the one below [default: all]
    levels: Vec<Level>,
    /// Games for each pair
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options { mut levels, games, seed } = Options::parse();
    if levels.is_empty() {
        levels.extend(Level::all());
    }
    let mut player = Engine::new(Resources::default());
    println!("level  against   won  drawn  lost  score  won moving first");
    for level in levels {
        let below = Level::new(level.get() - 1);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(level.get().into());
        let (mut won, mut drawn, mut won_first) = (0, 0, 0);
        for round in (0..games).progress() {
            let color = Color::BOTH[round as usize % 2];
            let sides = Color::BOTH.map(|side| if side == color { Some(level) } else { below });
            let winner = play(&mut player, sides, &mut rng);
            won += u32::from(winner == Some(color));
            drawn += u32::from(winner.is_none());
            won_first += u32::from(winner == Some(color) && color == Color::First);
        }
        println!(
            "{level:>5}  {:>7}  {won:>4}  {drawn:>5}  {:>4}  {:>4.1}%  {won_first} of {}",
            below.map_or("novice".to_owned(), |below| below.to_string()),
            games - won - drawn,
            f64::from(2 * won + drawn) * 50.0 / f64::from(games),
            games.div_ceil(2),
        );
    }
}

/// The winner of one game. A side without a level is the novice.
fn play(player: &mut Engine, sides: [Option<Level>; 2], rng: &mut impl Rng) -> Option<Color> {
    let mut game = Game::new(Variant::FOUR);
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome.winner;
        }
        let action = match sides[game.position().turn().index()] {
            Some(level) => {
                player.choose(&game, level, rng.random(), &Limits::new(Budget::Unlimited))
            }
            None => novice(game.position(), rng).map(Action::Place),
        };
        game.play(action.expect("the game is not over")).expect("players move legally");
    }
}

fn novice(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let legal: Vec<Cell> = position.legal().collect();
    let line = |color| legal.iter().find(|&&cell| position.board().wins_at(cell, color));
    line(position.turn()).or(line(position.turn().other())).or(legal.choose(rng)).copied()
}
