//! The moves inside a link to an online solver or a game site. The link is only read, never followed.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use inarow_rules::{MAX_ACTIONS, RuleSet};

use crate::{
    Format, Imported, ReadError, ReadOptions, encoding,
    limits::MAX_FILE_GAMES,
    moves, playok,
    text::{Cursor, excerpt, split_while, strip_word},
};

/// What a link holds.
enum SiteLink {
    /// A move string, and the rule set that the site plays, if it has but one.
    Moves(String, Option<RuleSet>),
    /// A whole game in PlayOK's text.
    Playok(String),
    /// Only the number under which a site keeps the game.
    Bare,
}

/// The game of each link in `text`, which is folded. There are none if it has no such link.
pub(crate) fn read_all(
    text: &str,
    options: &ReadOptions,
) -> Result<Vec<Result<Imported, ReadError>>, ReadError> {
    let read = |(line, link)| match link {
        SiteLink::Moves(moves, of_site) => moves::read_linked(line, &moves, options, of_site),
        SiteLink::Playok(text) => {
            let mut cursor = Cursor::START;
            cursor.advance(&text, playok::find(&text).ok_or(ReadError::LinkHoldsNoMoves)?);
            playok::next(&text, &mut cursor, options)?.ok_or(ReadError::LinkHoldsNoMoves)?
        }
        SiteLink::Bare => Err(ReadError::LinkHoldsNoMoves),
    };
    Ok(find_all(text)?.into_iter().map(read).collect())
}

/// The line and the content of each link that holds a game. A link to an empty board counts only
/// when it stands alone, since it may be the source named beside a move string.
fn find_all(text: &str) -> Result<Vec<(usize, SiteLink)>, ReadError> {
    let is_alone = text.split_whitespace().nth(1).is_none();
    let mut words = (1..)
        .zip(text.lines())
        .flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)))
        .peekable();
    let mut links = Vec::new();
    while let Some((line, word)) = words.next() {
        let Some(link) = link_in(word).filter(|link| is_alone || link.has_moves()) else {
            continue;
        };
        // Moves straight after a link mean that it was broken in two, and holds a shorter game.
        if let Some(&(line, next)) = words.peek()
            && next.chars().all(|c| c.is_ascii_alphanumeric())
            && moves::is_moves(next)
        {
            return Err(ReadError::BadText { format: Format::Moves, line, text: excerpt(next) });
        }
        if links.len() == MAX_FILE_GAMES {
            return Err(ReadError::TooManyGames { max: MAX_FILE_GAMES });
        }
        links.push((line, link));
    }
    Ok(links)
}

impl SiteLink {
    fn has_moves(&self) -> bool {
        match self {
            Self::Moves(moves, _) => !moves.is_empty(),
            Self::Playok(_) => true,
            Self::Bare => false,
        }
    }
}

fn link_in(word: &str) -> Option<SiteLink> {
    let query =
        |key| word.split(['?', '&']).skip(1).find_map(|pair| strip_word(pair, key)).map(value);
    if let Some(game) = query("g=gm") {
        return Some(playok_link(&unescape(game)));
    }
    if let Some(cells) = query("mvs=").or_else(|| query("mv=")).and_then(renju_portal) {
        return Some(SiteLink::Moves(cells, Some(RuleSet::Renju)));
    }
    let moves = query("pos=").or_else(|| {
        let (_, route) = word.split_once("#/")?;
        // A route such as `#/about` is a page, not a game.
        (route.is_empty() || route.contains(|c: char| c.is_ascii_digit())).then(|| value(route))
    })?;
    Some(SiteLink::Moves(unescape(moves), None))
}

/// `rest` up to where the link's next part or the sentence around it goes on.
fn value(rest: &str) -> &str {
    split_while(rest, |c| !"#?&\"'<>)]".contains(c)).0.trim_end_matches(['/', '.', '!'])
}

/// After `gm` come a space and cells, a dot and the game's text in Base64, or a number.
fn playok_link(game: &str) -> SiteLink {
    if let Some(moves) = game.strip_prefix(' ') {
        return SiteLink::Moves(moves.to_owned(), Some(RuleSet::Standard));
    }
    let text = game.strip_prefix('.').and_then(|code| {
        let code = code.trim_end_matches('=').replace([' ', '-'], "+").replace('_', "/");
        STANDARD_NO_PAD.decode(code).ok()
    });
    text.map_or(SiteLink::Bare, |text| SiteLink::Playok(encoding::decode(&text)))
}

/// Two hex digits a move: the column and the row from the top, both from 0. What is off the board
/// stays as it is written, to be reported.
fn renju_portal(digits: &str) -> Option<String> {
    let digits = digits.chars().map(|c| c.to_digit(16)).collect::<Option<Vec<_>>>()?;
    let cell = |pair: &[u32]| match *pair {
        [column @ ..15, row @ ..15] => format!("{}{} ", char::from(b'a' + column as u8), 15 - row),
        _ => pair.iter().fold("?".to_owned(), |text, digit| format!("{text}{digit:x}")) + " ",
    };
    Some(digits.chunks(2).take(MAX_ACTIONS + 1).map(cell).collect())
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
