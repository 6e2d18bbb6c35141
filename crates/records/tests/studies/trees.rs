//! Trees in SGF and in our JSON.

use inarow_records::{
    Format, Loss, MAX_COMMENT_BYTES, ReadError, ReadNote, ReadOptions, Shape, StudyNode,
    read_study, write_study,
};
use inarow_rules::{Action, Status};

use crate::{STUDY, support::*};

#[test]
fn sgf_is_read_whole_and_written_the_same() {
    let imported = open_study(STUDY);
    let study = &imported.study;
    assert_eq!(
        (lines(study).join(", "), &imported.notes),
        ("i9 j10, h9 pass, h9 o1".into(), &vec![])
    );
    let first = node(study, "i9");
    assert_eq!(study.annotation(first).comment, r"Indirect ] and \");
    assert_eq!(
        (study.annotation(first).mark(cell("h8")), study.bookmark()),
        (Some(Shape::Triangle), first)
    );
    assert_eq!(study.annotation(StudyNode::ROOT).label(cell("h9")), Some("b"));

    let written = write_study(study, Format::Sgf).unwrap();
    let in_cell_order = STUDY.replace("[ig:a][hg:b]", "[hg:b][ig:a]");
    assert_eq!(
        (String::from_utf8(written.bytes).unwrap(), written.losses),
        (in_cell_order, vec![])
    );
}

#[test]
fn a_node_speaks_of_its_own_move_wherever_that_stands() {
    let study =
        open_study("(;GC[game];C[first]N[name]B[hh];C[more](;W[ig]C[a])(;W[ig]C[b];B[aa]))").study;
    let comment = |moves| study.annotation(node(&study, moves)).comment.clone();
    assert_eq!(["", "h8", "h8 i9"].map(comment), ["game", "first\nname\n\nmore", "a\n\nb"]);
    assert_eq!(lines(&study), ["h8 i9 a15"]);
}

#[test]
fn a_bracket_in_a_comment_need_not_be_escaped() {
    for comment in ["see [1] below", "see [1]", "[1][2] and [a [b] c]; good", "an open ["] {
        let study = open_study(format!("(;GM[4]SZ[15];B[hh]C[{comment}];W[ii])")).study;
        assert_eq!(lines(&study), ["h8 i7"]);
        assert_eq!(study.annotation(node(&study, "h8")).comment, comment);
    }
}

#[test]
fn what_a_study_cannot_hold_is_told() {
    let long = "é".repeat(MAX_COMMENT_BYTES);
    let imported = open_study(format!(
        "(;RU[renju]SZ[15]BR[1d];B[hh]LB[zz:x]TE[1]C[{long}]\
         (;W[ig])(;W[hh];B[aa](;W[bb])(;W[cc]))(;B[aa])(;AW[aa])(;W[gg]))(;B[aa])"
    ));
    assert_eq!(lines(&imported.study), ["h8 i9", "h8 g9"]);
    let expected = [
        ReadNote::BadLinesLeftOut { count: 3 },
        ReadNote::AnnotationsCut { count: 2 },
        ReadNote::PropertiesLeftOut { names: "BR, TE".into() },
        ReadNote::OtherGamesLeftOut { count: 1 },
    ];
    assert_eq!(imported.notes, expected);

    let problems = open_study("(;(;AB[hh];W[aa])(;W[bb]))");
    assert_eq!(lines(&problems.study), ["a15"], "the second line has another start");
    assert_eq!(open_study(JSON).notes, [ReadNote::DetailsLeftOut]);
}

#[test]
fn a_line_may_go_on_after_five() {
    let text =
        "(;RU[freestyle]SZ[15];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea];W[eb]C[late])";
    let imported = open_study(text);
    let (study, end) = (&imported.study, imported.study.end());
    assert_eq!(imported.notes, [ReadNote::PlayGoesOn { number: 9 }]);
    assert!(study.is_past_end(end) && !study.is_past_end(study.parent(end).unwrap()));
    assert_eq!((study.game_at(end).status(), study.stones_at(end).len()), (Status::FirstWon, 10));
    assert_eq!(&open_study(write_study(study, Format::Json).unwrap().bytes).study, study);
    let lost = write_study(study, Format::Moves).unwrap().losses;
    assert_eq!(lost, [Loss::MovesPastEnd, Loss::Comments]);
    assert_eq!(notes_of(text), [ReadNote::MovesLeftOut { number: 9 }, ReadNote::CommentsLeftOut]);
}

#[test]
fn our_json_is_a_game_with_a_tree_beside_it() {
    let study = open_study(STUDY).study;
    let text = String::from_utf8(write_study(&study, Format::Json).unwrap().bytes).unwrap();
    assert_eq!(moves_of(&text), "i9 j10");
    assert_eq!(
        notes_of(&text),
        [ReadNote::SideLinesLeftOut { count: 2 }, ReadNote::CommentsLeftOut]
    );
    assert_eq!(open_study(format!("{{\"game\": {text}}}")).study, study);

    let edited = read_study(text.replace("\"j10\"", "\"j11\"").as_bytes(), &ReadOptions::default());
    assert!(edited.unwrap_err().to_string().ends_with("its tree does not match its moves"));
}

#[test]
fn a_study_of_version_1_is_read_in_full_and_written_the_same() {
    let sample = include_str!("../fixtures/version-1-study.inarow");
    let (imported, mut expected) = (open_study(sample), open_study(STUDY).study);
    expected.id = imported.study.id;
    assert_eq!((&imported.study, &imported.notes), (&expected, &vec![]));
    assert_eq!(write_study(&expected, Format::Json).unwrap().bytes, sample.as_bytes());
}

#[test]
fn an_ending_stays_with_its_move_when_the_study_goes_on() {
    let mut study = open_study("(;RE[W+Resign];B[hh])").study;
    study.add(study.end(), Action::Place(cell("a1"))).unwrap();
    for format in [Format::Json, Format::Sgf] {
        let again = open_study(write_study(&study, format).unwrap().bytes).study;
        let status = |moves| again.record_at(node(&again, moves)).game.status();
        assert_eq!(["h8", "h8 a1"].map(status), [Status::SecondWon, Status::Playing], "{format}");
    }
}

#[test]
fn a_format_of_one_line_names_all_that_it_drops() {
    let written = write_study(&open_study(STUDY).study, Format::Moves).unwrap();
    use Loss::{Comments, Labels, Marks, Names, Rules, Setup, SideLines};
    assert_eq!(written.bytes, b"h8i9j10\n");
    assert_eq!(written.losses, [Rules, Setup, Names, SideLines, Comments, Labels, Marks]);
}

#[test]
fn a_file_cannot_ask_for_joining_comments_without_end() {
    let text = format!("(;B[hh]{})", ";C[a]".repeat(100_002));
    let refused = read_study(text.as_bytes(), &ReadOptions::default());
    assert!(matches!(refused, Err(ReadError::Damaged { detail }) if detail.contains("100000")));
}
