//! Rewrites the rated puzzles: `cargo run --release -p inarow-coach --example rated_puzzles`.

use std::{fs, io, path::PathBuf, time::Instant};

use clap::Parser;
use inarow_coach::{
    PuzzleTheme,
    tools::{mine_caro_theme, mine_theme},
};
use inarow_rules::Family;

/// The themes that Caro has, and the puzzles of each.
const CARO: [(PuzzleTheme, usize); 7] = {
    use PuzzleTheme as T;
    [
        (T::WinInOne, 10),
        (T::Block, 15),
        (T::OpenFour, 15),
        (T::FourThree, 25),
        (T::Fork, 20),
        (T::RunOfFours, 25),
        (T::ThreatSequence, 20),
    ]
};

#[derive(Parser)]
struct Arguments {
    /// Rewrite only these, such as `four` or `five/fork`
    only: Vec<String>,
    /// Stop at so many puzzles of a theme, for a trial
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    most: usize,
    /// Where the folders `four`, `five` and `caro` are
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/data"))]
    data: PathBuf,
}

fn main() -> io::Result<()> {
    let Arguments { only, most, data } = Arguments::parse();
    let files =
        [(Family::Four, "four"), (Family::Five, "five")].into_iter().flat_map(|(family, game)| {
            PuzzleTheme::of(family).map(move |it| (family, it, format!("{game}/{it}"), None))
        });
    let caro = CARO.map(|(it, count)| (Family::Five, it, format!("caro/{it}"), Some(count)));
    let mut files: Vec<_> = files.chain(caro).collect();
    if let Some(name) = only.iter().find(|name| !files.iter().any(|it| it.2.starts_with(*name))) {
        return Err(io::Error::other(format!("there is no game or theme {name}")));
    }
    files.retain(|it| only.is_empty() || only.iter().any(|name| it.2.starts_with(name)));
    for (family, theme, name, caro_count) in files {
        let started = Instant::now();
        let text = match caro_count {
            Some(count) => mine_caro_theme(theme, most.min(count)),
            None => mine_theme(family, theme, most),
        };
        let text = text.expect("every theme has a plan");
        fs::write(data.join(&name).with_extension("txt"), &text)?;
        println!("{name}: {} puzzles in {:.1?}", text.lines().count(), started.elapsed());
    }
    Ok(())
}
