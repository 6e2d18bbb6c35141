//! The arguments that name a game.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    num::NonZeroUsize,
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail};
use inarow_records::{
    Format, Imported, MAX_FILE_BYTES, ReadError, ReadNote, ReadOptions, Record, read,
};
use inarow_rules::RuleSet;

/// Flatten this into any subcommand that works on one game.
#[derive(clap::Args)]
pub(crate) struct GameInput {
    /// A game file in any format, `-` for standard input, or a move string such as 4453 or h8i9
    file: PathBuf,
    /// The rule set, if the input does not store one: four, freestyle, standard or renju
    #[arg(long, value_name = "R")]
    rules: Option<RuleSet>,
    /// The board's size, if the input does not store one
    #[arg(long, value_name = "WxH", value_parser = crate::size::parse)]
    size: Option<(u8, u8)>,
    /// Which game to take from a file that holds several [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

impl GameInput {
    /// Reads the game, and says on standard error what was assumed or left out.
    pub(crate) fn load(&self) -> Result<Record> {
        let mut games = in_file_order(self.read_all()?);
        let (count, number) = (games.len(), self.game.map_or(1, NonZeroUsize::get));
        if number > count {
            bail!("there is no game {number}: the input holds {count}");
        }
        if count > 1 && self.game.is_none() {
            eprintln!("note: this is the first of {count} games; --game chooses another");
        }
        let game = games.swap_remove(number - 1).with_context(|| format!("game {number}"))?;
        // A move string never stores its variant, so saying so would only be noise.
        if game.format != Format::Moves {
            game.notes.iter().for_each(|note| eprintln!("note: {note}"));
        }
        Ok(game.record)
    }

    fn read_all(&self) -> Result<Vec<Imported>> {
        let options = ReadOptions { rules: self.rules, size: self.size };
        if self.file.as_os_str() == "-" {
            let bytes = read_bounded(io::stdin().lock()).context("cannot read standard input")?;
            return Ok(read(&bytes, &options)?);
        }
        let name = self.file.to_string_lossy();
        match File::open(&self.file).and_then(read_bounded) {
            Ok(bytes) => read(&bytes, &options).with_context(|| format!("{name:?}")),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::InvalidFilename) =>
            {
                read(name.as_bytes(), &options).map_err(|cause| match cause {
                    ReadError::UnknownFormat => anyhow!("there is no file {name:?}"),
                    ReadError::BadText { .. } | ReadError::Truncated => {
                        anyhow!("{name:?} is neither a file nor a move string: {cause}")
                    }
                    _ => cause.into(),
                })
            }
            Err(error) => Err(error).with_context(|| format!("cannot read {name:?}")),
        }
    }
}

/// Reads one byte past the limit at most, so that endless input is refused rather than awaited.
fn read_bounded(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Puts the unreadable games back among the others, so that a number means a place in the file.
fn in_file_order(mut games: Vec<Imported>) -> Vec<Result<Imported, ReadError>> {
    let mut unreadable = Vec::new();
    games[0].notes.retain(|note| {
        let ReadNote::GameLeftOut { number, cause } = note else { return true };
        unreadable.push((*number, cause.clone()));
        false
    });
    let mut all: Vec<_> = games.into_iter().map(Ok).collect();
    for (number, cause) in unreadable {
        all.insert(number - 1, Err(cause));
    }
    all
}
