//! What other programs call their rule sets.

use inarow_rules::RuleSet;

/// Renju's opening rules. The game is Renju once the opening is over.
const RENJU_WORDS: &[&str] = &[
    "renju",
    "soosyrv",
    "soosõrv",
    "yamaguchi",
    "taraguchi",
    "tarannikov",
    "sakata",
    "jonsson",
    "連珠",
    "连珠",
    "렌주",
    "рэндзю",
];

/// The rule set that `name` is just another word for. The numbers are the Gomocup protocol's.
/// `Gomoku` is left unknown, since it names two rule sets.
pub(crate) fn exact(name: &str) -> Option<RuleSet> {
    match &*name.to_ascii_lowercase() {
        "0" | "free-style" => Some(RuleSet::Freestyle),
        "1" => Some(RuleSet::Standard),
        "4" | "rif" => Some(RuleSet::Renju),
        "9" | "caro5" => Some(RuleSet::Caro),
        name => name.parse().ok(),
    }
}

/// The rule set that plays as `name` does, but perhaps for its opening.
pub(crate) fn nearest(name: &str) -> Option<RuleSet> {
    let name = name.to_lowercase();
    match name.strip_prefix("gomoku").unwrap_or(&name).trim_start_matches([' ', '-']) {
        "pro" | "long pro" | "long-pro" | "longpro" => return Some(RuleSet::Standard),
        "8" => return Some(RuleSet::Caro),
        _ => {}
    }
    let has = |word: &&str| name.contains(*word);
    let kinds = [
        (RENJU_WORDS, RuleSet::Renju),
        (&["caro"], RuleSet::Caro),
        (&["standard"], RuleSet::Standard),
        (&["freestyle", "free-style", "free style"], RuleSet::Freestyle),
    ];
    kinds.into_iter().find(|(words, _)| words.iter().any(has)).map(|(_, rules)| rules)
}
