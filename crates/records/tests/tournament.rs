//! Tournament openings, passes and Caro in each format.

mod support;

use inarow_records::{Format, Link, Loss, ReadNote, Record, write};
use inarow_rules::{Color, Ending, Game, Opening, Outcome, RuleSet, Start, Variant};
use support::{actions, notes_of, open, open_with};

const SOOSYRV: &str = "h8 h9 h6 take-first h10 fifths-2 take-second offer-g7 offer-g8 g8 i8";
const SOOSYRV_SGF: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]\
    XO[soosyrv-8 h8 h9 h6 take-first h10 fifths-2 take-second offer-g7 offer-g8]\n\
    ;B[hh];W[hg];B[hj];W[hf];B[gh];W[ih])\n";

fn game(rules: RuleSet, opening: Opening, words: &str) -> Game {
    let mut game =
        Game::from_start(Start { opening, ..Start::new(Variant::usual(rules)) }).unwrap();
    for word in words.split_whitespace() {
        game.play(serde_json::from_value(word.into()).unwrap()).unwrap();
    }
    game
}

fn through_link(game: &Game) -> Game {
    Link::find(&Link::position(game).at("")).unwrap().unwrap().game
}

#[test]
fn every_step_of_every_opening_comes_back_from_json_sgf_and_a_link() {
    for rules in [RuleSet::Renju, RuleSet::Caro] {
        let openings = rules.descriptor().openings.iter().filter(|&&it| it != Opening::Swap2);
        for (&opening, pick) in openings.flat_map(|it| [(it, 0), (it, 1), (it, 5)]) {
            let mut game = game(rules, opening, "");
            while game.position().stone_count() < 7 && game.outcome().is_none() {
                let legal = game.legal_actions();
                game.play(legal[pick % legal.len()]).unwrap();
                let mut record = Record::new(game.clone(), 0);
                record.players[game.seat_of(Color::First).index()].name = "Ann".into();
                for format in [Format::Json, Format::Sgf] {
                    let written = write(&record, format).unwrap();
                    let again = open(&written.text);
                    assert_eq!(
                        (&again.record.game, &again.record.players),
                        (&game, &record.players)
                    );
                    assert_eq!((again.notes, written.losses), (vec![], vec![]));
                }
                assert_eq!(through_link(&game), game);
            }
        }
    }
}

#[test]
fn sgf_shows_other_programs_the_stones_and_the_rule() {
    let record = Record::new(game(RuleSet::Renju, Opening::Soosyrv8, SOOSYRV), 0);
    assert_eq!(write(&record, Format::Sgf).unwrap().text, SOOSYRV_SGF);
    assert_eq!(actions(&open(SOOSYRV_SGF).record.game), SOOSYRV);
}

#[test]
fn an_opening_that_the_moves_contradict_is_left_out_with_a_note() {
    for (from, to) in [("B[gh]", "B[aa]"), ("W[hg]", "W[gg]"), ("fifths-2", "fifths-x")] {
        let text = SOOSYRV_SGF.replace(from, to);
        let game = open(&text).record.game;
        assert_eq!((game.start().opening, game.actions().len()), (Opening::Free, 6));
        assert!(notes_of(&text).contains(&ReadNote::RemarksLeftOut), "{to}");
    }
}

#[test]
fn formats_without_openings_keep_the_stones_and_say_so() {
    let record = Record::new(game(RuleSet::Renju, Opening::Soosyrv8, SOOSYRV), 0);
    for format in [Format::Moves, Format::Psq] {
        let written = write(&record, format).unwrap();
        assert_eq!(written.losses, [Loss::Rules, Loss::Opening]);
        assert_eq!(actions(&open(written.text).record.game), "h8 h9 h6 h10 g8 i8");
    }
}

#[test]
fn two_passes_draw_only_at_the_end_of_a_file() {
    let drawn = game(RuleSet::Renju, Opening::Free, "h8 h9 h6 i10 g8 i8 pass pass");
    assert_eq!(drawn.outcome(), Some(Outcome::draw(Ending::Passes)));
    let as_renju = |text: &str| open_with(text, Some(RuleSet::Renju), None).record.game;
    for format in [Format::Json, Format::Sgf, Format::Moves] {
        let written = write(&Record::new(drawn.clone(), 0), format).unwrap();
        assert!(!written.losses.contains(&Loss::Ending));
        assert_eq!(as_renju(&written.text), drawn);
    }
    assert_eq!(through_link(&drawn), drawn);

    let longer = as_renju("h8 h9 h6 i10 g8 i8 pass pass a1");
    for game in [longer.rewound(8), longer] {
        assert_eq!(game.outcome(), None);
        let stored = write(&Record::new(game.clone(), 0), Format::Json).unwrap();
        assert_eq!(open(stored.text).record.game, game);
    }
}

#[test]
fn caro_is_known_by_its_name_its_league_or_a_blocked_five() {
    let rules_of = |text: &str| open(text).record.game.variant().rules();
    for name in ["Caro", "caro", "9"] {
        let text = format!("(;SZ[15]RU[{name}];B[hh])");
        assert_eq!((rules_of(&text), notes_of(&text)), (RuleSet::Caro, vec![]));
    }
    let psq = |moves: &str, end: &str| {
        format!("Piskvorky 15x15, 11:11, 0\n{}\n-1\n{end}", moves.replace(' ', "\n"))
    };
    assert_eq!(rules_of(&psq("8,8", "1,Caro\n")), RuleSet::Caro);
    assert_eq!(rules_of(&psq("8,8 6,8 7,8 6,7 9,8 6,9 10,8 12,8 11,8 6,6", "")), RuleSet::Caro);
}
