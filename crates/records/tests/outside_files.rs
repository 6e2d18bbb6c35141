//! Files that other programs wrote, kept beside the repository in `../shared`.

use std::{fs, path::Path};

use inarow_records::{ReadOptions, read};
use inarow_rules::{Cell, Color, Ending};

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
