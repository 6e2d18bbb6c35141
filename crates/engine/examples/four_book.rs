//! Makes the opening book from the 12-disc table of the Python package `bitbully-databases`.
//! `scripts/make-four-book` runs it.

use std::{error::Error, fs, path::PathBuf};

use clap::Parser;
use inarow_engine::{Budget, Limits, Resources, four::Solver, tools::compile_book};
use inarow_rules::{Cell, Color, Position, Stone, Variant};
use indicatif::ProgressIterator;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

/// Four bytes of position, then one of outcome.
type Record = [u8; 5];

#[derive(Parser)]
struct Options {
    /// The package's book_12ply_distances.dat
    table: PathBuf,
    /// Where to write the book
    book: PathBuf,
    /// How many of the table's positions to solve afresh before trusting it
    #[arg(long, default_value_t = 2000)]
    sample: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { table, book, sample, seed } = Options::parse();
    let bytes = fs::read(&table).map_err(|error| format!("{}: {error}", table.display()))?;
    let (records, rest) = bytes.as_chunks();
    if records.is_empty() || !rest.is_empty() || !records.iter().all(|r| decode(r).is_some()) {
        return Err(format!("{} is not a table of 12-disc positions", table.display()).into());
    }

    let mut solver = Solver::without_book(Resources::default());
    let chosen = records.choose_multiple(&mut ChaCha8Rng::seed_from_u64(seed), sample);
    let checked = chosen.len();
    for (position, score) in chosen.progress().filter_map(decode) {
        let solved = solver.solve(&position, &Limits::new(Budget::Unlimited))?.score;
        if solved != score {
            return Err(format!("the table has {score}, not {solved}, for {position:?}").into());
        }
    }
    println!("the solver agrees on {checked} of {} positions, chosen at random", records.len());

    let compiled = compile_book(&mut records.iter().progress().filter_map(decode));
    fs::write(&book, &compiled).map_err(|error| format!("{}: {error}", book.display()))?;
    println!("wrote {} bytes to {}", compiled.len(), book.display());
    Ok(())
}

/// From its top bit, a position lists each column upwards: `10` for a disc of the first player,
/// `11` for the second, `0` to end the column. The outcome is 0 for a draw, or else 100 minus the
/// number of discs still to fall, negated if the first player loses.
fn decode(&[a, b, c, d, outcome]: &Record) -> Option<(Position, i32)> {
    let code = u32::from_be_bytes([a, b, c, d]);
    let mut bits = (0..32).rev().map(|bit| code >> bit & 1 == 1);
    let mut stones = Vec::with_capacity(12);
    for column in 0..7 {
        let mut row = 0;
        while bits.next()? {
            let color = if bits.next()? { Color::Second } else { Color::First };
            stones.push(Stone { cell: Cell::new(column, row), color });
            row += 1;
        }
    }
    let firsts = stones.iter().filter(|stone| stone.color == Color::First).count();
    let position = Position::from_stones(Variant::FOUR, &stones, Color::First).ok()?;
    let outcome = i32::from(outcome.cast_signed());
    let last_disc = 12 + 100 - outcome.abs();
    let is_sound = (stones.len(), firsts) == (12, 6)
        && position.outcome().is_none()
        && (outcome == 0 || (13..=42).contains(&last_disc));
    is_sound.then_some((position, outcome.signum() * (22 - (last_disc + 1) / 2)))
}
