//! RenjuNet's `.rif`: XML with tables of rules, players and tournaments, and then games.
//!
//! The layout is pieced together from programs that read it. No real file could be had.

use std::collections::HashMap;

use inarow_rules::{Action, Color, Ending, MAX_ACTIONS, RuleSet};
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use crate::{
    Format, Imported, ReadError, ReadNote, ReadOptions, Timestamp, claim, date,
    draft::Draft,
    error::damaged,
    imported::Next,
    limits::MAX_RIF_ROWS,
    name::fitted,
    text::{Cursor, excerpt, fold, line_at},
};

const ROOT: &str = "<database";

/// Where the document starts.
pub(crate) fn find(text: &str) -> Option<usize> {
    let root = text.find(ROOT)?;
    Some(text[..root].find("<?xml").unwrap_or(root))
}

/// What games refer to, by id.
#[derive(Default)]
pub(crate) struct Tables {
    rules: HashMap<String, (String, RuleSet)>,
    players: HashMap<String, String>,
    tournaments: HashMap<String, Tournament>,
}

struct Tournament {
    name: String,
    start: Timestamp,
    rule: String,
}

/// The XML between two games is only a part of the document, so its tags need not match.
fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    reader
}

/// An attribute's value, or nothing. An entity that XML does not define stays as it is written.
fn attribute(element: &BytesStart<'_>, name: &str) -> String {
    let mut attributes = element.attributes();
    let found = attributes.with_checks(false).flatten().find(|found| found.key.0 == name);
    found.map_or_else(String::new, |found| {
        let plain = found.normalized_value(XmlVersion::Implicit1_0);
        fitted(plain.as_deref().unwrap_or(&found.value))
    })
}

impl Tables {
    /// Goes through the whole document, since a table may follow the games. Broken syntax is left
    /// for [`Tables::next`] to meet.
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let (mut tables, mut reader) = (Self::default(), reader(text));
        loop {
            match reader.read_event() {
                Ok(Event::Start(element) | Event::Empty(element)) => tables.add(&element),
                Ok(Event::End(element)) if element.name().0 == &ROOT[1..] => return Ok(tables),
                Ok(Event::Eof) | Err(_) => return Ok(tables),
                Ok(_) => {}
            }
            if tables.rules.len() + tables.players.len() + tables.tournaments.len() > MAX_RIF_ROWS {
                return Err(damaged(format!("its tables exceed the limit of {MAX_RIF_ROWS} rows")));
            }
        }
    }

    fn add(&mut self, element: &BytesStart<'_>) {
        let text = |name| attribute(element, name);
        let code = |name| fold(&text(name));
        match element.name().0 {
            "rule" => {
                let is_renju = matches!(&*code("category"), "1" | "");
                let rules = if is_renju { RuleSet::Renju } else { RuleSet::Standard };
                self.rules.insert(code("id"), (text("name"), rules));
            }
            "player" => {
                let name = fitted(&format!("{} {}", text("name"), text("surname")));
                self.players.insert(code("id"), name);
            }
            "tournament" => {
                let (name, start) = (text("name"), date::parse(&code("start")).unwrap_or(0));
                self.tournaments.insert(code("id"), Tournament { name, start, rule: code("rule") });
            }
            _ => {}
        }
    }

    pub(crate) fn next(
        &self,
        text: &str,
        cursor: &mut Cursor,
        options: &ReadOptions,
    ) -> Next<Imported> {
        let mut reader = reader(cursor.rest(text));
        let (mut game, mut within) = (None::<GameElement<'_>>, Part::Other);
        let game = loop {
            let event = reader.read_event().map_err(|error| match error {
                quick_xml::Error::Syntax(_) if !cursor.rest(text).contains("</database>") => {
                    ReadError::Truncated
                }
                _ => bad_text(text, cursor.offset + reader.error_position() as usize),
            })?;
            let is_empty = matches!(event, Event::Empty(_));
            match (event, &mut game) {
                (Event::Eof, _) => return Err(ReadError::Truncated),
                (Event::End(end), None) if end.name().0 == &ROOT[1..] => {
                    // A second database would give the same ids to other players.
                    let here = cursor.offset + reader.buffer_position() as usize;
                    return text[here..]
                        .find(ROOT)
                        .map_or(Ok(None), |at| Err(bad_text(text, here + at)));
                }
                (Event::Start(tag) | Event::Empty(tag), None) if tag.name().0 == "game" => {
                    let opened = GameElement { tag, moves: String::new(), has_info: false };
                    if is_empty {
                        break opened;
                    }
                    game = Some(opened);
                }
                (Event::Start(tag) | Event::Empty(tag), Some(_)) if tag.name().0 == "game" => {
                    return Err(bad_text(text, cursor.offset + reader.buffer_position() as usize));
                }
                (Event::Start(tag), Some(_)) => within = Part::of(&tag),
                (Event::End(end), Some(_)) if end.name().0 == "game" => {
                    break game.expect("it is open");
                }
                (Event::End(_), _) => within = Part::Other,
                (Event::Text(words), Some(game)) => game.add(within, &words),
                (Event::CData(words), Some(game)) => game.add(within, &words),
                (Event::GeneralRef(entity), Some(game)) => {
                    let meant = entity.resolve_char_ref().ok().flatten().unwrap_or('&');
                    game.add(within, &meant.to_string());
                }
                _ => {}
            }
        };
        cursor.advance(text, reader.buffer_position() as usize);
        Ok(Some(self.read_game(&game, options)))
    }

    fn read_game(
        &self,
        element: &GameElement<'_>,
        options: &ReadOptions,
    ) -> Result<Imported, ReadError> {
        let code = |name| fold(&attribute(&element.tag, name));
        let tournament = self.tournaments.get(&code("tournament"));
        let rule = self.rules.get(&code("rule")).or_else(|| self.rules.get(&tournament?.rule));
        let stored = ReadOptions { rules: rule.map(|&(_, rules)| rules), size: Some((15, 15)) };
        let mut draft = Draft::new(Format::Rif, &stored, options, RuleSet::Renju)?;
        let mut game = draft.replay_to_end(&actions(&element.moves)?)?;
        if let Some((name, _)) = rule {
            draft.note_rules_name(name, &game);
        }
        let result = code("bresult");
        let mut settle = |winner| claim::settle(&mut game, winner, Ending::Resignation, &result);
        draft.notes.extend(match result.replace(',', ".").parse::<f32>() {
            Ok(1.0) => settle(Some(Color::First)),
            Ok(0.0) => settle(Some(Color::Second)),
            Ok(0.5) => settle(None),
            _ => (!result.is_empty()).then(|| ReadNote::ResultLeftOut { result: excerpt(&result) }),
        });
        let says = |name| !matches!(&*code(name), "" | "-");
        if element.has_info || says("alt") || says("swap") {
            draft.notes.push(ReadNote::RemarksLeftOut);
        }

        let mut imported = draft.finish(game);
        let record = &mut imported.record;
        for (player, side) in record.players.iter_mut().zip(["black", "white"]) {
            player.name = self.players.get(&code(side)).cloned().unwrap_or_default();
        }
        if let Some(Tournament { name, start, .. }) = tournament {
            (record.title, record.created, record.updated) = (name.clone(), *start, *start);
        }
        Ok(imported)
    }
}

struct GameElement<'a> {
    tag: BytesStart<'a>,
    moves: String,
    has_info: bool,
}

#[derive(Clone, Copy)]
enum Part {
    Moves,
    Other,
}

impl Part {
    fn of(tag: &BytesStart<'_>) -> Self {
        if tag.name().0 == "move" { Self::Moves } else { Self::Other }
    }
}

impl GameElement<'_> {
    fn add(&mut self, within: Part, words: &str) {
        match within {
            Part::Moves => self.moves.extend([words, " "]),
            Part::Other => self.has_info |= !words.trim().is_empty(),
        }
    }
}

fn actions(moves: &str) -> Result<Vec<Action>, ReadError> {
    let action = |(number, word): (usize, &str)| match word.parse() {
        Ok(cell) => Ok(Action::Place(cell)),
        Err(_) if word.eq_ignore_ascii_case("pass") => Ok(Action::Pass),
        Err(_) => Err(ReadError::BadPoint { number, text: excerpt(word) }),
    };
    (1..=MAX_ACTIONS + 1).zip(fold(moves).split_whitespace()).map(action).collect()
}

fn bad_text(text: &str, offset: usize) -> ReadError {
    let offset = text.floor_char_boundary(offset);
    let (line, text) = (line_at(text, offset), excerpt(&text[offset..]));
    ReadError::BadText { format: Format::Rif, line, text }
}
