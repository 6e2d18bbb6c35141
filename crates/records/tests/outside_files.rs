//! Files that other programs wrote, kept beside the repository in `../shared`.

mod support;

use std::{fs, path::Path};

use inarow_records::{Format, ReadOptions, read, write_study};
use inarow_rules::{Cell, Color, Ending, Status};
use support::*;

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn every_outside_file_gives_its_expected_line() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/files");
    let table = fs::read_to_string(folder.join("expected.tsv")).expect("the outside test data");
    assert!(table.lines().count() > 1);
    for expected in table.lines().skip(1) {
        let name = expected.split('\t').next().unwrap();
        let games = read(&fs::read(folder.join(name)).unwrap(), &ReadOptions::default());
        let game = &games.unwrap_or_else(|error| panic!("{name}: {error}"))[0].record.game;
        let show = |cell: Option<Cell>| cell.map_or("-".to_owned(), |cell| cell.to_string());
        let (first, last) = (show(game.cells().next()), show(game.cells().next_back()));
        let five = match game.outcome().filter(|o| o.ending == Ending::Line).and_then(|o| o.winner)
        {
            Some(Color::First) => "black",
            Some(Color::Second) => "white",
            None => "-",
        };
        let (size, moves) = (game.variant().width(), game.actions().len());
        assert_eq!(format!("{name}\t{size}\t{moves}\t{first}\t{last}\t{five}"), expected);
    }
}

fn outside(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    fs::read(folder.join(name)).expect("the outside test data")
}

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn every_outside_tree_is_read_whole_and_survives_each_format() {
    let table = String::from_utf8(outside("trees/expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let original = open_study(outside(&format!("trees/{}", fields[0]))).study;
        let again = Format::TREES
            .iter()
            .map(|&to| open_study(write_study(&original, to).unwrap().bytes).study);
        for study in again.chain([original.clone()]) {
            let counts = study.counts();
            let found = [counts.nodes, counts.leaves, counts.comments, counts.labels];
            for (found, expected) in
                found.iter().zip(&fields[1..5]).filter(|(_, it)| !it.is_empty())
            {
                assert_eq!(found.to_string(), *expected, "{row}");
            }
            assert_eq!(study.actions_to(study.end()), line(fields[5]), "{row}");
            if let Ok(comment) = serde_json::from_str::<String>(fields[7]) {
                let expected = comment.trim_start_matches('\u{8}');
                assert_eq!(study.annotation(node(&study, fields[6])).comment, expected, "{row}");
            }
        }
    }
}

#[test]
#[ignore = "needs the outside test data in ../shared"]
fn the_awkward_files_open() {
    for (name, stones, status, note) in [
        ("last-move-taken.psq", 219, Status::Playing, "move 220: k5 is taken"),
        ("renju-block-forbidden.psq", 44, Status::Playing, "only block, h10, is forbidden"),
        ("renju-draw-200.psq", 200, Status::Draw, "as a draw"),
        ("caro-win.psq", 55, Status::FirstWon, "caro is assumed"),
        ("caro-draw.psq", 225, Status::Draw, "caro is assumed"),
        ("playok.txt", 25, Status::FirstWon, "standard is assumed"),
        ("made-up.rif", 7, Status::FirstWon, "a resignation"),
        ("made-up.sav", 3, Status::Playing, "freestyle is assumed"),
    ] {
        let imported = open(outside(&format!("awkward/{name}")));
        let game = &imported.record.game;
        assert_eq!((game.cells().count(), game.status()), (stones, status), "{name}");
        assert!(imported.notes.iter().any(|it| it.to_string().contains(note)), "{name}");
    }
}
