//! The games of a match, kept in a file from which an interrupted match goes on.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::referee::FinishedGame;

/// Room for the most games on the largest board.
const MOST_BYTES: u64 = 300 << 20;

pub(super) struct MatchLog {
    file: Option<File>,
    games: Vec<FinishedGame>,
}

impl MatchLog {
    /// The file's first line holds the match's `terms`, and each further line a game.
    pub(super) fn open(path: Option<&Path>, terms: &Value) -> Result<Self> {
        match path {
            Some(path) => Self::resume(path, terms).with_context(|| format!("the log {path:?}")),
            None => Ok(Self { file: None, games: Vec::new() }),
        }
    }

    fn resume(path: &Path, terms: &Value) -> Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        (&file).take(MOST_BYTES).read_to_string(&mut text)?;
        ensure!((text.len() as u64) < MOST_BYTES, "it is larger than {} MB", MOST_BYTES >> 20);
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        match lines.next() {
            None => writeln!(file, "{terms}")?,
            Some((line, _)) => ensure!(
                serde_json::from_str::<Value>(line).is_ok_and(|found| found == *terms),
                "it is not a log of this match: use the same engines and options, or another file"
            ),
        }
        let parse = |(line, number)| {
            serde_json::from_str(line).with_context(|| format!("line {number} is not a game"))
        };
        let games = lines.map(parse).collect::<Result<_>>()?;
        if !text.is_empty() && !text.ends_with('\n') {
            writeln!(file)?;
        }
        Ok(Self { file: Some(file), games })
    }

    pub(super) fn games(&self) -> &[FinishedGame] {
        &self.games
    }

    pub(super) fn add(&mut self, game: FinishedGame) -> Result<()> {
        if let Some(file) = &mut self.file {
            // One write, so that an interruption leaves whole lines.
            let line = serde_json::to_string(&game)? + "\n";
            file.write_all(line.as_bytes()).context("cannot write the log")?;
        }
        self.games.push(game);
        Ok(())
    }
}
