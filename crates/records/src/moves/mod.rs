//! Move strings: columns (`4453`) or cells (`h8i9j10`).

mod scan;
mod steps;

use inarow_rules::{Action, Family, RuleSet, Start, Variant};

pub(crate) use self::scan::{is_result, scan_lines};
use self::steps::{Step, Steps};
use crate::{
    Format, Imported, Loss, ReadError, ReadNote, ReadOptions, Record, WriteError, Written,
    draft::{self, Draft},
    loss::losses,
    plain::plain_actions,
};

/// The game of `text`, which is folded.
pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Imported, ReadError> {
    replay(&scan::document(text)?, options, None)
}

/// The game of `moves`, which holds nothing else and is from a link on `line`. `of_site` is the
/// rule set that the link's site plays.
pub(crate) fn read_linked(
    line: usize,
    moves: &str,
    options: &ReadOptions,
    of_site: Option<RuleSet>,
) -> Result<Imported, ReadError> {
    replay(&scan::fragment(line, moves)?, options, of_site)
}

/// Whether `word` is nothing but moves.
pub(crate) fn is_moves(word: &str) -> bool {
    scan::fragment(1, word).is_ok()
}

fn replay(
    steps: &Steps,
    options: &ReadOptions,
    of_site: Option<RuleSet>,
) -> Result<Imported, ReadError> {
    let stacked =
        steps.only_cells().filter(|_| of_site.is_none()).and_then(|cells| stacked(&cells, options));
    let likely = match (stacked, of_site) {
        (Some(variant), _) => variant,
        (None, Some(rules)) => Variant::usual(rules),
        (None, None) => Variant::usual(likely_rules(steps, options)?),
    };
    let mut draft = Draft::likely(Format::Moves, &ReadOptions::default(), options, likely)?;
    draft.notes.extend(stacked.map(|_| ReadNote::GravityAssumed));
    draft.notes.extend(steps.are_letters.then_some(ReadNote::LettersAsColumns));
    let game = steps.replay(&mut draft)?;
    Ok(draft.finish(game))
}

/// The board of four in a row on which `cells` are a game, unless the options name a rule set.
/// Nobody plays five in a row from the bottom edge up, each stone upon another.
fn stacked(cells: &[Action], options: &ReadOptions) -> Option<Variant> {
    let usual = [(7, 6), (8, 7), (9, 7), (9, 9)];
    let sizes = options.size.as_ref().map_or(&usual[..], std::slice::from_ref);
    let mut variants = sizes.iter().filter_map(|&(w, h)| Variant::new(RuleSet::Four, w, h).ok());
    let holds = |&variant: &Variant| draft::replay(Start::new(variant), cells).is_ok();
    variants.find(holds).filter(|_| options.rules.is_none() && !cells.is_empty())
}

/// Columns mean four in a row. Cells mean freestyle and an empty board four in a row, unless the
/// size asked for suits only the other.
fn likely_rules(steps: &Steps, options: &ReadOptions) -> Result<RuleSet, ReadError> {
    let [usual, other] = match (steps.steps.first(), options.rules) {
        (Some(Step::Column(_)), Some(rules)) if !rules.descriptor().gravity => {
            return Err(ReadError::CellsExpected { rules });
        }
        (Some(Step::Column(_)), _) => return Ok(RuleSet::Four),
        (Some(_), _) => [RuleSet::Freestyle, RuleSet::Four],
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
        Family::Five
            if !actions.is_empty() && stacked(&actions, &ReadOptions::default()).is_none() =>
        {
            RuleSet::Freestyle
        }
        Family::Four | Family::Five => RuleSet::Four,
    };
    let mut unkept = Vec::new();
    unkept.extend((variant.rules() != assumed).then_some(Loss::Rules));
    unkept.extend((variant != Variant::usual(variant.rules())).then_some(Loss::Size));
    unkept.extend([Loss::Setup, Loss::Swap2, Loss::Opening, Loss::Ending, Loss::Names]);
    unkept.extend([Loss::Dates, Loss::MoveTimes, Loss::Details]);
    Ok(Written { text, losses: losses(record, unkept) })
}
