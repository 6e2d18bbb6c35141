//! Rewrites the built-in puzzle sets: `cargo run --release -p inarow-coach --example puzzles`.

use std::{fs, io, path::Path};

use clap::Parser;
use inarow_coach::{PuzzleSet, tools::generate_set};

/// Each set with its name, and the puzzles for each rule set and length of win.
const SETS: [(PuzzleSet, &str, usize); 2] =
    [(PuzzleSet::Four, "four", 30), (PuzzleSet::Five, "five", 10)];

#[derive(Parser)]
struct Arguments {
    /// The one set to rewrite
    #[arg(value_parser = ["four", "five"])]
    only: Option<String>,
}

fn main() -> io::Result<()> {
    let Arguments { only } = Arguments::parse();
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    for (set, name, each) in SETS {
        if only.as_ref().is_none_or(|only| only == name) {
            let text = generate_set(set, each);
            fs::write(data.join(name).with_extension("txt"), &text)?;
            println!("{name}: {} puzzles", text.lines().count());
        }
    }
    Ok(())
}
