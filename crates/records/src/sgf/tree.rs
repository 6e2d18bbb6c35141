//! SGF's syntax: from a game tree to the properties of its main line.

use std::{collections::BTreeMap, ops::Range};

use inarow_rules::{Color, MAX_ACTIONS};

use crate::{
    Format, ReadError,
    limits::{MAX_SETUP_POINTS, MAX_SGF_DEPTH},
    text::{excerpt, line_at, split_while},
};

/// One value of a property. A property with several values gives one of these for each.
pub(super) struct Property<'a> {
    /// In upper case, and padded with a space.
    pub(super) name: [u8; 2],
    /// With its escapes.
    pub(super) value: &'a str,
}

impl Property<'_> {
    /// The colour that moves, if this is a move.
    pub(super) fn mover(&self) -> Option<Color> {
        match &self.name {
            b"B " => Some(Color::First),
            b"W " => Some(Color::Second),
            _ => None,
        }
    }

    pub(super) fn is_setup(&self) -> bool {
        matches!(&self.name, b"AB" | b"AW" | b"AE") && !self.value.trim().is_empty()
    }
}

/// What a game is read from. Its size is bounded whatever the file's.
#[derive(Default)]
pub(super) struct MainLine<'a> {
    /// The moves and the setup in order, each up to one past its limit, so that too many are
    /// refused rather than cut.
    pub(super) play: Vec<Property<'a>>,
    /// The first value of every other property.
    pub(super) information: BTreeMap<[u8; 2], &'a str>,
    pub(super) side_lines: usize,
    moves: usize,
}

impl<'a> MainLine<'a> {
    fn add(&mut self, property: Property<'a>) {
        if property.mover().is_some() {
            if self.moves <= MAX_ACTIONS {
                self.moves += 1;
                self.play.push(property);
            }
        } else if !property.is_setup() {
            self.information.entry(property.name).or_insert(property.value);
        } else if self.play.len() - self.moves <= MAX_SETUP_POINTS {
            self.play.push(property);
        }
    }
}

/// Where the first game tree starts: at `(;` and a property, so that a wink in a title is no game.
pub(crate) fn find(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(offset, _)| offset).find(|offset| {
        let Some(node) = text[offset + 1..].trim_start().strip_prefix(';') else { return false };
        let (name, rest) = split_while(node.trim_start(), |c| c.is_ascii_alphanumeric());
        let rest = rest.trim_start();
        rest.is_empty()
            || if name.is_empty() {
                rest.starts_with([';', '(', ')'])
            } else {
                rest.starts_with('[')
            }
    })
}

/// Reads the tree whose `(` is at `start`, and says where it ends. The first branch at each fork is
/// the main line, so that is everything before the first `)`.
pub(super) fn main_line(text: &str, start: usize) -> Result<(MainLine<'_>, usize), ReadError> {
    let mut line = MainLine::default();
    let (mut depth, mut on_main_line, mut just_closed) = (0, true, false);
    let mut rest = &text[start..];
    loop {
        rest = rest.trim_start();
        let next = rest.chars().next().ok_or(ReadError::Truncated)?;
        match next {
            '(' if depth == MAX_SGF_DEPTH => return Err(ReadError::TooDeep { max: MAX_SGF_DEPTH }),
            '(' => {
                depth += 1;
                line.side_lines += usize::from(just_closed);
            }
            ')' if depth == 1 => return Ok((line, text.len() - rest.len() + 1)),
            ')' => (depth, on_main_line) = (depth - 1, false),
            _ if just_closed => return Err(bad_text(text, rest)),
            ';' => {}
            _ => {
                rest = property(text, rest, on_main_line.then_some(&mut line))?;
                continue;
            }
        }
        just_closed = next == ')';
        rest = &rest[1..];
    }
}

/// Refuses text outside the trees that is plainly part of one: the moves after a stray `)`, or
/// the first character of a game that was cut off.
pub(super) fn check_gap(text: &str, gap: Range<usize>) -> Result<(), ReadError> {
    let outside = text[gap.clone()].trim();
    if outside == "(" && gap.end == text.len() {
        return Err(ReadError::Truncated);
    }
    match [";B[", ";W[", ";b[", ";w["].iter().filter_map(|node| text[gap.clone()].find(node)).min()
    {
        Some(offset) => Err(bad_text(text, &text[gap.start + offset..])),
        None => Ok(()),
    }
}

/// Reads the property that `start`, a tail of `text`, begins with, and gives back the rest.
fn property<'a>(
    text: &str,
    start: &'a str,
    mut kept: Option<&mut MainLine<'a>>,
) -> Result<&'a str, ReadError> {
    let (word, rest) = split_while(start, |c| c.is_ascii_alphanumeric() || c == '_');
    let mut rest = rest.trim_start();
    if rest.is_empty() {
        return Err(ReadError::Truncated);
    }
    if word.is_empty() || !rest.starts_with('[') {
        return Err(bad_text(text, start));
    }
    let name = short_name(word);
    while let Some(inside) = rest.strip_prefix('[') {
        let end = closing_bracket(inside).ok_or(ReadError::Truncated)?;
        if let (Some(name), Some(kept)) = (name, kept.as_deref_mut()) {
            kept.add(Property { name, value: &inside[..end] });
        }
        rest = inside[end + 1..].trim_start();
    }
    Ok(rest)
}

/// Old files spell names out, as in `AddBlack`, where only the capitals count.
fn short_name(word: &str) -> Option<[u8; 2]> {
    let letters = word.bytes().filter(|letter| word.len() <= 2 || !letter.is_ascii_lowercase());
    let mut letters = letters.map(|letter| letter.to_ascii_uppercase());
    let name = [letters.next()?, letters.next().unwrap_or(b' ')];
    letters.next().is_none().then_some(name)
}

fn closing_bracket(value: &str) -> Option<usize> {
    let mut escaped = false;
    value.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}

/// A value as plain text. A backslash before a line end joins the lines.
pub(super) fn unescape(value: &str) -> String {
    let (mut chars, mut plain) = (value.chars(), String::with_capacity(value.len()));
    while let Some(c) = chars.next() {
        plain.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    plain
}

fn bad_text(text: &str, tail: &str) -> ReadError {
    let line = line_at(text, text.len() - tail.len());
    ReadError::BadText { format: Format::Sgf, line, text: excerpt(tail) }
}
