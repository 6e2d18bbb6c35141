use inarow_records::{Annotation, MAX_COMMENT_BYTES, Shape, Study, StudyError, StudyNode};
use inarow_rules::{Action, Color, Ending, MoveError, Opening, Seat};

use crate::{STUDY, support::*};

#[test]
fn a_move_is_checked_and_added_once() {
    let mut study = open_study(STUDY).study;
    let (parent, place) = (node(&study, "i9"), |name| Action::Place(cell(name)));
    assert_eq!(study.add(parent, place("j10")), Ok(node(&study, "i9 j10")));
    let taken = MoveError::Occupied { cell: cell("h8") };
    assert_eq!(study.add(parent, place("h8")), Err(StudyError::MoveRefused { cause: taken }));
    study.add(parent, place("a1")).unwrap();
    assert_eq!(lines(&study), ["i9 j10", "i9 a1", "h9 pass", "h9 o1"]);
}

#[test]
fn promoting_and_deleting_can_be_undone() {
    let before = open_study(STUDY).study;
    let mut study = before.clone();
    let (fork, leaf) = (node(&study, "h9"), node(&study, "h9 o1"));
    let moved = study.promote(leaf);
    assert_eq!(lines(&study), ["h9 o1", "h9 pass", "i9 j10"]);
    moved.into_iter().for_each(|(node, place)| study.reorder(node, place));
    assert_eq!(study, before);

    let deleted = study.delete(fork).unwrap();
    assert_eq!((lines(&study), study.contains(leaf)), (vec!["i9 j10".to_owned()], false));
    assert_eq!((study.delete(leaf), study.delete(StudyNode::ROOT)), (None, None));
    assert_eq!(study.restore(deleted), Ok(fork));
    assert_eq!((&study, node(&study, "h9 o1")), (&before, leaf));

    let deleted = study.delete(fork).unwrap();
    study.add(StudyNode::ROOT, Action::Place(cell("h9"))).unwrap();
    assert_eq!(study.restore(deleted), Err(StudyError::LineDoesNotFit));
}

#[test]
fn an_annotation_is_checked_and_the_old_one_comes_back() {
    let mut study = open_study(STUDY).study;
    let mut annotation = Annotation::default();
    annotation.comment = "a\r\nb\u{1b}".into();
    assert_eq!(
        study.annotate(StudyNode::ROOT, annotation.clone()).unwrap().comment,
        "White to move"
    );
    assert_eq!(study.annotation(StudyNode::ROOT).comment, "a\nb");

    annotation.set_mark(cell("p1"), Some(Shape::Circle));
    let off_board = StudyError::LeavesBoard { cell: cell("p1") };
    assert_eq!(study.annotate(StudyNode::ROOT, annotation.clone()), Err(off_board));
    annotation.comment = "x".repeat(MAX_COMMENT_BYTES + 1);
    let too_long = StudyError::CommentTooLong { max: MAX_COMMENT_BYTES };
    assert_eq!(study.annotate(StudyNode::ROOT, annotation), Err(too_long));
    assert_eq!(study.annotation(StudyNode::ROOT).comment, "a\nb");
}

#[test]
fn a_merge_joins_lines_and_comments_and_counts_clashes() {
    let mut study = open_study(STUDY).study;
    let other = open_study("(;RU[renju]AB[hh]LB[ig:x][aa:y]C[Or:](;W[aa])(;W[ig];B[gg]))").study;
    assert_eq!(study.merge(&other), Ok(1));
    assert_eq!(lines(&study), ["i9 j10", "i9 g9", "h9 pass", "h9 o1", "a15"]);
    let root = study.annotation(StudyNode::ROOT);
    assert_eq!(root.comment, "White to move\n\nOr:");
    assert_eq!((root.label(cell("i9")), root.label(cell("a15"))), (Some("a"), Some("y")));

    let once = study.clone();
    assert_eq!((study.merge(&other), &study), (Ok(1), &once));
    assert_eq!(study.merge(&open_study("(;RU[renju];B[hh])").study), Err(StudyError::OtherStart));
}

#[test]
fn everything_turns_and_shifts_together() {
    let mut study = open_study("(;AB[hh]LB[ig:a];W[jf]TR[hg])").study;
    study.transform(study.variant().symmetries().nth(1).unwrap());
    study.shift(1, -2).unwrap();
    assert_eq!((study.start().setup[0].cell, lines(&study)), (cell("i6"), vec!["g8".to_owned()]));
    assert_eq!(study.annotation(StudyNode::ROOT).label(cell("h7")), Some("a"));
    assert_eq!(study.annotation(study.end()).mark(cell("i7")), Some(Shape::Triangle));

    let before = study.clone();
    assert_eq!(study.shift(7, 0), Err(StudyError::LeavesBoard { cell: cell("i6") }));
    assert_eq!(study, before);
    let floating = MoveError::Floating { cell: cell("d2") };
    assert_eq!(
        open_study("44").study.shift(0, 1),
        Err(StudyError::MoveRefused { cause: floating })
    );
}

#[test]
fn a_game_becomes_its_stones_and_keeps_its_people_and_ending() {
    let record = open(JSON).record;
    let study = Study::from(&record);
    assert_eq!(lines(&study), ["h8 i9 j10 a15 pass o1"]);
    let game = study.record_at(study.end()).game;
    assert_eq!((game.start().opening, game.seat_of(Color::First)), (Opening::Free, Seat::Two));
    assert_eq!(game.outcome().map(|outcome| outcome.ending), Some(Ending::Resignation));
    assert_eq!(study.record_at(node(&study, "h8")).game.outcome(), None);
}
