//! The positions from which a match's games start.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytes;
use inarow_engine::{Budget, Engine, Limits, Player, Resources, Value};
use inarow_records::{Format, ReadOptions};
use inarow_rules::{Action, Cell, Family, Game, Variant};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

const MOST_BYTES: u64 = 4 << 20;
const MOST_OPENINGS: usize = 50_000;
/// A generated opening must be this close to even after this many nodes. The cheap check is first.
const BALANCE_CHECKS: [(u64, f32); 2] = [(1_000, 0.12), (20_000, 0.08)];

/// The openings in a file, one a line. Blank lines and comments, from `#`, are ignored.
pub(super) fn read(path: &Path, variant: Variant) -> Result<Vec<Game>> {
    let read = || {
        let mut bytes = Vec::new();
        DecodeReaderBytes::new(File::open(path)?).take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than {} MB", MOST_BYTES >> 20);
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let lines =
            text.split(['\n', '\r']).map(uncommented).zip(1..).filter(|(line, _)| !line.is_empty());
        let lines: Vec<_> = lines.collect();
        ensure!(!lines.is_empty(), "it holds no opening");
        ensure!(lines.len() <= MOST_OPENINGS, "it holds more than {MOST_OPENINGS} openings");
        lines
            .into_iter()
            .map(|(line, number)| parse(line, variant).with_context(|| format!("line {number}")))
            .collect()
    };
    let openings: Result<_> = read();
    openings.with_context(|| format!("the openings file {path:?}"))
}

/// A link's fragment also starts with `#`, but never after a space or at the start of the line.
fn uncommented(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
    let starts_comment =
        |&(at, _): &(usize, &str)| at == 0 || line[..at].ends_with(char::is_whitespace);
    line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| line[..at].trim_end())
}

fn parse(line: &str, variant: Variant) -> Result<Game> {
    let options = ReadOptions {
        rules: Some(variant.rules()),
        size: Some((variant.width(), variant.height())),
    };
    let found = inarow_records::read(line.as_bytes(), &options)?.swap_remove(0);
    let game = found.record.game;
    if found.format != Format::Moves || game.variant() != variant {
        bail!("it is not a move string for {}", variant.rules());
    }
    ensure!(game.outcome().is_none(), "the game is already over");
    Ok(game)
}

/// The given openings, then as many generated ones as are asked for.
pub(super) struct Openings {
    given: Vec<Game>,
    /// An empty board with an opening rule, from which every game starts.
    ruled: Option<Game>,
    variant: Variant,
    seed: u64,
}

impl Openings {
    pub(super) fn new(given: Vec<Game>, ruled: Option<Game>, variant: Variant, seed: u64) -> Self {
        Self { given, ruled, variant, seed }
    }

    /// An opening depends only on its number and the seed, so a match can go on from any game.
    pub(super) fn get(&self, number: usize) -> Game {
        if let Some(game) = self.given.get(number).or(self.ruled.as_ref()) {
            return game.clone();
        }
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number as u64 + 1);
        let mut engine = Engine::new(Resources { threads: 1, table_bytes: 1 << 20 });
        loop {
            let game = scattered(self.variant, &mut rng);
            let is_usable = match self.variant.rules().family() {
                Family::Four => true,
                Family::Five => is_even(&mut engine, &game),
            };
            if is_usable {
                return game;
            }
        }
    }
}

fn is_even(engine: &mut Engine, game: &Game) -> bool {
    BALANCE_CHECKS.into_iter().all(|(nodes, tolerance)| {
        let analysis =
            engine.analyse(game.position(), &Limits::new(Budget::Nodes(nodes)), &mut |_| ());
        let best = analysis.candidates.first().map(|candidate| candidate.value);
        matches!(best, Some(Value::Estimate { chance }) if (chance - 0.5).abs() < tolerance)
    })
}

/// Two to four random discs, or three to seven stones within three points of a random centre.
fn scattered(variant: Variant, rng: &mut impl Rng) -> Game {
    let (stones, radius) = match variant.rules().family() {
        Family::Four => (2..=4, u8::MAX),
        Family::Five => (3..=7, 3),
    };
    let (x, y) = (rng.random_range(0..variant.width()), rng.random_range(0..variant.height()));
    let is_close = |cell: &Cell| cell.column().abs_diff(x).max(cell.row().abs_diff(y)) <= radius;
    let mut game = Game::new(variant);
    for _ in 0..rng.random_range(stones) {
        let cell = game.position().legal().filter(is_close).choose(rng).expect("there is room");
        game.play(Action::Place(cell)).expect("the cell is legal");
    }
    game
}
