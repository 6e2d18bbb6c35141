//! Move strings: columns (`4453`) or cells (`h8i9j10`), bare or inside a solver's link.

mod link;
mod scan;

use inarow_rules::{Action, Family, Game, MoveError, RuleSet, Variant};

use self::scan::Step;
use crate::{
    Format, Imported, Loss, ReadError, ReadOptions, Record, WriteError, Written,
    draft::Draft,
    read::Games,
    text::fold,
    write::{losses, plain_actions},
};

pub(crate) fn read(text: &str, options: &ReadOptions, games: &mut Games) -> Result<(), ReadError> {
    let text = fold(text);
    let links = link::find_all(&text)?;
    if links.is_empty() {
        return games.add(scan::document(&text).and_then(|steps| replay(&steps, options)));
    }
    links.into_iter().try_for_each(|(line, moves)| {
        games.add(scan::fragment(line, &moves).and_then(|steps| replay(&steps, options)))
    })
}

fn replay(steps: &[Step], options: &ReadOptions) -> Result<Imported, ReadError> {
    let likely = likely_rules(steps, options)?;
    let draft = Draft::new(Format::Moves, &ReadOptions::default(), options, likely)?;
    let mut game = Game::new(draft.start.variant);
    for (number, &step) in (1..).zip(steps) {
        let action = match step {
            Step::Action(action) => Ok(action),
            Step::Column(0) => Err(MoveError::NoSuchColumn { column: 0 }),
            Step::Column(column) => game.position().landing(column - 1).map(Action::Place),
        };
        action
            .and_then(|action| game.replay(action))
            .map_err(|cause| ReadError::IllegalMove { number, cause })?;
    }
    Ok(draft.finish(game))
}

/// Columns mean four in a row. Cells mean freestyle and an empty board four in a row, unless the
/// size asked for suits only the other.
fn likely_rules(steps: &[Step], options: &ReadOptions) -> Result<RuleSet, ReadError> {
    let [usual, other] = match (steps.first(), options.rules) {
        (Some(Step::Column(_)), Some(rules)) if !rules.descriptor().gravity => {
            return Err(ReadError::CellsExpected { rules });
        }
        (Some(Step::Column(_)), _) => return Ok(RuleSet::Four),
        (Some(Step::Action(_)), _) => [RuleSet::Freestyle, RuleSet::Four],
        (None, _) => [RuleSet::Four, RuleSet::Freestyle],
    };
    let suits = |rules| options.size.is_none_or(|(w, h)| Variant::new(rules, w, h).is_ok());
    Ok(if !suits(usual) && suits(other) { other } else { usual })
}

pub(crate) fn write(record: &Record) -> Result<Written, WriteError> {
    let variant = record.game.variant();
    let has_gravity = variant.rules().descriptor().gravity;
    let actions = plain_actions(&record.game, Format::Moves)?;
    let words = actions.iter().map(|action| match action.cell() {
        Some(cell) if has_gravity => (cell.column() + 1).to_string(),
        Some(cell) => cell.to_string(),
        None => scan::PASS.to_owned(),
    });
    let separator = if actions.contains(&Action::Pass) { " " } else { "" };
    let moves = words.collect::<Vec<_>>().join(separator);
    let text = if moves.is_empty() { "-\n".to_owned() } else { moves + "\n" };

    let assumed = match variant.rules().family() {
        Family::Five if !actions.is_empty() => RuleSet::Freestyle,
        Family::Four | Family::Five => RuleSet::Four,
    };
    let mut unkept = Vec::new();
    unkept.extend((variant.rules() != assumed).then_some(Loss::Rules));
    unkept.extend((variant != Variant::usual(variant.rules())).then_some(Loss::Size));
    unkept.extend([Loss::Setup, Loss::Swap2, Loss::Ending, Loss::Names]);
    unkept.extend([Loss::Dates, Loss::MoveTimes, Loss::Details]);
    Ok(Written { text, losses: losses(record, unkept) })
}
