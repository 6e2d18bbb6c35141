use std::path::PathBuf;

use anyhow::{Result, bail};
use inarow_records::{Format, write, write_study};
use inarow_rules::Family;

use super::{GameInput, input::Tree, output::save};

const FORMATS: &str = "json, moves, psq, sgf or lib";

#[derive(clap::Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    input: GameInput,
    /// json, moves, psq, sgf or lib [default: as the output's name ends]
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
            bail!("the output's name does not tell its format: add --to {FORMATS}");
        };
        // A bare game goes as a record, which has the times and choices that a study lacks.
        let as_study = |tree: &Tree| format == Format::Lib || !tree.is_bare();
        let tree = self.input.load_tree(as_study)?;
        let (bytes, losses) = if as_study(&tree) {
            let written = write_study(&tree.study, format)?;
            (written.bytes, written.losses)
        } else {
            let written = write(&tree.record, format)?;
            (written.text.into(), written.losses)
        };
        save(self.output.as_deref(), &bytes, self.force)?;
        losses.iter().for_each(|loss| eprintln!("note: {format} does not keep {loss}"));
        if format == Format::Sgf && tree.study.variant().rules().family() == Family::Four {
            eprintln!("note: SGF has no four in a row; other programs will take this for gomoku");
        }
        Ok(())
    }
}

/// A format by its name or its extension.
fn parse_format(name: &str) -> Result<Format, String> {
    match &*name.to_ascii_lowercase() {
        "json" => Ok(Format::Json),
        "moves" => Ok(Format::Moves),
        name => Format::ALL
            .into_iter()
            .chain([Format::Lib])
            .find(|format| format.extension() == name)
            .ok_or_else(|| format!("expected {FORMATS}")),
    }
}
