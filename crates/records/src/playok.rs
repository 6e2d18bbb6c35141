//! PlayOK's text: tags as in chess's PGN, then numbered moves and a result.

use inarow_rules::RuleSet;

use crate::{
    Format, Imported, ReadError, ReadOptions, date,
    draft::Draft,
    imported::Next,
    moves::{self, is_result},
    name::fitted,
    text::{Cursor, excerpt, fold, lines_with_offsets, split_while},
};

/// The `GameType` of gomoku.
const GOMOKU: &str = "61";

/// Where the first tag is, if the tags are PlayOK's.
pub(crate) fn find(text: &str) -> Option<usize> {
    let tags = lines_with_offsets(text).filter_map(|(offset, line)| Some((offset, tag(line)?)));
    let is_playok = |(name, value): (&str, &str)| {
        name.eq_ignore_ascii_case("GameType")
            || (name.eq_ignore_ascii_case("Site") && value.eq_ignore_ascii_case("PlayOK"))
    };
    let (first, _) = tags.clone().next()?;
    tags.take(30).any(|(_, tag)| is_playok(tag)).then_some(first)
}

/// The name and the value of `[Name "value"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?.trim();
    let (name, value) = split_while(inside, |c| c.is_ascii_alphabetic());
    let quotes = ['"', '\u{201c}', '\u{201d}'];
    let value = value.trim_start().strip_prefix(quotes)?.strip_suffix(quotes)?;
    (!name.is_empty()).then_some((name, value.trim()))
}

/// A game is its tags and the lines up to the next tags.
pub(crate) fn next(text: &str, cursor: &mut Cursor, options: &ReadOptions) -> Next<Imported> {
    let (rest, first_line) = (cursor.rest(text), cursor.line);
    if rest.is_empty() {
        return Ok(None);
    }
    let opens_tag = |line: &str| line.trim_start().starts_with('[');
    let mut lines = lines_with_offsets(rest).filter(|(_, line)| !line.trim().is_empty());
    let body = lines.find(|(_, line)| !opens_tag(line)).map_or(rest.len(), |(offset, _)| offset);
    let end = lines.find(|(_, line)| opens_tag(line)).map_or(rest.len(), |(offset, _)| offset);
    cursor.advance(text, end);
    let (tags, body) = (&rest[..body], &rest[body..end]);
    Ok(Some(read_game(tags, &fold(body), first_line + tags.lines().count(), options)))
}

fn read_game(
    tags: &str,
    body: &str,
    first_line: usize,
    options: &ReadOptions,
) -> Result<Imported, ReadError> {
    let value = |wanted: &str| {
        let mut tags = tags.lines().filter_map(tag);
        let (_, value) = tags.find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(value).filter(|value| !matches!(*value, "" | "?" | "-"))
    };
    let size = value("GameType").map(|kind| size(&fold(kind))).transpose()?.flatten();
    let stored = ReadOptions { rules: None, size };
    let mut draft = Draft::new(Format::Playok, &stored, options, RuleSet::Standard)?;

    let closes = |line: &str| line.split_whitespace().next_back().is_some_and(is_result);
    let last = body.lines().position(closes).ok_or(ReadError::Truncated)?;
    let lines = (first_line..).zip(body.lines().take(last + 1));
    let game = moves::scan_lines(Format::Playok, lines)?.replay(&mut draft)?;

    let mut imported = draft.finish(game);
    let record = &mut imported.record;
    let name = |wanted| value(wanted).map(fitted).unwrap_or_default();
    // These tags name the seats: `Black` opened, whichever colour that became.
    (record.players[0].name, record.players[1].name) = (name("Black"), name("White"));
    record.title = name("Event");
    record.created = value("Date").and_then(|day| date::parse(&fold(day))).unwrap_or(0);
    record.updated = record.created;
    Ok(imported)
}

/// From a `GameType` such as `61,15`.
fn size(kind: &str) -> Result<Option<(u8, u8)>, ReadError> {
    let mut fields = kind.split(',').map(str::trim);
    if fields.next() != Some(GOMOKU) {
        return Err(ReadError::OtherPlayokGame { kind: excerpt(kind) });
    }
    let side =
        |text: &str| text.parse().map_err(|_| ReadError::UnreadableSize { text: excerpt(text) });
    Ok(fields.next().map(side).transpose()?.map(|side| (side, side)))
}
