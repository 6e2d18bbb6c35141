//! The subcommand that solves four in a row.

mod line;

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, IsTerminal, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use inarow_engine::{Budget, Limits, Resources, four::Solver};
use inarow_rules::{RuleSet, Variant};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// The file to read, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The board, from 4x4 to 9x9. Openings on boards larger than 7x6 can take hours or more
    #[arg(long, value_name = "WxH", default_value = "7x6", value_parser = size)]
    size: Variant,
    /// Search the openings of 7x6 instead of looking them up
    #[arg(long)]
    no_book: bool,
    /// Clear the table before each position, outside the timer
    #[arg(long)]
    cold: bool,
    /// How many threads to search with, from 1 to 64
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=Solver::MAX_THREADS as i64))]
    threads: u8,
}

fn size(text: &str) -> anyhow::Result<Variant> {
    let (width, height) = crate::size::parse(text).map_err(anyhow::Error::msg)?;
    Ok(Variant::new(RuleSet::Four, width, height)?)
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let path = Some(self.file.as_path()).filter(|&path| path != "-");
        let name = path.map_or("standard input".into(), Path::to_string_lossy);
        let unreadable = || format!("cannot read {name}");
        let lines = open(path).and_then(line::move_strings).with_context(unreadable)?;
        let resources = Resources { threads: self.threads.into(), ..Resources::default() };
        let mut solver =
            if self.no_book { Solver::without_book(resources) } else { Solver::new(resources) };

        let bar = progress_bar(path)?;
        let (mut total, mut bad) = (0u64, 0u64);
        for (number, moves) in (1u64..).zip(lines) {
            let Some(moves) = moves.with_context(unreadable)? else { continue };
            total += 1;
            match self.answer(&mut solver, &moves) {
                Ok(answer) => bar.suspend(|| writeln!(io::stdout(), "{answer}"))?,
                Err(error) => {
                    bad += 1;
                    bar.suspend(|| writeln!(io::stderr(), "inarow-cli: line {number}: {error:#}"))?;
                }
            }
            bar.inc(1);
        }
        ensure!(bad == 0, "{bad} of {total} positions could not be solved");
        Ok(())
    }

    fn answer(&self, solver: &mut Solver, moves: &str) -> anyhow::Result<String> {
        let position = line::position(moves, self.size)?;
        if self.cold {
            solver.clear();
        }
        let started = Instant::now();
        let solution = solver.solve(&position, &Limits::new(Budget::Unlimited))?;
        Ok(format!(
            "{moves} {} {} {}",
            solution.score,
            solution.nodes,
            started.elapsed().as_micros()
        ))
    }
}

fn open(path: Option<&Path>) -> io::Result<Box<dyn BufRead>> {
    Ok(match path {
        Some(path) => Box::new(BufReader::new(File::open(path)?)),
        None => Box::new(io::stdin().lock()),
    })
}

/// Shown only at a terminal, and not while someone types the positions there. A file on disk is
/// counted first; a pipe is read as it comes, so its length is unknown.
fn progress_bar(path: Option<&Path>) -> anyhow::Result<ProgressBar> {
    if !io::stderr().is_terminal() || (path.is_none() && io::stdin().is_terminal()) {
        return Ok(ProgressBar::hidden());
    }
    let (bar, template) = if path.is_some_and(|path| fs::metadata(path).is_ok_and(|m| m.is_file()))
    {
        let count = line::move_strings(open(path)?)?.map_while(Result::ok).flatten().count();
        (ProgressBar::new(count as u64), "{wide_bar} {pos}/{len} positions, {elapsed}, {eta} left")
    } else {
        (ProgressBar::no_length(), "{spinner} {pos} positions, {elapsed}")
    };
    bar.set_style(ProgressStyle::with_template(template)?);
    bar.enable_steady_tick(Duration::from_millis(200));
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
