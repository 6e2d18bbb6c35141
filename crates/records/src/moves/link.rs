//! The moves inside a link to an online solver. The link is only read, never followed.

use super::scan;
use crate::{
    Format, ReadError,
    limits::MAX_FILE_GAMES,
    text::{excerpt, split_while, strip_word},
};

/// The line and the moves of each link that holds a game. A link to an empty board counts only
/// when it stands alone, since it may be the source named beside a move string.
pub(super) fn find_all(text: &str) -> Result<Vec<(usize, String)>, ReadError> {
    let is_alone = text.split_whitespace().nth(1).is_none();
    let mut words = (1..)
        .zip(text.lines())
        .flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)))
        .peekable();
    let mut links = Vec::new();
    while let Some((line, word)) = words.next() {
        let Some(moves) = moves_in(word).filter(|moves| is_alone || !moves.is_empty()) else {
            continue;
        };
        // Moves straight after a link mean that it was broken in two, and holds a shorter game.
        if let Some(&(line, next)) = words.peek()
            && next.chars().all(|c| c.is_ascii_alphanumeric())
            && scan::fragment(line, next).is_ok()
        {
            return Err(ReadError::BadText { format: Format::Moves, line, text: excerpt(next) });
        }
        if links.len() == MAX_FILE_GAMES {
            return Err(ReadError::TooManyGames { max: MAX_FILE_GAMES });
        }
        links.push((line, unescape(moves)));
    }
    Ok(links)
}

fn moves_in(word: &str) -> Option<&str> {
    let in_query = word.split(['?', '&']).skip(1).find_map(|pair| strip_word(pair, "pos="));
    let rest = in_query.or_else(|| {
        let (_, route) = word.split_once("#/")?;
        // A route such as `#/about` is a page, not a game.
        (route.is_empty() || route.contains(|c: char| c.is_ascii_digit())).then_some(route)
    })?;
    let (moves, _) = split_while(rest, |c| !"#?&\"'<>)]".contains(c));
    Some(moves.trim_end_matches(['/', '.', '!']))
}

/// Undoes a URL's escapes of ASCII characters. Others stay, to be reported as they were written.
fn unescape(text: &str) -> String {
    let text = text.replace('+', " ");
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(u8::is_ascii) {
            Some(byte) => plain += &format!("{}{}", char::from(byte), &part[2..]),
            None => plain += &format!("%{part}"),
        }
    }
    plain
}
