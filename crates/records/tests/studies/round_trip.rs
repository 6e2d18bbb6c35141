//! A random annotated tree survives JSON and SGF whole, and RenLib as far as it can hold it.

use inarow_records::{
    Annotation, Format, Loss, ReadOptions, Shape, Study, StudyNode, read_study, write_study,
};
use inarow_rules::{Action, Color, RuleSet, Start, Stone, Variant};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

/// An edit at a node. Its cell and its target are taken modulo what there is.
#[derive(Clone, Debug)]
enum Edit {
    Add(Option<Index>),
    Comment(String),
    Label(Index, String),
    Mark(Index, Shape),
    Promote,
    Delete,
    Bookmark,
}

fn any_text(most: usize) -> impl Strategy<Value = String> {
    let awkward =
        select(&[']', '[', '\\', '(', ';', ')', ':', '"', '\n', ' ', '１', 'é', '黑', 'B']);
    vec(prop_oneof![1 => any::<char>(), 3 => awkward], 0..most).prop_map(String::from_iter)
}

fn any_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        20 => option::weighted(0.9, any::<Index>()).prop_map(Edit::Add),
        4 => any_text(30).prop_map(Edit::Comment),
        4 => (any::<Index>(), any_text(6)).prop_map(|(cell, text)| Edit::Label(cell, text)),
        3 => (any::<Index>(), select(Shape::ALL)).prop_map(|(cell, shape)| Edit::Mark(cell, shape)),
        2 => Just(Edit::Promote),
        1 => Just(Edit::Delete),
        1 => Just(Edit::Bookmark),
    ]
}

fn apply(study: &mut Study, node: StudyNode, edit: Edit) {
    // Few points, so that labels meet moves and lines meet each other.
    let cells: Vec<_> = study.variant().cells().filter(|c| c.column() < 4 && c.row() < 4).collect();
    let mut annotation = study.annotation(node).clone();
    match edit {
        // An illegal move is simply not played.
        Edit::Add(cell) => {
            drop(study.add(node, cell.map_or(Action::Pass, |at| Action::Place(*at.get(&cells)))))
        }
        Edit::Comment(text) => annotation.comment = text,
        Edit::Label(cell, text) => annotation.set_label(*cell.get(&cells), &text),
        Edit::Mark(cell, shape) => {
            let own =
                study.action(node).and_then(Action::cell).filter(|_| shape == Shape::Triangle);
            annotation.set_mark(own.unwrap_or(*cell.get(&cells)), Some(shape));
        }
        Edit::Promote => drop(study.promote(node)),
        Edit::Delete => drop(study.delete(node)),
        Edit::Bookmark => study.set_bookmark(node),
    }
    study.annotate(node, annotation).unwrap();
}

fn any_study(variants: Vec<Variant>, setups: usize) -> impl Strategy<Value = Study> {
    let edits = vec((any::<Index>(), any_edit()), 0..80);
    (select(variants), 0..=setups, edits).prop_map(|(variant, stones, edits)| {
        let bottom = variant.cells().filter(|cell| cell.row() == 0).zip([0, 0, 1]);
        let setup =
            bottom.take(stones).map(|(cell, side)| Stone { cell, color: Color::BOTH[side] });
        let start =
            Start { setup: setup.collect(), turn: Color::BOTH[stones % 2], ..Start::new(variant) };
        let mut study = Study::new(start, 0).unwrap();
        for (node, edit) in edits {
            let nodes: Vec<_> = study.walk(StudyNode::ROOT).map(|(node, _)| node).collect();
            apply(&mut study, *node.get(&nodes), edit);
        }
        study
    })
}

fn every_kind() -> Vec<Variant> {
    let odd = [Variant::new(RuleSet::Four, 5, 9), Variant::new(RuleSet::Standard, 20, 20)];
    RuleSet::ALL.map(Variant::usual).into_iter().chain(odd.map(Result::unwrap)).collect()
}

/// What reading `study` again from `format` gives, under the same id, and the losses.
fn through(study: &Study, format: Format) -> (Study, Vec<Loss>) {
    let written = write_study(study, format).unwrap();
    let mut again = read_study(&written.bytes, &ReadOptions::default()).unwrap().study;
    if format != Format::Json {
        again.id = study.id;
    }
    (again, written.losses)
}

/// `study` with only the marks that RenLib has: a triangle on the move just made.
fn with_renlib_marks(study: &Study) -> Study {
    let mut kept = study.clone();
    for (node, _) in study.walk(StudyNode::ROOT) {
        let mut annotation: Annotation = study.annotation(node).clone();
        let own = study.action(node).and_then(Action::cell);
        annotation.marks.retain(|mark| Some(mark.cell) == own && mark.shape == Shape::Triangle);
        kept.annotate(node, annotation).unwrap();
    }
    kept
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn json_and_sgf_keep_everything(study in any_study(every_kind(), 3)) {
        for format in [Format::Json, Format::Sgf] {
            prop_assert_eq!(through(&study, format), (study.clone(), vec![]), "{}", format);
        }
    }

    #[test]
    fn renlib_keeps_all_but_other_marks(study in any_study(vec![Variant::usual(RuleSet::Renju)], 0)) {
        let ((again, mut losses), kept) = (through(&study, Format::Lib), with_renlib_marks(&study));
        losses.retain(|&loss| loss != Loss::CodePage);
        prop_assert_eq!(losses, Vec::from_iter((kept != study).then_some(Loss::Marks)));
        prop_assert_eq!(again, kept);
    }
}
