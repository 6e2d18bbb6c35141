//! Splitting a move string into moves.

use inarow_rules::{Action, Cell, MAX_ACTIONS};

use crate::{
    Format, ReadError,
    text::{excerpt, split_while, strip_word},
};

pub(super) const PASS: &str = "pass";

/// More lines of prose than this are not a heading but some other kind of file.
const MAX_TITLE_LINES: usize = 5;

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// As written: from 1.
    Column(u8),
    Action(Action),
}

/// The moves of a whole text, which may have a heading and comment lines.
pub(super) fn document(text: &str) -> Result<Vec<Step>, ReadError> {
    let lines: Vec<_> = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.trim()))
        .map(|(number, line)| (number, strip_word(line, "moves:").unwrap_or(line)))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//"))
        .collect();
    let titles = lines.iter().take(MAX_TITLE_LINES).take_while(|(_, line)| is_title(line)).count();
    let body = &lines[titles..];
    match body {
        [(_, only)] if only.trim_matches(is_separator) == "-" => Ok(Vec::new()),
        [(_, first), ..]
            if first.split(is_separator).any(starts_like_moves) && !is_title(first) =>
        {
            Some(scan(body)?).filter(|steps| !steps.is_empty()).ok_or(ReadError::UnknownFormat)
        }
        _ => Err(ReadError::UnknownFormat),
    }
}

/// The moves of a text that holds nothing else and was found on `line`.
pub(super) fn fragment(line: usize, text: &str) -> Result<Vec<Step>, ReadError> {
    if text == "-" { Ok(Vec::new()) } else { scan(&[(line, text)]) }
}

/// A title has words or is a rule of dashes. A line of moves with a slip in it must not pass for
/// one, or the game would silently lose its opening.
fn is_title(line: &str) -> bool {
    let words: Vec<_> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_prose = |word: &str| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        let digits = word.chars().filter(char::is_ascii_digit).count();
        let is_wordy = letters > digits + 1 || (digits == 0 && letters > 0) || !word.is_ascii();
        letters > 0
            && is_wordy
            && strip_word(word, PASS)
                .is_none_or(|r| r.starts_with(char::is_alphabetic) && digits == 0)
    };
    let prose = words.iter().filter(|word| is_prose(word)).count();
    let cells = words.iter().filter(|word| starts_with_cell(word)).count();
    let columns = words.iter().filter(|word| word.bytes().all(|b| b.is_ascii_digit())).count();
    let is_rule = line.len() > 2 && line.chars().all(|c| "-=*_~".contains(c));
    let opens_with_moves = words.first().is_some_and(|word| {
        starts_with_cell(word)
            || word.starts_with("1.")
            || (columns > prose && starts_like_moves(word))
    });
    is_rule || (prose > 0 && prose >= cells && !opens_with_moves)
}

fn starts_with_cell(word: &str) -> bool {
    matches!(word.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}

fn starts_like_moves(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        || starts_with_cell(word)
        || strip_word(word, PASS).is_some()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'`[]".contains(c)
}

fn scan(lines: &[(usize, &str)]) -> Result<Vec<Step>, ReadError> {
    let mut words =
        lines.iter().flat_map(|(_, line)| line.split(|c| is_separator(c) || ".):".contains(c)));
    let has_cells = words.any(|word| starts_with_cell(word) || strip_word(word, PASS).is_some());
    let mut scanner = Scanner { has_cells, steps: Vec::new(), number: 0, awaits_move: false };
    for &(line, text) in lines {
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

    /// Move numbers count up from 1, which tells them from columns and shows a missing line.
    fn take_number<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
        let (mark, rest) = split_while(rest, |c| ".):".contains(c));
        let is_next =
            digits.parse() == Ok(self.number + 1) && (self.number > 0 || self.steps.is_empty());
        (is_next && !self.awaits_move && (self.has_cells || !mark.is_empty())).then(|| {
            (self.number, self.awaits_move) = (self.number + 1, true);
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
