//! The arguments that name a game.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    num::NonZeroUsize,
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail};
use inarow_records::{
    Format, Imported, ImportedStudy, MAX_DATABASE_BYTES, ReadError, ReadNote, ReadOptions, Reading,
    Record, Study,
};
use inarow_rules::RuleSet;

/// Flatten this into any subcommand that works on one game.
#[derive(clap::Args)]
pub(crate) struct GameInput {
    /// A game file in any format, `-` for standard input, or a move string such as 4453 or h8i9
    file: PathBuf,
    /// The rule set, if the input does not store one: four, freestyle, standard, renju or caro
    #[arg(long, value_name = "R")]
    rules: Option<RuleSet>,
    /// The board's size, if the input does not store one
    #[arg(long, value_name = "WxH", value_parser = crate::size::parse)]
    size: Option<(u8, u8)>,
    /// Which game to take from a file that holds several [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

/// A game, and the study of all its lines.
pub(super) struct Tree {
    pub(super) record: Record,
    pub(super) study: Study,
}

impl Tree {
    /// Whether the record holds all that the study does.
    pub(super) fn is_bare(&self) -> bool {
        let stones = self.study.game_at(self.study.end());
        self.study.is_one_game() && stones.position() == self.record.game.position()
    }
}

/// One game of the input, and the bytes that it was found in.
struct Chosen {
    game: Imported,
    bytes: Vec<u8>,
}

impl GameInput {
    /// Reads the game's main line, and says on standard error what was assumed or left out.
    pub(crate) fn load(&self) -> Result<Record> {
        let Imported { record, format, notes } = self.choose()?.game;
        tell(format, &notes);
        Ok(record)
    }

    /// Reads the game with its whole tree. What the study lacks of the game is told only if
    /// `replaces_record` says that the caller will write the study in its place.
    pub(super) fn load_tree(&self, replaces_record: impl Fn(&Tree) -> bool) -> Result<Tree> {
        let Chosen { game, bytes } = self.choose()?;
        let mut games = self.reading().database(&bytes)?;
        games.by_ref().take(self.number() - 1).for_each(drop);
        let ImportedStudy { study, format, mut notes, .. } =
            games.next_study().expect("the game was read before")?;
        let tree = Tree { record: game.record, study };
        if !replaces_record(&tree) {
            notes.retain(|note| *note != ReadNote::DetailsLeftOut);
        }
        tell(format, &notes);
        Ok(tree)
    }

    fn number(&self) -> usize {
        self.game.map_or(1, NonZeroUsize::get)
    }

    fn reading(&self) -> Reading {
        let locale = sys_locale::get_locale().unwrap_or_default();
        Reading::new(ReadOptions { rules: self.rules, size: self.size }).in_language(&locale)
    }

    fn choose(&self) -> Result<Chosen> {
        let name = self.file.to_string_lossy();
        let (bytes, found) = if name == "-" {
            let bytes = read_bounded(io::stdin().lock()).context("cannot read standard input")?;
            let found = self.find(&bytes)?;
            (bytes, found)
        } else {
            match File::open(&self.file).and_then(read_bounded) {
                Ok(bytes) => {
                    let found = self.find(&bytes).with_context(|| format!("{name:?}"))?;
                    (bytes, found)
                }
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::InvalidFilename) =>
                {
                    let found =
                        self.find(name.as_bytes()).map_err(|cause| as_argument(&name, cause))?;
                    (name.as_bytes().to_vec(), found)
                }
                Err(error) => return Err(error).with_context(|| format!("cannot read {name:?}")),
            }
        };
        let (number, (game, count)) = (self.number(), found);
        let Some(game) = game else { bail!("there is no game {number}: the input holds {count}") };
        if count > 1 && self.game.is_none() {
            eprintln!("note: this is the first of {count} games; --game chooses another");
        }
        Ok(Chosen { game: game.with_context(|| format!("game {number}"))?, bytes })
    }

    /// The game that is asked for, and how many there are. A number means a place in the file,
    /// whether or not the games before it can be read.
    fn find(
        &self,
        bytes: &[u8],
    ) -> Result<(Option<Result<Imported, ReadError>>, usize), ReadError> {
        let mut games = self.reading().database(bytes)?;
        let (mut wanted, mut count) = (None, 0);
        for game in &mut games {
            count += 1;
            if count == self.number() {
                wanted = Some(game);
            }
        }
        match (games.fault(), wanted) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Some(Err(cause))) if count == 1 => Err(cause),
            (None, wanted) => Ok((wanted, count)),
        }
    }
}

/// Why `name`, which is no file, is no game either.
fn as_argument(name: &str, cause: ReadError) -> anyhow::Error {
    match cause {
        ReadError::UnknownFormat => anyhow!("there is no file {name:?}"),
        ReadError::BadText { .. } | ReadError::Truncated => {
            anyhow!("{name:?} is neither a file nor a move string: {cause}")
        }
        _ => cause.into(),
    }
}

/// A move string never stores its variant, so that is told only where it could surprise.
fn tell(format: Format, notes: &[ReadNote]) {
    let is_plain = format == Format::Moves && !notes.contains(&ReadNote::GravityAssumed);
    let is_noise = |note: &ReadNote| {
        is_plain && matches!(note, ReadNote::RulesAssumed { .. } | ReadNote::SizeAssumed { .. })
    };
    notes.iter().filter(|note| !is_noise(note)).for_each(|note| eprintln!("note: {note}"));
}

/// Reads one byte past the limit at most, so that endless input is refused rather than awaited.
fn read_bounded(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_DATABASE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
