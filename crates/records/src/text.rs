//! Text as people type it.

/// Turns full-width forms, which East Asian keyboards produce, and typographic dashes and quotes
/// into ASCII, and drops the invisible marks that pasted text carries.
pub(crate) fn fold(text: &str) -> String {
    let plain = |c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{3001}' => Some(','),
        '\u{3002}' => Some('.'),
        '\u{d7}' => Some('x'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2018}'..='\u{201e}' => Some('"'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ if c.is_whitespace() && c != '\n' => Some(' '),
        _ => Some(c),
    };
    let mut folded = String::with_capacity(text.len());
    folded.extend(text.chars().filter_map(plain));
    folded
}

/// Enough of `text` to find it by in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take_while(|&c| c != '\n').take(24).collect()
}

/// The line, from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Splits `text` after the characters at its start that pass `test`.
pub(crate) fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// Like [`str::strip_prefix`], in either letter case.
pub(crate) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    head.eq_ignore_ascii_case(word).then_some(rest)
}

/// Each line with the offset at which it starts.
pub(crate) fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split_inclusive('\n').scan(0, |next, line| {
        let offset = std::mem::replace(next, *next + line.len());
        Some((offset, line))
    })
}

/// A place in a text that is read from start to end.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub(crate) offset: usize,
    /// From 1.
    pub(crate) line: usize,
}

impl Cursor {
    pub(crate) const START: Self = Self { offset: 0, line: 1 };

    pub(crate) fn rest<'a>(&self, text: &'a str) -> &'a str {
        &text[self.offset..]
    }

    pub(crate) fn advance(&mut self, text: &str, bytes: usize) {
        self.line += line_at(self.rest(text), bytes) - 1;
        self.offset += bytes;
    }

    pub(crate) fn skip_spaces(&mut self, text: &str) {
        let rest = self.rest(text);
        self.advance(text, rest.len() - rest.trim_start().len());
    }
}
