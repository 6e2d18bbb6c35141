//! Splitting a move string into moves.

use inarow_rules::{Action, Cell, Choice, MAX_ACTIONS, Seat};

use super::steps::{Step, Steps};
use crate::{
    Format, ReadError,
    text::{excerpt, split_while, strip_word},
};

pub(super) const PASS: &str = "pass";

/// What may follow a move number.
const NUMBER_MARKS: [char; 3] = ['.', ')', ':'];

/// More lines of prose than this are not a heading but some other kind of file.
const MAX_TITLE_LINES: usize = 5;

/// How a game's last word can give its result, and the seat that won.
const RESULTS: [(&str, Option<Seat>); 6] = [
    ("1-0", Some(Seat::One)),
    ("0-1", Some(Seat::Two)),
    ("1/2-1/2", None),
    ("½-½", None),
    ("0.5-0.5", None),
    (UNFINISHED, None),
];
const UNFINISHED: &str = "*";

/// The words that can stand for a move among cells. A colour is the one taken in Swap2.
const WORDS: [(&str, Step); 4] = [
    (PASS, Step::Action(Action::Pass)),
    ("black", Step::Action(Action::Choose(Choice::TakeFirst))),
    ("white", Step::Action(Action::Choose(Choice::TakeSecond))),
    ("--", Step::Idle),
];

pub(crate) fn is_result(word: &str) -> bool {
    RESULTS.iter().any(|&(result, _)| result == word)
}

/// The moves of a whole text, which may have a heading, comment lines and a Markdown fence.
pub(super) fn document(text: &str) -> Result<Steps, ReadError> {
    match in_digits(text) {
        Some(digits) => Ok(Steps { are_letters: true, ..plain_document(&digits)? }),
        None => plain_document(text),
    }
}

/// `text` with its columns as digits, if it ends with columns as letters, as in `DDEC`. What comes
/// before them must be plainly a title, and not the same with a slip.
fn in_digits(text: &str) -> Option<String> {
    let is_column = |c: char| matches!(c.to_ascii_lowercase(), 'a'..='i');
    let is_columns = |line: &str| {
        let parts = words(line).flat_map(|word| word.split_inclusive(NUMBER_MARKS));
        let mut parts = parts.filter(|part| {
            !part.starts_with(|c: char| c.is_ascii_digit()) || !part.ends_with(NUMBER_MARKS)
        });
        line.contains(is_column) && parts.all(|part| part.chars().all(|c| is_column(c) || c == '-'))
    };
    let is_heading = |line: &str| {
        let others = line.chars().filter(|&c| c.is_alphabetic() && !is_column(c)).count();
        is_title(line, false) && others != 1
    };
    let mut lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    if !lines.clone().next_back().is_some_and(is_columns)
        || !lines.all(|line| is_columns(line) || is_heading(line))
    {
        return None;
    }
    let digit = |c: char| {
        if is_column(c) { char::from(c.to_ascii_lowercase() as u8 - b'a' + b'1') } else { c }
    };
    let in_digits = |line: &str| {
        if is_columns(line) { line.chars().map(digit).collect() } else { line.to_owned() }
    };
    Some(text.split_inclusive('\n').map(in_digits).collect())
}

fn is_comment(line: &str) -> bool {
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark))
}

fn plain_document(text: &str) -> Result<Steps, ReadError> {
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .map(|(number, line)| (number, strip_word(line, "moves:").unwrap_or(line)))
        .filter(|(_, line)| words(line).next().is_some() && !is_comment(line));
    let ends_in_cells = lines
        .clone()
        .filter(|(_, line)| !is_result(line))
        .last()
        .is_some_and(|(_, line)| has_cells(line));
    let is_title = |line| is_title(line, ends_in_cells);
    let titles = lines.clone().take(MAX_TITLE_LINES).take_while(|(_, line)| is_title(line)).count();
    let body = lines.skip(titles);
    let mut head = body.clone();
    match (head.next(), head.next()) {
        (Some((_, only)), None) if words(only).eq(["-"]) => Ok(Steps::default()),
        (Some((_, first)), _) if words(first).any(starts_like_moves) && !is_title(first) => {
            scan_lines(Format::Moves, body)
        }
        _ => Err(ReadError::UnknownFormat),
    }
}

/// The moves of a text that holds nothing else and was found on `line`.
pub(super) fn fragment(line: usize, text: &str) -> Result<Steps, ReadError> {
    if text == "-" {
        Ok(Steps::default())
    } else {
        scan_lines(Format::Moves, [(line, text)].into_iter())
    }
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
pub(crate) fn scan_lines<'a>(
    format: Format,
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Steps, ReadError> {
    let has_cells = format != Format::Moves || lines.clone().any(|(_, line)| has_cells(line));
    let mut scanner = Scanner { has_cells, ..Scanner::default() };
    for (line, text) in lines {
        let mut rest = text.trim_start_matches(is_separator);
        // One move past the limit is enough for the replay to refuse the game.
        while !rest.is_empty() && scanner.steps.len() <= MAX_ACTIONS {
            let Some(after) = scanner.take(rest) else {
                let (word, _) = split_while(rest, |c| !is_separator(c));
                return Err(ReadError::BadText { format, line, text: excerpt(word) });
            };
            rest = after.trim_start_matches(is_separator);
        }
    }
    let Scanner { steps, result, awaits_move, .. } = scanner;
    let result = result.filter(|&(_, written)| written != UNFINISHED);
    if awaits_move {
        Err(ReadError::Truncated)
    } else {
        Ok(Steps { steps, result, are_letters: false })
    }
}

#[derive(Default)]
struct Scanner {
    /// Whether moves are cells. If not, they are columns.
    has_cells: bool,
    steps: Vec<Step>,
    /// The last move number seen.
    number: usize,
    awaits_move: bool,
    result: Option<(Option<Seat>, &'static str)>,
}

impl Scanner {
    /// Takes one move number or run of moves from the start of `text`, and gives back the rest.
    fn take<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        if self.result.is_some() {
            return None;
        }
        if let Some(rest) = self.take_result(text).or_else(|| self.take_number(text)) {
            return Some(rest);
        }
        let rest = if self.has_cells { self.take_cell(text) } else { self.take_columns(text) }?;
        self.awaits_move = false;
        Some(if rest == "." { "" } else { rest })
    }

    fn take_result<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let rest_after = |word| {
            text.strip_prefix(word)
                .filter(|rest: &&str| rest.chars().next().is_none_or(is_separator))
        };
        let (rest, seat, written) =
            RESULTS.into_iter().find_map(|(word, seat)| Some((rest_after(word)?, seat, word)))?;
        (self.has_cells || !self.steps.is_empty()).then(|| {
            (self.result, self.awaits_move) = (Some((seat, written)), false);
            rest
        })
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
        let word =
            |text| WORDS.iter().find_map(|&(word, step)| Some((step, strip_word(text, word)?)));
        let undashed = text.strip_prefix('-').map_or(text, str::trim_start);
        let (step, rest) = word(text).or_else(|| word(undashed)).or_else(|| {
            let (_, rest) = split_while(undashed.get(1..)?, |c| c.is_ascii_digit());
            let cell = undashed[..undashed.len() - rest.len()].parse::<Cell>().ok()?;
            Some((Step::Action(Action::Place(cell)), rest))
        })?;
        // Only Swap2 leaves a slot idle. Later the dashes could mean a pass.
        if step == Step::Idle && !(4..=7).contains(&self.steps.len()) {
            return None;
        }
        self.steps.push(step);
        Some(rest.strip_prefix('_').unwrap_or(rest))
    }

    fn take_columns<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
        self.steps.extend(digits.bytes().take(MAX_ACTIONS).map(|digit| Step::Column(digit - b'0')));
        // `4-4-5` is three moves, but in `445 -2` the number is a solver's score.
        let rest = rest.strip_prefix(['-', '_']).filter(|_| digits.len() == 1).unwrap_or(rest);
        (!digits.is_empty()).then_some(rest)
    }
}
