use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use inarow_records::{Format, write};

use super::GameInput;

#[derive(clap::Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    input: GameInput,
    /// json, moves, psq or sgf [default: as the output's name ends]
    #[arg(long, value_name = "FORMAT", value_parser = parse_format, required_unless_present = "output")]
    to: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output file if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub(crate) fn run(self) -> Result<()> {
        let by_name = || parse_format(self.output.as_ref()?.extension()?.to_str()?).ok();
        let Some(format) = self.to.or_else(by_name) else {
            bail!("the output's name does not tell its format: add --to json, moves, psq or sgf");
        };
        let written = write(&self.input.load()?, format)?;
        match self.output.as_deref().filter(|path| path.as_os_str() != "-") {
            Some(path) => save(path, &written.text, self.force)?,
            None => io::stdout().write_all(written.text.as_bytes())?,
        }
        written.losses.iter().for_each(|loss| eprintln!("note: {format} does not keep {loss}"));
        Ok(())
    }
}

/// A conversion can lose things, so it replaces no file unasked.
fn save(path: &Path, text: &str, replace: bool) -> Result<()> {
    let file = if replace { File::create(path) } else { File::create_new(path) };
    match file.and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{path:?} exists: add --force to replace it")
        }
        result => result.with_context(|| format!("cannot write {path:?}")),
    }
}

/// A format by its name or its extension.
fn parse_format(name: &str) -> Result<Format, &'static str> {
    match &*name.to_ascii_lowercase() {
        "json" => Ok(Format::Json),
        "moves" => Ok(Format::Moves),
        name => Format::ALL
            .into_iter()
            .find(|format| format.extension() == name)
            .ok_or("expected json, moves, psq or sgf"),
    }
}
