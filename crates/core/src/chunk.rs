//! Many games of one variant, packed for the explorer.
//!
//! They are sorted by their moves, which makes the list its own index: games that begin alike lie
//! together, and a lookup passes over all that share a move which does not fit.

use std::collections::HashMap;

use inarow_records::{Record, Timestamp};
use inarow_rules::{Action, Cell, Color, Start, Status, Stone, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    lookup::{Fit, Lookup},
    stored::Stored,
};

/// The most games in a chunk.
pub(crate) const CHUNK_GAMES: usize = 4000;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Chunk {
    pub(crate) variant: Variant,
    /// The players' names and the titles, each once.
    pub(crate) names: Vec<String>,
    pub(crate) games: Vec<Packed>,
}

/// A game's moves, how it ended, its date, and the places among the names of its first colour's
/// player, of the other and of its title.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Packed(String, Status, Timestamp, u32, u32, u32);

/// Two characters of a game's moves.
#[derive(Clone, Copy)]
enum Token {
    /// Column and row as letters: small for the first colour, capital for the second.
    Stone(Stone),
    /// `--`
    Pass,
    /// `((`: the stones that follow were set up.
    Setup,
    /// `)1` or `)2`: play begins, with that colour.
    Play(Color),
}

impl Token {
    fn write(self, text: &mut String) {
        match self {
            Self::Stone(Stone { cell, color }) => {
                let origin = [b'a', b'A'][color.index()];
                text.extend([cell.column(), cell.row()].map(|at| char::from(origin + at)));
            }
            Self::Pass => text.push_str("--"),
            Self::Setup => text.push_str("(("),
            Self::Play(color) => text.push_str([")1", ")2"][color.index()]),
        }
    }

    fn read(pair: &[u8]) -> Option<Self> {
        let stone = |column, row, color| Self::Stone(Stone { cell: Cell::new(column, row), color });
        Some(match *pair {
            [x @ b'a'..=b'z', y @ b'a'..=b'z'] => stone(x - b'a', y - b'a', Color::First),
            [x @ b'A'..=b'Z', y @ b'A'..=b'Z'] => stone(x - b'A', y - b'A', Color::Second),
            [b'-', b'-'] => Self::Pass,
            [b'(', b'('] => Self::Setup,
            [b')', b'1'] => Self::Play(Color::First),
            [b')', b'2'] => Self::Play(Color::Second),
            _ => return None,
        })
    }

    fn action(self) -> Option<Action> {
        match self {
            Self::Stone(stone) => Some(Action::Place(stone.cell)),
            Self::Pass => Some(Action::Pass),
            Self::Setup | Self::Play(_) => None,
        }
    }
}

/// A game that reaches a position.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    /// Its place in the chunk.
    pub(crate) game: usize,
    pub(crate) fit: Fit,
    /// How many of its tokens lead there.
    at: usize,
}

impl Stored for Chunk {
    const VERSION: u64 = 1;
    const MAX_BYTES: u64 = 32 << 20;

    fn check(&self) -> Result<(), &'static str> {
        let is_token = |pair| match Token::read(pair) {
            Some(Token::Stone(stone)) => self.variant.contains(stone.cell),
            other => other.is_some(),
        };
        let is_sound = self.games.is_sorted_by_key(|game| &game.0)
            && self.games.iter().all(|game| {
                game.0.as_bytes().chunks(2).all(is_token)
                    && game.names().iter().all(|&name| name < self.names.len())
            });
        if is_sound { Ok(()) } else { Err("a game is not packed rightly") }
    }
}

impl Chunk {
    /// The `records` must all be of that variant.
    pub(crate) fn of<'a>(variant: Variant, records: impl Iterator<Item = &'a Record>) -> Self {
        let (mut names, mut places) = (Vec::new(), HashMap::new());
        let mut place_of = |name: &'a String| {
            *places.entry(name).or_insert_with(|| {
                names.push(name.clone());
                names.len() as u32 - 1
            })
        };
        let pack = |record: &'a Record| {
            let game = &record.game;
            let [first, second] = Color::BOTH
                .map(|color| place_of(&record.players[game.seat_of(color).index()].name));
            let title = place_of(&record.title);
            Packed(moves_of(record), game.status(), record.created, first, second, title)
        };
        let mut games: Vec<_> = records.map(pack).collect();
        games.sort_by(|one, other| one.0.cmp(&other.0));
        Self { variant, names, games }
    }

    pub(crate) fn find(&self, lookup: &Lookup, mut found: impl FnMut(Hit)) {
        let mut game = 0;
        while let Some(packed) = self.games.get(game) {
            match packed.reach(lookup) {
                Ok((fit, at)) => found(Hit { game, fit, at }),
                Err(Some(wrong)) => {
                    let (start, rest) = (&packed.0[..2 * wrong + 2], &self.games[game + 1..]);
                    let is_alike = |other: &Packed| other.0.starts_with(start);
                    if rest.first().is_some_and(is_alike) {
                        game += rest.partition_point(is_alike);
                    }
                }
                Err(None) => {}
            }
            game += 1;
        }
    }

    /// The moves that follow the position.
    pub(crate) fn rest(&self, hit: Hit) -> impl Iterator<Item = Action> + '_ {
        let rest = self.games[hit.game].0.as_bytes()[2 * hit.at..].chunks(2);
        rest.filter_map(Token::read).filter_map(Token::action)
    }
}

fn moves_of(Record { game, .. }: &Record) -> String {
    let (Start { setup, turn, .. }, mut text) = (game.start(), String::new());
    if !setup.is_empty() || *turn != Color::First {
        Token::Setup.write(&mut text);
        setup.iter().for_each(|&stone| Token::Stone(stone).write(&mut text));
        Token::Play(*turn).write(&mut text);
    }
    for ply in game.plies() {
        match ply.action {
            Action::Place(cell) => Token::Stone(Stone { cell, color: ply.color }).write(&mut text),
            Action::Pass => Token::Pass.write(&mut text),
            Action::Choose(_) => {}
        }
    }
    text
}

impl Packed {
    pub(crate) fn status(&self) -> Status {
        self.1
    }

    pub(crate) fn date(&self) -> Timestamp {
        self.2
    }

    /// The first colour's player, the other, and the title.
    pub(crate) fn names(&self) -> [usize; 3] {
        [self.3 as usize, self.4 as usize, self.5 as usize]
    }

    pub(crate) fn unpack(&self, variant: Variant) -> (Start, Vec<Action>) {
        let (mut start, mut actions, mut is_setup) = (Start::new(variant), Vec::new(), false);
        for token in self.tokens() {
            match token {
                Token::Setup => is_setup = true,
                Token::Play(turn) => (start.turn, is_setup) = (turn, false),
                Token::Stone(stone) if is_setup => start.setup.push(stone),
                token => actions.extend(token.action()),
            }
        }
        (start, actions)
    }

    fn tokens(&self) -> impl Iterator<Item = Token> + '_ {
        self.0.as_bytes().chunks(2).filter_map(Token::read)
    }

    /// The fit at the position, and how many tokens lead there. Otherwise it gives the first token
    /// that does not fit, unless the game ends too soon.
    fn reach(&self, lookup: &Lookup) -> Result<(Fit, usize), Option<usize>> {
        // Nobody is to move during a setup.
        let mut turn = (!self.0.starts_with('(')).then_some(Color::First);
        let (mut fit, mut tokens, mut at) = (lookup.start(), self.tokens(), 0);
        while !turn.is_some_and(|turn| lookup.is_reached(fit, turn)) {
            let token = tokens.next().ok_or(None)?;
            if let Token::Stone(stone) = token {
                fit = lookup.after(fit, stone).ok_or(Some(at))?;
            }
            turn =
                if let Token::Play(color) = token { Some(color) } else { turn.map(Color::other) };
            at += 1;
        }
        Ok((fit, at))
    }
}
