//! Piskvork's format: a header, then `x,y,ms` a line from 1 at the top left, then a trailer.

mod trailer;

use inarow_rules::{Action, Family, Game, MAX_ACTIONS, MoveError, RuleSet};

use self::trailer::Trailer;
use crate::{
    Format, Imported, Loss, ReadError, ReadNote, ReadOptions, Record, WriteError, Written,
    draft::Draft,
    imported::Next,
    loss::losses,
    plain::plain_actions,
    text::{Cursor, excerpt, fold, lines_with_offsets, split_while, strip_word},
};

const MAGIC: &str = "Piskvorky";

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// False for a last line with no line end, which may have been longer.
    ended: bool,
}

/// Lines that can be gone through more than once. A file may have millions, so none are collected.
trait Lines<'a>: Iterator<Item = Line<'a>> + Clone {}

impl<'a, T: Iterator<Item = Line<'a>> + Clone> Lines<'a> for T {}

/// A line of two or three integers.
struct Move {
    x: i64,
    y: i64,
    time: Option<i64>,
}

/// Where the first header is.
pub(crate) fn find(text: &str) -> Option<usize> {
    let is_candidate = |line: &str| line.contains(['P', 'p', 'Ｐ', 'ｐ']);
    lines_with_offsets(text)
        .find(|(_, line)| is_candidate(line) && header(fold(line).trim()).is_some())
        .map(|(offset, _)| offset)
}

/// The cursor is at a header, or at the end.
pub(crate) fn next(text: &str, cursor: &mut Cursor, options: &ReadOptions) -> Next<Imported> {
    let (rest, first_line) = (cursor.rest(text), cursor.line);
    let body = rest.find('\n').unwrap_or(rest.len());
    let end = find(&rest[body..]).map_or(rest.len(), |next| body + next);
    cursor.advance(text, end);
    let own = fold(&rest[..end]);
    let mut lines = (first_line..)
        .zip(own.split_inclusive('\n'))
        .map(|(number, line)| Line { number, text: line.trim(), ended: line.ends_with('\n') })
        .filter(|line| !line.text.is_empty());
    let head = lines.next().and_then(|head| Some((header(head.text)?, head)));
    Ok(head.map(|(size, head)| read_game(size, head, lines, options)))
}

/// The digits of the width and of the height.
fn header(line: &str) -> Option<(&str, &str)> {
    let digits = |text| split_while(str::trim_start(text), |c| c.is_ascii_digit());
    let (width, rest) = digits(strip_word(line, MAGIC)?);
    let (height, _) = digits(strip_word(rest.trim_start(), "x")?);
    (!width.is_empty()).then_some((width, height))
}

fn read_game<'a>(
    (width, height): (&str, &str),
    head: Line<'_>,
    body: impl Lines<'a>,
    options: &ReadOptions,
) -> Result<Imported, ReadError> {
    if !head.ended && head.text.split(',').filter(|field| !field.trim().is_empty()).count() < 3 {
        return Err(ReadError::Truncated);
    }
    let size = width.parse().ok().zip(height.parse().ok());
    let size = size
        .ok_or_else(|| ReadError::UnreadableSize { text: excerpt(&format!("{width}x{height}")) })?;
    // The limit is far above the cells of a board, so the replay refuses a game that reaches it.
    let mut moves: Vec<_> =
        body.clone().map_while(|line| parse_move(line.text)).take(MAX_ACTIONS).collect();
    check_last_move(&moves, body.clone().take(moves.len()).last())?;
    let rest = body.skip(moves.len());
    let trailer = Trailer::of(rest.clone().map(|line| line.text));

    let likely = trailer.rules().filter(|rules| rules.sides().contains(&size.0));
    let stored = ReadOptions { rules: None, size: Some(size) };
    let mut draft =
        Draft::new(Format::Psq, &stored, options, likely.unwrap_or(RuleSet::Freestyle))?;
    let (mut game, illegal) = match replay(&mut draft, &moves) {
        Err(cause) if trailer.is_of_match() && is_slip_at(&cause, moves.len()) => {
            moves.pop();
            (replay(&mut draft, &moves)?, Some(ReadNote::LastMoveLeftOut { cause }))
        }
        game => (game?, None),
    };
    draft.notes.extend(check_trailer(rest, &game)?);
    draft.notes.extend(illegal.or_else(|| trailer.settle(&mut game)));
    let mut imported = draft.finish(game);
    imported.record.title = trailer.title();
    let timed = moves.iter().rposition(|m| m.time.is_some()).map_or(0, |last| last + 1);
    imported.record.times = moves[..timed].iter().map(|m| m.time?.try_into().ok()).collect();
    Ok(imported)
}

fn replay(draft: &mut Draft, moves: &[Move]) -> Result<Game, ReadError> {
    let mut actions = Vec::new();
    for (number, Move { x, y, .. }) in (1..).zip(moves) {
        let cell = draft.cell_from_top(x.saturating_sub(1), y.saturating_sub(1));
        let off_board = || ReadError::BadPoint { number, text: format!("{x},{y}") };
        actions.push(Action::Place(cell.ok_or_else(off_board)?));
    }
    draft.replay(&actions)
}

/// Whether move `last` is on a taken point or off the board. A manager records such a move, and
/// the program loses by it.
fn is_slip_at(cause: &ReadError, last: usize) -> bool {
    match *cause {
        ReadError::BadPoint { number, .. }
        | ReadError::IllegalMove { number, cause: MoveError::Occupied { .. } } => number == last,
        _ => false,
    }
}

fn parse_move(line: &str) -> Option<Move> {
    let fields = line.split([',', ';', ' ', '"']).filter(|field| !field.is_empty());
    let numbers: Option<Vec<i64>> = fields.take(4).map(|field| field.parse().ok()).collect();
    match numbers?[..] {
        [x, y] => Some(Move { x, y, time: None }),
        [x, y, time] => Some(Move { x, y, time: Some(time) }),
        _ => None,
    }
}

/// Refuses a last move that lacks both its line end and the time that the move before it has.
fn check_last_move(moves: &[Move], last_line: Option<Line<'_>>) -> Result<(), ReadError> {
    let ([earlier @ .., Move { time: None, .. }], Some(last)) = (moves, last_line) else {
        return Ok(());
    };
    let lacks_time = last.text.ends_with(',') || earlier.last().is_some_and(|m| m.time.is_some());
    if lacks_time && !last.ended { Err(ReadError::Truncated) } else { Ok(()) }
}

/// Refuses an unfinished game that stops at a broken move, as it would pass for a shorter one.
fn check_trailer<'a>(
    mut trailer: impl Lines<'a>,
    game: &Game,
) -> Result<Option<ReadNote>, ReadError> {
    let is_half_a_move = |line: Line<'_>| {
        line.text.trim_end_matches(',').parse::<u8>().is_ok_and(|x| x > 0)
            && (!line.ended || line.text.ends_with(','))
    };
    let stray = trailer.clone().find(|line| parse_move(line.text).is_some());
    let left_out = stray.map(|line| ReadNote::LinesLeftOut { line: line.number });
    match (trailer.next(), trailer.next()) {
        _ if game.outcome().is_some() => Ok(left_out),
        (None, _) => Ok(Some(ReadNote::MayBeCutShort)),
        (Some(last), None) if is_half_a_move(last) => Err(ReadError::Truncated),
        (Some(line), next) if is_broken_move(line, next) => {
            let text = excerpt(line.text);
            Err(ReadError::BadText { format: Format::Psq, line: line.number, text })
        }
        _ => Ok(left_out),
    }
}

/// Names and codes have letters or no comma, and no move follows them.
fn is_broken_move(line: Line<'_>, next: Option<Line<'_>>) -> bool {
    let has_comma = line.text.contains(',');
    let has_letters = line.text.contains(char::is_alphabetic);
    let precedes_move = next.is_some_and(|next| parse_move(next.text).is_some());
    (has_comma && !has_letters) || (precedes_move && (has_comma || !has_letters))
}

/// The trailer holds no names: it could not say whose colour is whose, and a name like `8,8` would
/// be read as a move.
pub(crate) fn write(record: &Record) -> Result<Written, WriteError> {
    let (game, format) = (&record.game, Format::Psq);
    let variant = game.variant();
    match variant.rules().family() {
        Family::Four => return Err(WriteError::CannotHoldFour { format }),
        Family::Five => {}
    }
    let played_times = (0..).zip(game.actions()).filter(|(_, action)| action.cell().is_some());
    let played_times = played_times.map(|(index, _)| record.times.get(index).copied().flatten());
    let times = game.start().setup.iter().map(|_| None).chain(played_times);
    if game.actions().contains(&Action::Pass) {
        return Err(WriteError::CannotHoldPass { format });
    }

    let side = variant.width();
    // `0:0` seats two people. With any other numbers Piskvork lets the computer play on.
    let mut text = format!("{MAGIC} {side}x{side}, 0:0, 0\r\n");
    for (cell, time) in plain_actions(game, format)?.into_iter().filter_map(Action::cell).zip(times)
    {
        let time = time.map(|time| format!(",{time}")).unwrap_or_default();
        text += &format!("{},{}{time}\r\n", cell.column() + 1, side - cell.row());
    }
    text += "-1\r\n";

    let mut timed = game.actions().iter().zip(&record.times);
    let has_timed_choice = timed.any(|(action, time)| action.cell().is_none() && time.is_some());
    let mut unkept = Vec::new();
    unkept.extend((variant.rules() != RuleSet::Freestyle).then_some(Loss::Rules));
    unkept.extend([
        Loss::Setup,
        Loss::Swap2,
        Loss::Opening,
        Loss::Ending,
        Loss::Names,
        Loss::Dates,
    ]);
    unkept.extend(has_timed_choice.then_some(Loss::MoveTimes));
    unkept.push(Loss::Details);
    Ok(Written { text, losses: losses(record, unkept) })
}
