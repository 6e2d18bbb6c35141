//! SGF's meaning: from the properties of a main line to a game.

use inarow_rules::{Action, Color, Ending, Game, Outcome, RuleSet, Stone};

use super::{
    opening,
    points::{is_pass, point, rectangle},
    result,
    tree::{MainLine, Property, unescape},
};
use crate::{
    Format, Imported, ReadError, ReadNote, ReadOptions, date,
    draft::Draft,
    limits::MAX_SETUP_POINTS,
    name::fitted,
    rule_names,
    text::{excerpt, fold},
};

/// With `may_go_on`, moves after the game's end are left out rather than refused.
pub(super) fn read(
    line: &MainLine<'_>,
    options: &ReadOptions,
    may_go_on: bool,
) -> Result<Imported, ReadError> {
    // Five-in-a-row programs write 4 as the standard says, but also Go's 1, and 5.
    if let Some(kind) = word(line, b"GM").filter(|kind| !["1", "4", "5"].contains(&&**kind)) {
        return Err(ReadError::OtherGame { kind: excerpt(&kind) });
    }
    let (rules_name, size) =
        (word(line, b"RU"), word(line, b"SZ").map(|text| size(&text)).transpose()?);
    let suits = |rules: &RuleSet| size.is_none_or(|(width, _)| rules.sides().contains(&width));
    let rules = |name| rule_names::exact(name).or_else(|| rule_names::nearest(name).filter(suits));
    let stored = ReadOptions { rules: rules_name.as_deref().and_then(rules), size };
    let mut draft = Draft::new(Format::Sgf, &stored, options, RuleSet::Freestyle)?;
    let is_move = |property: &Property<'_>| property.mover().is_some();
    let first_move = line.play.iter().position(is_move).unwrap_or(line.play.len());
    let (before, play) = line.play.split_at(first_move);
    draft.start.setup = setup(before, &draft)?;
    draft.start.turn =
        play.first().and_then(Property::mover).unwrap_or_else(|| turn(line, &draft.start.setup));
    let actions = actions(play, &draft)?;
    let mut game = if may_go_on { draft.replay_to_end(&actions) } else { draft.replay(&actions) }?;

    let opened = word(line, b"XO").map(|text| opening::restore(&game, &text));
    draft.notes.extend(matches!(opened, Some(None)).then_some(ReadNote::RemarksLeftOut));
    game = opened.flatten().unwrap_or(game);
    if let Some(name) = rules_name.filter(|it| !it.eq_ignore_ascii_case(opening::rules_name(&game)))
    {
        draft.note_rules_name(&name, &game);
    }
    draft.notes.extend(line.left_out());
    draft.notes.extend(word(line, b"RE").and_then(|text| settle(&mut game, &text)));
    let mut imported = draft.finish(game);
    let record = &mut imported.record;
    record.title = Some(name(line, b"GN"))
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| name(line, b"EV"));
    for (color, property) in [(Color::First, b"PB"), (Color::Second, b"PW")] {
        record.players[record.game.seat_of(color).index()].name = name(line, property);
    }
    record.created = word(line, b"DT").and_then(|text| date::parse(&text)).unwrap_or(0);
    record.updated = record.created;
    Ok(imported)
}

fn text(line: &MainLine<'_>, name: &[u8; 2]) -> Option<String> {
    line.information.get(name).map(|value| unescape(value))
}

/// A value that is a code rather than someone's words, unless it is absent or empty.
fn word(line: &MainLine<'_>, name: &[u8; 2]) -> Option<String> {
    Some(fold(&text(line, name)?).trim().to_owned()).filter(|word| !word.is_empty())
}

fn name(line: &MainLine<'_>, name: &[u8; 2]) -> String {
    fitted(&text(line, name).unwrap_or_default())
}

fn size(text: &str) -> Result<(u8, u8), ReadError> {
    let (width, height) = text.split_once([':', 'x', 'X']).unwrap_or((text, text));
    let size = width.trim().parse().ok().zip(height.trim().parse().ok());
    size.ok_or_else(|| ReadError::UnreadableSize { text: excerpt(text) })
}

/// Who moves in a game that has no moves: as `PL` says, or else the side with fewer stones.
fn turn(line: &MainLine<'_>, setup: &[Stone]) -> Color {
    let blacks = setup.iter().filter(|stone| stone.color == Color::First).count();
    match word(line, b"PL").as_deref() {
        Some("B" | "b" | "1") => Color::First,
        Some("W" | "w" | "2") => Color::Second,
        _ if blacks * 2 > setup.len() => Color::Second,
        _ => Color::First,
    }
}

fn setup(properties: &[Property<'_>], draft: &Draft) -> Result<Vec<Stone>, ReadError> {
    let (mut stones, mut points) = (Vec::<Stone>::new(), 0);
    for Property { name, value } in properties.iter().filter(|property| property.is_setup()) {
        let bad_point = || ReadError::BadSetupPoint { text: excerpt(value) };
        for cell in rectangle(value, draft.start.variant).ok_or_else(bad_point)? {
            points += 1;
            if points > MAX_SETUP_POINTS {
                return Err(ReadError::TooManyStones { max: MAX_SETUP_POINTS });
            }
            match name {
                b"AB" => stones.push(Stone { cell, color: Color::First }),
                b"AW" => stones.push(Stone { cell, color: Color::Second }),
                _ => stones.retain(|stone| stone.cell != cell),
            }
        }
    }
    Ok(stones)
}

fn actions(properties: &[Property<'_>], draft: &Draft) -> Result<Vec<Action>, ReadError> {
    let (mut actions, mut turn) = (Vec::new(), draft.start.turn);
    for property in properties {
        if property.is_setup() {
            return Err(ReadError::LateSetup { number: actions.len() });
        }
        let Some(color) = property.mover() else { continue };
        let number = actions.len() + 1;
        if color != turn {
            return Err(ReadError::OutOfTurn { number });
        }
        actions.push(match point(property.value, draft.start.variant) {
            Some(cell) => Action::Place(cell),
            None if is_pass(property.value) => Action::Pass,
            None => return Err(ReadError::BadPoint { number, text: excerpt(property.value) }),
        });
        turn = turn.other();
    }
    Ok(actions)
}

/// Ends `game` as `RE` says, unless the board has already decided it.
pub(super) fn settle(game: &mut Game, text: &str) -> Option<ReadNote> {
    let claim = result::parse(text)?;
    if claim.outcome() == Some(Outcome::draw(Ending::Agreement)) {
        game.settle_passes();
    }
    let stands = match (game.outcome(), claim.outcome()) {
        (Some(on_board), _) => on_board.winner == claim.winner,
        (None, Some(declared)) => game.declare(declared).is_ok(),
        (None, None) => false,
    };
    (!stands).then(|| ReadNote::ResultLeftOut { result: excerpt(text) })
}
