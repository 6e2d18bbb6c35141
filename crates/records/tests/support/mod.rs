//! Shorthand that the tests share.
#![allow(dead_code, reason = "each test file uses a part")]

use inarow_records::{
    Imported, ImportedStudy, ReadError, ReadNote, ReadOptions, Reading, Study, StudyNode, read,
    read_study,
};
use inarow_rules::{Action, Cell, Game, RuleSet};

pub(crate) const JSON: &str = include_str!("../fixtures/version-1.inarow");
pub(crate) const MOVES: &str = include_str!("../fixtures/sample.txt");
pub(crate) const PSQ: &str = include_str!("../fixtures/sample.psq");
pub(crate) const SGF: &str = include_str!("../fixtures/sample.sgf");

/// The game in the three samples of other programs' formats. No mirror or turn maps it to itself.
pub(crate) const SAMPLE: &str = "h8 i9 j10 a15 o1 b3";

pub(crate) fn open_all(input: impl AsRef<[u8]>) -> Result<Vec<Imported>, ReadError> {
    read(input.as_ref(), &ReadOptions::default())
}

#[track_caller]
pub(crate) fn open(input: impl AsRef<[u8]>) -> Imported {
    open_with(input, None, None)
}

#[track_caller]
pub(crate) fn open_with(
    input: impl AsRef<[u8]>,
    rules: Option<RuleSet>,
    size: Option<(u8, u8)>,
) -> Imported {
    match read(input.as_ref(), &ReadOptions { rules, size }) {
        Ok(mut games) => games.remove(0),
        Err(error) => panic!("{error} in {:?}", String::from_utf8_lossy(input.as_ref())),
    }
}

/// The message with which `input` is refused.
#[track_caller]
pub(crate) fn refusal(input: impl AsRef<[u8]>) -> String {
    open_all(input).map(|games| actions(&games[0].record.game)).unwrap_err().to_string()
}

pub(crate) fn actions(game: &Game) -> String {
    let word = |action: &Action| serde_json::to_string(action).unwrap().replace('"', "");
    game.actions().iter().map(word).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub(crate) fn moves_of(input: impl AsRef<[u8]>) -> String {
    actions(&open(input).record.game)
}

pub(crate) fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[track_caller]
pub(crate) fn open_study(input: impl AsRef<[u8]>) -> ImportedStudy {
    read_study(input.as_ref(), &ReadOptions::default()).unwrap()
}

/// The notes of the first game, with those that [`read`] keeps back.
#[track_caller]
pub(crate) fn notes_of(input: impl AsRef<[u8]>) -> Vec<ReadNote> {
    Reading::default().games(input.as_ref()).unwrap().remove(0).notes
}

/// The moves of a line such as `h8 pass i9`.
pub(crate) fn line(moves: &str) -> Vec<Action> {
    moves.split_whitespace().map(|word| word.parse().map_or(Action::Pass, Action::Place)).collect()
}

#[track_caller]
pub(crate) fn node(study: &Study, moves: &str) -> StudyNode {
    study.find(&line(moves)).unwrap_or_else(|| panic!("there is no line {moves:?}"))
}

/// Every line from the root to a leaf, in order.
pub(crate) fn lines(study: &Study) -> Vec<String> {
    let word = |action: &Action| action.cell().map_or("pass".to_owned(), |cell| cell.to_string());
    let leaves = study.walk(StudyNode::ROOT).filter(|&(node, _)| study.first_child(node).is_none());
    let words = |(node, _)| study.actions_to(node).iter().map(word).collect::<Vec<_>>().join(" ");
    leaves.map(words).collect()
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}
