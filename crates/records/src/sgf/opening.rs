//! `XO`, our own property: an opening rule and its actions, as in `XO[swap1 h8 take-first]`.
//! The stones are ordinary moves as well, so that other programs show the game.

use inarow_rules::{Action, Game, MAX_ACTIONS, Opening, RuleSet, Start};

use crate::draft;

/// What `RU` calls the rules of `game`. Renju players name them by the opening.
pub(super) fn rules_name(game: &Game) -> &'static str {
    match (game.start().opening, game.variant().rules()) {
        (Opening::Rif, _) => "RIF",
        (Opening::Yamaguchi, _) => "Yamaguchi",
        (Opening::Soosyrv8, _) => "Soosyrv-8",
        (Opening::Taraguchi10, _) => "Taraguchi-10",
        (_, RuleSet::Caro) => "Caro",
        (_, rules) => rules.name(),
    }
}

/// Empty for a free opening, and for Swap2, which is written as its stones alone.
pub(super) fn format(game: &Game) -> String {
    let opening = game.start().opening;
    if matches!(opening, Opening::Free | Opening::Swap2) {
        return String::new();
    }
    let count = game.actions().iter().rposition(|it| it.is_choice()).map_or(0, |last| last + 1);
    let actions = game.actions()[..count].iter().map(|action| format!(" {action}"));
    format!("{opening}{}", actions.collect::<String>())
}

/// `plain` with the opening that `text` gives it, unless the moves do not agree with that.
pub(super) fn restore(plain: &Game, text: &str) -> Option<Game> {
    let text = text.to_ascii_lowercase();
    let mut words = text.split_whitespace();
    let opening = Opening::from_name(words.next()?)?;
    let action =
        |word: &str| word.parse().map(Action::Place).or(word.parse().map(Action::Choose)).ok();
    let mut actions = words.take(MAX_ACTIONS + 1).map(action).collect::<Option<Vec<_>>>()?;
    let stones: Vec<_> = actions.iter().copied().filter(|action| !action.is_choice()).collect();
    actions.extend(plain.actions().strip_prefix(&stones[..])?);
    draft::replay(Start { opening, ..plain.start().clone() }, &actions).ok()
}
