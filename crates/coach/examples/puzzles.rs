//! Rewrites the built-in puzzle sets: `cargo run --release -p inarow-coach --example puzzles`.

use std::{fs, io, path::Path};

use inarow_coach::{PuzzleSet, generate_set};

fn main() -> io::Result<()> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    for (set, each, name) in [(PuzzleSet::Four, 30, "four.txt"), (PuzzleSet::Five, 12, "five.txt")]
    {
        let text = generate_set(set, each);
        fs::write(data.join(name), &text)?;
        println!("{name}: {} puzzles", text.lines().count());
    }
    Ok(())
}
