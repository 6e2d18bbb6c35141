//! Splitting a move string into moves.

use inarow_rules::{Action, Cell, MAX_ACTIONS};

use crate::{
    Format, ReadError,
    text::{excerpt, split_while, strip_word},
};

pub(super) const PASS: &str = "pass";

/// What may follow a move number.
const NUMBER_MARKS: [char; 3] = ['.', ')', ':'];

/// More lines of prose than this are not a heading but some other kind of file.
const MAX_TITLE_LINES: usize = 5;

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// As written: from 1.
    Column(u8),
    Action(Action),
}

/// The moves of a whole text, which may have a heading, comment lines and a Markdown fence.
pub(super) fn document(text: &str) -> Result<Vec<Step>, ReadError> {
    let is_comment = |line: &str| ["#", "//", "```"].iter().any(|mark| line.starts_with(mark));
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .map(|(number, line)| (number, strip_word(line, "moves:").unwrap_or(line)))
        .filter(|(_, line)| words(line).next().is_some() && !is_comment(line));
    let ends_in_cells = lines.clone().last().is_some_and(|(_, line)| has_cells(line));
    let is_title = |line| is_title(line, ends_in_cells);
    let titles = lines.clone().take(MAX_TITLE_LINES).take_while(|(_, line)| is_title(line)).count();
    let body = lines.skip(titles);
    let mut head = body.clone();
    match (head.next(), head.next()) {
        (Some((_, only)), None) if words(only).eq(["-"]) => Ok(Vec::new()),
        (Some((_, first)), _) if words(first).any(starts_like_moves) && !is_title(first) => {
            scan(body)
        }
        _ => Err(ReadError::UnknownFormat),
    }
}

/// The moves of a text that holds nothing else and was found on `line`.
pub(super) fn fragment(line: usize, text: &str) -> Result<Vec<Step>, ReadError> {
    if text == "-" { Ok(Vec::new()) } else { scan([(line, text)].into_iter()) }
}

/// A title is words with at most one cell among them, a date, or a rule of dashes. A line of moves
/// with a slip or a label in it must not pass for one, or the game would silently lose its opening.
fn is_title(line: &str, above_cells: bool) -> bool {
    let first = words(line).next().unwrap_or_default();
    let opens_with_columns = !above_cells && first.bytes().all(|b| matches!(b, b'1'..=b'9'));
    if opens_with_columns || starts_with_cell(first) || first.starts_with("1.") {
        return false;
    }
    let cell_words = words(line).filter(|word| starts_with_cell(word));
    let cells = cell_words.flat_map(str::chars).filter(char::is_ascii_alphabetic).count();
    let is_rule = line.len() > 2 && line.chars().all(|c| "-=*_~".contains(c));
    is_rule || (cells <= 1 && (is_date(first) || words(line).any(is_prose)))
}

fn is_date(word: &str) -> bool {
    let lengths: Vec<_> = word.split(['-', '/', '.']).take(4).map(str::len).collect();
    !word.contains(char::is_alphabetic)
        && matches!(lengths[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
}

fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|c| c.is_alphabetic()).count();
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let is_wordy = letters > digits + 1 || (letters > 0 && !word.is_ascii());
    is_wordy && !starts_with_cell(word) && !starts_with_pass(word)
}

fn starts_with_pass(word: &str) -> bool {
    strip_word(word, PASS).is_some_and(|rest| rest.is_empty() || starts_with_cell(rest))
}

fn starts_with_cell(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}

fn starts_like_moves(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        || starts_with_cell(word)
        || starts_with_pass(word)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '`' | '[' | ']')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

fn has_cells(line: &str) -> bool {
    let mut parts = words(line).flat_map(|word| word.split(NUMBER_MARKS));
    parts.any(|part| starts_with_cell(part) || starts_with_pass(part))
}

/// `lines` gives each line with its number.
fn scan<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Result<Vec<Step>, ReadError> {
    let has_cells = lines.clone().any(|(_, line)| has_cells(line));
    let mut scanner = Scanner { has_cells, steps: Vec::new(), number: 0, awaits_move: false };
    for (line, text) in lines {
        let mut rest = text.trim_start_matches(is_separator);
        // One move past the limit is enough for the replay to refuse the game.
        while !rest.is_empty() && scanner.steps.len() <= MAX_ACTIONS {
            let Some(after) = scanner.take(rest) else {
                let (word, _) = split_while(rest, |c| !is_separator(c));
                return Err(ReadError::BadText {
                    format: Format::Moves,
                    line,
                    text: excerpt(word),
                });
            };
            rest = after.trim_start_matches(is_separator);
        }
    }
    if scanner.awaits_move { Err(ReadError::Truncated) } else { Ok(scanner.steps) }
}

struct Scanner {
    /// Whether moves are cells. If not, they are columns.
    has_cells: bool,
    steps: Vec<Step>,
    /// The last move number seen.
    number: usize,
    awaits_move: bool,
}

impl Scanner {
    /// Takes one move number or run of moves from the start of `text`, and gives back the rest.
    fn take<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        if let Some(rest) = self.take_number(text) {
            return Some(rest);
        }
        let rest = if self.has_cells { self.take_cell(text) } else { self.take_columns(text) }?;
        self.awaits_move = false;
        Some(if rest == "." { "" } else { rest })
    }

    /// Move numbers count up from 1, by turns or by stones. That tells them from columns, and
    /// shows a missing line.
    fn take_number<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
        let (mark, rest) = split_while(rest, |c| NUMBER_MARKS.contains(&c));
        let (number, stones) = (digits.parse().ok()?, self.steps.len());
        let is_next =
            number == stones + 1 || (number == self.number + 1 && stones == 2 * self.number);
        let is_numbered = self.number > 0 || stones == 0;
        let is_marked = self.has_cells || !mark.is_empty();
        (is_next && is_numbered && is_marked && !self.awaits_move).then(|| {
            (self.number, self.awaits_move) = (number, true);
            rest
        })
    }

    fn take_cell<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let text = text.strip_prefix('-').map_or(text, str::trim_start);
        let (action, rest) = match strip_word(text, PASS) {
            Some(rest) => (Action::Pass, rest),
            None => {
                let (_, rest) = split_while(text.get(1..)?, |c| c.is_ascii_digit());
                (Action::Place(text[..text.len() - rest.len()].parse::<Cell>().ok()?), rest)
            }
        };
        self.steps.push(Step::Action(action));
        Some(rest)
    }

    fn take_columns<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
        self.steps.extend(digits.bytes().take(MAX_ACTIONS).map(|digit| Step::Column(digit - b'0')));
        // `4-4-5` is three moves, but in `445 -2` the number is a solver's score.
        let rest = rest.strip_prefix('-').filter(|_| digits.len() == 1).unwrap_or(rest);
        (!digits.is_empty()).then_some(rest)
    }
}
