//! Move strings, links, rule names and psq trailers as people and programs really write them.

use inarow_records::{Format, Loss, ReadError, ReadNote, write};
use inarow_rules::{MoveError, RuleSet, Status, Variant};

use crate::support::*;

#[test]
fn cells_that_rest_on_each_other_are_four_in_a_row() {
    let won = open("d1 d2 c1 d3 e1 b1 f1");
    assert_eq!(
        (won.record.game.variant(), won.record.game.status()),
        (Variant::FOUR, Status::FirstWon)
    );
    assert!(won.notes.contains(&ReadNote::GravityAssumed));
    assert_eq!(Ok(open("d1 i1").record.game.variant()), Variant::new(RuleSet::Four, 9, 7));

    for (text, rules, size) in [
        ("d1 d3", None, None),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1", None, None),
        ("d1 d2", Some(RuleSet::Freestyle), None),
        ("d1 d2", None, Some((15, 15))),
    ] {
        let imported = open_with(text, rules, size);
        assert_eq!(imported.record.game.variant(), Variant::usual(RuleSet::Freestyle), "{text}");
        assert!(!imported.notes.contains(&ReadNote::GravityAssumed));
    }
    let five = open_with("d1 d2", Some(RuleSet::Freestyle), None).record;
    assert_eq!(write(&five, Format::Moves).unwrap().losses, [Loss::Rules]);
}

#[test]
fn letters_alone_are_columns() {
    for text in ["DDEC", "ddec\n", "D, D, E, C", "1. D D 2. E C", "Club night\nDD\nEC", "d-d-e-c"] {
        assert_eq!(moves_of(text), "d1 d2 e1 c1", "{text}");
        assert!(open(text).notes.contains(&ReadNote::LettersAsColumns));
    }
    for text in ["DDEX", "DDEX\nDDEC", "Dear Abe"] {
        assert_eq!(open_all(text), Err(ReadError::UnknownFormat), "{text}");
    }
}

#[test]
fn results_choices_and_underscores_are_ordinary() {
    for (text, moves, status) in [
        ("1. h8 i9 2. j8 i7 1-0", "h8 i9 j8 i7", Status::FirstWon),
        ("h8 i9\n0-1\n", "h8 i9", Status::SecondWon),
        ("1. h8 i9 2. 1/2-1/2", "h8 i9", Status::Draw),
        ("h8 i9 *", "h8 i9", Status::Playing),
        ("4453 0-1", "d1 d2 e1 c1", Status::SecondWon),
        ("1. h8 i9 2. j8 black 3. i7 i8", "h8 i9 j8 take-first i7 i8", Status::Playing),
        ("h8_i9_i7_g9", "h8 i9 i7 g9", Status::Playing),
    ] {
        let imported = open(text);
        assert_eq!(
            (&*actions(&imported.record.game), imported.record.game.status()),
            (moves, status)
        );
        assert_eq!(imported.notes.contains(&ReadNote::EndingAssumed), status != Status::Playing);
    }
    assert!(open("1122334 0-1").notes.contains(&ReadNote::ResultLeftOut { result: "0-1".into() }));
    for slip in ["h8 1-0 i9", "h8 black i9", "h8 i9 j8 j9 -- k8", "h8 -- i9"] {
        assert!(open_all(slip).is_err(), "{slip}");
    }
}

#[test]
fn the_links_of_game_sites_hold_their_moves() {
    // The last is `[GameType "61,15"]`, a blank line and `1. h8 i9 2. j10 1-0`.
    for (link, rules) in [
        ("https://renjuportal.example/v1/board/?mvs=778695", RuleSet::Renju),
        ("https://renjuportal.example/board/?x=1&mv=778695#top", RuleSet::Renju),
        ("https://playok.example/p/?g=gm+h8i9j10", RuleSet::Standard),
        (
            "playok.example/p/?g=gm.W0dhbWVUeXBlICI2MSwxNSJdCgoxLiBoOCBpOSAyLiBqMTAgMS0w",
            RuleSet::Standard,
        ),
    ] {
        let game = open(link).record.game;
        assert_eq!((&*actions(&game), game.variant().rules()), ("h8 i9 j10", rules), "{link}");
    }
    assert_eq!(open_all("https://playok.example/p/?g=gm123"), Err(ReadError::LinkHoldsNoMoves));
    assert!(open_all("renjuportal.example/?mvs=778").is_err());
}

#[test]
fn a_rule_name_gets_a_true_note() {
    use RuleSet::{Freestyle, Renju};
    for (name, rules) in [
        ("Soosyrv-8", Renju),
        ("Yamaguchi", Renju),
        ("Taraguchi-10", Renju),
        ("Gomoku Renju", Renju),
        ("Gomoku", Freestyle),
        ("Caro6", RuleSet::Caro),
        ("Long Pro", RuleSet::Standard),
    ] {
        let imported = open(format!("(;SZ[15]RU[{name}];B[hh])"));
        assert_eq!(imported.record.game.variant().rules(), rules);
        assert_eq!(imported.notes, [ReadNote::RulesReadAs { name: name.into(), rules }]);
    }
}

fn league_game(moves: &str, last_line: &str) -> String {
    let moves = moves.replace(' ', "\n");
    format!("Piskvorky 15x15, 11:11, 0\n{moves}\nALPHA.zip\nBeta2.R.zip\n-1\n{last_line}\n")
}

#[test]
fn a_league_game_says_why_it_stops() {
    let taken =
        ReadError::IllegalMove { number: 2, cause: MoveError::Occupied { cell: cell("h8") } };
    let off_board = ReadError::BadPoint { number: 2, text: "0,0".into() };
    // White's four on the diagonal needs h8, where Black has two threes.
    let four = "6,8 4,4 7,8 5,5 8,6 6,6 8,7 1,15 3,3 7,7";
    for (moves, last_line, count, note) in [
        ("8,8 8,8", "1,Freestyle15", 1, ReadNote::LastMoveLeftOut { cause: taken }),
        ("8,8 0,0", "1,Freestyle15", 1, ReadNote::LastMoveLeftOut { cause: off_board }),
        ("8,8 9,9", "0,Renju", 2, ReadNote::DrawnByLeague),
        ("8,8 9,9", "2,Renju", 2, ReadNote::DecidedOffBoard),
        ("8,8 9,9", "", 2, ReadNote::DecidedOffBoard),
        (four, "1,Renju", 10, ReadNote::BlockForbidden { cell: cell("h8") }),
    ] {
        let text = league_game(moves, last_line);
        let game = open(&text).record.game;
        assert_eq!(game.status() == Status::Draw, note == ReadNote::DrawnByLeague);
        assert_eq!((game.actions().len(), &notes_of(&text)[1..]), (count, &[note][..]));
    }
    assert_eq!(refusal(league_game("8,8 8,8 9,9", "1,Renju")), "move 2: h8 is taken");
}

#[test]
fn a_game_is_titled_by_its_event_its_programs_or_its_file() {
    let title = |text: &str| {
        let mut record = open(text).record;
        record.title_from_file("C:\\games\\round 2.final.sgf");
        record.title
    };
    assert_eq!(title("(;EV[Spring cup]GN[ ])"), "Spring cup");
    assert_eq!(title(&league_game("8,8", "")), "ALPHA – Beta2.R");
    assert_eq!(title("h8"), "round 2.final");
    assert_eq!(title("(;PB[Ann])"), "", "the names will serve");
}
