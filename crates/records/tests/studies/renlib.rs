use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use inarow_records::{
    Annotation, ForeignFormat, Format, Loss, ReadError, ReadNote, Shape, Study, StudyNode,
    WriteError, write_study,
};
use inarow_rules::RuleSet;

use crate::support::*;

const LIB: &[u8] = include_bytes!("../fixtures/sample.lib");
const RENJU: ReadNote = ReadNote::RulesAssumed { rules: RuleSet::Renju };

fn library(records: &[u8]) -> Vec<u8> {
    [&LIB[..20], records].concat()
}

fn commented(comment: &str) -> Study {
    let (mut study, mut annotation) =
        (open_study(library(b"\x78\x40")).study, Annotation::default());
    annotation.comment = comment.into();
    study.annotate(study.end(), annotation).unwrap();
    study
}

#[test]
fn the_flags_build_the_tree() {
    let study =
        open_study(library(b"\x78\x00\x68\xc0\x77\xc0\x79\x80\x7a\x00\x7b\x40\x88\x40")).study;
    assert_eq!(lines(&study), ["h8 h9", "h8 g8", "h8 i8 j8 k8", "h8 h7"]);
}

#[test]
fn comments_labels_marks_and_the_opening_position_are_read() {
    let imported = open_study(LIB);
    let study = &imported.study;
    assert_eq!((imported.format, imported.notes), (Format::Lib, vec![RENJU]));
    assert_eq!(lines(study), [SAMPLE, "h8 pass"]);
    let first = study.annotation(node(study, "h8"));
    assert_eq!(first.comment, "Title\na\nb");
    assert_eq!((first.label(cell("i9")), first.label(cell("a14"))), (Some("A"), Some("far")));
    assert_eq!(study.annotation(node(study, "h8 i9")).mark(cell("i9")), Some(Shape::Triangle));
    assert_eq!(study.bookmark(), node(study, "h8 pass"));
    assert_eq!(study.annotation(study.bookmark()).comment, "Pass");

    assert_eq!(moves_of(LIB), SAMPLE);
    assert_eq!(
        notes_of(LIB),
        [RENJU, ReadNote::SideLinesLeftOut { count: 1 }, ReadNote::CommentsLeftOut]
    );
}

#[test]
fn it_is_written_record_by_record() {
    let written = write_study(&open_study(LIB).study, Format::Lib).unwrap();
    let records = b"\0\0\x78\x08\x08Title\r\na\r\nb\0\0\x69\x91\0\x01A\0\x5a\0\x01\0\xef\0\xc2\x40\
                    \0\xcc\x08Pass\0\x11\x43\0\x01far\0";
    assert_eq!((written.bytes, written.losses), (library(records), vec![]));
}

#[test]
fn the_habits_of_real_libraries_are_taken() {
    for (records, expected) in [
        (&b"\x78\x00\x68\x80"[..], "h8 h9"),
        (b"\x78\x40\n", "h8"),
        (b"\x78\x80\x68\x40\x78\x00\x69\x40", "h8 h9, h8 i9"),
        (b"\x01\xc0\xef\x40", "a15, o1"),
        (b"", ""),
    ] {
        let imported = open_study(library(records));
        assert_eq!((&*lines(&imported.study).join(", "), imported.notes), (expected, vec![RENJU]));
    }
    let old = open_study(library(b"\x78\x60b{\xf3\0")).study;
    assert_eq!(old.annotation(old.end()).comment, "bäs");
}

#[test]
fn damage_is_refused_or_told() {
    for records in [&b"\x78"[..], b"\x78\x48text", b"\x78\x41", b"\x78\x41\0\x01"] {
        assert_eq!(open_all(library(records)), Err(ReadError::Truncated));
    }
    assert_eq!(open_all(&LIB[..19]), Err(ReadError::Truncated));
    assert!(refusal(library(b"\x78\x00\x70\x40")).ends_with("byte 22 is not a point of the board"));
    assert_eq!(open_all(library(&b"\0\x80".repeat(1025))), Err(ReadError::TooDeep { max: 1024 }));
    let newer = [&LIB[..9], b"\x05", &LIB[10..]].concat();
    assert_eq!(open_all(newer), Err(ReadError::NotRead { kind: ForeignFormat::NewerRenlib }));

    let notes = |records: &[u8]| open_study(library(records)).notes;
    assert_eq!(notes(b"\x78\x00\x78\x40"), [RENJU, ReadNote::BadLinesLeftOut { count: 1 }]);
    assert_eq!(notes(b"\x78\x40\x68\x40"), [RENJU, ReadNote::BytesLeftOut { count: 2 }]);
}

#[test]
fn one_foreign_comment_does_not_spoil_the_others() {
    let chinese = "黑棋必胜，白棋在这里没有好的防守。";
    let mut records = Vec::new();
    for point in (1..=60).filter(|point| point % 16 != 0) {
        let text = if point == 30 {
            WINDOWS_1252.encode("très bien é").0
        } else {
            GBK.encode(chinese).0
        };
        records.extend([&[point, 0xc8][..], &text, &[0]].concat());
        records.resize(records.len().next_multiple_of(2), 0);
    }
    let imported = open_study(library(&records));
    let comment = |moves| &*imported.study.annotation(node(&imported.study, moves)).comment;
    assert_eq!(["a15", "n14"].map(comment), [chinese, "très bien é"]);
    assert_eq!(imported.notes, [RENJU, ReadNote::EncodingGuessed { name: "GBK".into() }]);
}

#[test]
fn text_is_written_in_a_code_page_where_it_will_be_recognised() {
    for (comment, encoding) in [
        ("Größe ist hier für Weiß entscheidend", Some(WINDOWS_1252)),
        ("Чёрные выигрывают серией четвёрок в этой позиции, и защиты нет", Some(WINDOWS_1251)),
        ("黑棋必胜，白棋在这里没有好的防守，只能先冲四再回来防守这个活三。", Some(GBK)),
        ("黒の四追い勝ちです。白にはもう止める手がありませんでした。", Some(SHIFT_JIS)),
        ("Größe, 黑, 🙂", None),
    ] {
        let written = write_study(&commented(comment), Format::Lib).unwrap();
        let stored = encoding.map_or(comment.as_bytes().into(), |page| page.encode(comment).0);
        assert!(written.bytes[25..].starts_with(&stored), "{comment}");
        assert_eq!(written.losses, Vec::from_iter(encoding.is_none().then_some(Loss::CodePage)));
        let again = open_study(written.bytes).study;
        assert_eq!(again.annotation(again.end()).comment, comment);
    }
}

#[test]
fn a_diagram_becomes_moves_and_passes_that_are_never_forbidden() {
    // h8 makes two threes, so it cannot be placed last.
    let study = open_study("(;RU[renju]AB[fh][gh][hf][hg][hh]AW[aa]PL[B]C[Find it];B[ih])").study;
    let written = write_study(&study, Format::Lib).unwrap();
    assert_eq!(written.losses, [Loss::Setup]);
    let again = open_study(written.bytes).study;
    assert_eq!(
        again.game_at(again.bookmark()).position(),
        study.game_at(StudyNode::ROOT).position()
    );
    assert_eq!(again.annotation(again.bookmark()).comment, "Find it");
    assert_eq!(again.game_at(again.end()).position(), study.game_at(study.end()).position());
}

#[test]
fn other_boards_are_refused_and_other_facts_are_lost() {
    let (write, format) = (|text| write_study(&open_study(text).study, Format::Lib), Format::Lib);
    assert_eq!(write("44"), Err(WriteError::CannotHoldFour { format }));
    assert_eq!(write("(;SZ[19])"), Err(WriteError::CannotHoldSize { format }));
    let lost = write("(;PB[Ann]DT[2024-02-29]RE[B+R];B[hh]CR[aa])").unwrap().losses;
    assert_eq!(lost, [Loss::Rules, Loss::Ending, Loss::Names, Loss::Dates, Loss::Marks]);
}
