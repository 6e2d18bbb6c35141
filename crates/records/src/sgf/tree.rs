//! SGF's syntax: from a game tree to its parts, and to the properties of its main line.

use std::{collections::BTreeMap, ops::Range};

use inarow_rules::{Color, MAX_ACTIONS};

use crate::{
    Format, ReadError, ReadNote,
    limits::{MAX_SETUP_POINTS, MAX_TREE_DEPTH},
    text::{excerpt, line_at, split_while},
};

/// The properties whose value is someone's words, and so may hold a `]` that was not escaped.
const TEXTS: [&[u8; 2]; 8] = [b"C ", b"N ", b"GC", b"GN", b"EV", b"PB", b"PW", b"PC"];

/// Those that a study keeps and a game does not.
const ANNOTATIONS: [&[u8; 2]; 8] = [b"C ", b"N ", b"GC", b"LB", b"CR", b"MA", b"SQ", b"TR"];

/// The parts of a tree, in the order of the text.
pub(super) enum Event<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
}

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
    side_lines: usize,
    has_annotations: bool,
    moves: usize,
}

impl<'a> MainLine<'a> {
    /// What else the tree holds.
    pub(super) fn left_out(&self) -> Vec<ReadNote> {
        ReadNote::beside_main_line(self.side_lines, self.has_annotations)
    }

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
    let (mut on_main_line, mut just_closed) = (true, false);
    let end = parse(text, start, |event| {
        let closes = matches!(event, Event::Close);
        match event {
            Event::Open => line.side_lines += usize::from(just_closed),
            Event::Close => on_main_line = false,
            Event::Node => {}
            Event::Property(property) => {
                line.has_annotations |=
                    ANNOTATIONS.contains(&&property.name) && !property.value.is_empty();
                if on_main_line {
                    line.add(property);
                }
            }
        }
        just_closed = closes;
        Ok(())
    })?;
    Ok((line, end))
}

/// Hands each part of the tree whose `(` is at `start` to `take`, and says where the tree ends.
pub(super) fn parse<'a>(
    text: &'a str,
    start: usize,
    mut take: impl FnMut(Event<'a>) -> Result<(), ReadError>,
) -> Result<usize, ReadError> {
    let (mut depth, mut just_closed, mut rest) = (0, false, &text[start..]);
    loop {
        rest = rest.trim_start();
        let next = rest.chars().next().ok_or(ReadError::Truncated)?;
        match next {
            '(' if depth == MAX_TREE_DEPTH => {
                return Err(ReadError::TooDeep { max: MAX_TREE_DEPTH });
            }
            '(' => {
                depth += 1;
                take(Event::Open)?;
            }
            ')' => {
                depth -= 1;
                take(Event::Close)?;
                if depth == 0 {
                    return Ok(text.len() - rest.len() + 1);
                }
            }
            _ if just_closed => return Err(bad_text(text, rest)),
            ';' => take(Event::Node)?,
            _ => {
                rest = property(text, rest, &mut take)?;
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
    take: &mut impl FnMut(Event<'a>) -> Result<(), ReadError>,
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
        let is_text = name.is_some_and(|name| TEXTS.contains(&&name));
        let end = closing_bracket(inside, is_text).ok_or(ReadError::Truncated)?;
        if let Some(name) = name {
            take(Event::Property(Property { name, value: &inside[..end] }))?;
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

/// In text, a `]` that closes a `[` of the text's own does not end the value, unless SGF goes on
/// after it.
fn closing_bracket(value: &str, is_text: bool) -> Option<usize> {
    let (mut escaped, mut open) = (false, 0_usize);
    for (offset, byte) in value.bytes().enumerate() {
        match byte {
            b']' if !escaped && (open == 0 || goes_on(&value[offset + 1..])) => {
                return Some(offset);
            }
            b']' => open = open.saturating_sub(1),
            b'[' if is_text => open += 1,
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    None
}

/// Whether `rest` starts as SGF does after a value, rather than as words do.
fn goes_on(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';' || c == '(');
    let (word, after) = split_while(rest, |c| c.is_ascii_alphanumeric());
    let is_capitals = !word.contains(|c: char| c.is_ascii_lowercase());
    let after = if is_capitals { after.trim_start() } else { after };
    after.is_empty() || after.starts_with(if word.is_empty() { ')' } else { '[' })
}

/// A value as plain text. A backslash before a line end joins the lines.
pub(super) fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return value.to_owned();
    }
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
