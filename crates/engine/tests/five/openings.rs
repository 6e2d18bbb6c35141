//! The computer in the openings, with passes, and when it is offered a draw.

use inarow_engine::{Level, Player};
use inarow_rules::{Action, Choice, Color, Game, Opening, RuleSet, Start, Variant};

use crate::fixtures::{FIVE_RULES, cell, nodes, played, player, reply, set_up};

fn opened(opening: Opening, actions: &str) -> Game {
    let start = Start { opening, ..Start::new(Variant::usual(RuleSet::Renju)) };
    let mut game = Game::from_start(start).unwrap();
    for word in actions.split_whitespace() {
        let action = word.parse().map_or_else(|_| Action::Place(cell(word)), Action::Choose);
        game.play(action).unwrap();
    }
    game
}

fn best(game: &Game) -> Action {
    player().choose(game, Level::MAX, 1, &nodes(60_000)).unwrap()
}

#[test]
fn every_level_takes_only_legal_steps_in_every_opening() {
    let mut engine = player();
    for rules in FIVE_RULES {
        let sides = [*rules.sides().start(), *rules.sides().end()];
        for &opening in rules.descriptor().openings {
            for (level, side) in Level::all().zip(sides.into_iter().cycle()) {
                let variant = Variant::new(rules, side, side).unwrap();
                let mut game = Game::from_start(Start { opening, ..Start::new(variant) }).unwrap();
                while game.prompt().is_some() {
                    let action = engine.choose(&game, level, side.into(), &nodes(500)).unwrap();
                    assert_eq!(game.play(action), Ok(()), "{opening} {:?}", game.actions());
                }
            }
        }
    }
}

#[test]
fn the_first_stone_of_renju_is_the_centre() {
    for (level, seed) in Level::all().flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        assert_eq!(reply(&mut player(), &played(RuleSet::Renju, ""), level, seed), cell("h8"));
    }
}

#[test]
fn it_takes_the_colour_that_theory_gives_the_opening_to() {
    let choice = |stones| best(&opened(Opening::Rif, stones));
    assert_eq!(choice("h8 h9 i9"), Action::Choose(Choice::TakeFirst), "Kagetsu");
    assert_eq!(choice("h8 i9 f6"), Action::Choose(Choice::TakeSecond), "Suisei");
}

#[test]
fn it_keeps_the_worst_fifth_move() {
    let game = opened(Opening::Rif, "h8 h9 i9 take-second g7 offer-i8 offer-b2");
    assert_eq!(best(&game), Action::Place(cell("b2")));
}

#[test]
fn it_offers_ten_after_a_fourth_stone_that_does_nothing() {
    let game = opened(Opening::Taraguchi10, "h8 take-second h9 take-first i9 take-second e5");
    assert_eq!(best(&game), Action::Choose(Choice::OfferTen));
}

#[test]
fn it_names_more_fifth_moves_for_an_opening_that_favours_black() {
    let count = |stones| match best(&opened(Opening::Yamaguchi, stones)) {
        Action::Choose(Choice::Fifths(count)) => count,
        other => panic!("{other}"),
    };
    assert!(count("h8 h9 i9") > count("h8 i9 f6"));
}

#[test]
fn it_answers_a_pass_with_a_pass_only_when_it_is_losing() {
    let after_pass = |black, white| {
        let mut game = set_up(RuleSet::Renju, black, white, Color::First);
        game.play(Action::Pass).unwrap();
        best(&game)
    };
    assert_eq!(after_pass("h8 i8 j8 k8", "a1 a3 a5"), Action::Pass);
    assert_ne!(after_pass("a1 a3 o1", "h8 i8 j9"), Action::Pass);
}

#[test]
fn it_accepts_a_draw_when_it_is_losing_and_not_at_the_start() {
    let accepts = |game: &Game, color| player().accepts_draw(game, color, &nodes(5_000));
    let won = set_up(RuleSet::Freestyle, "h8 i8 j8", "a1 a3 a5", Color::First);
    assert_eq!(Color::BOTH.map(|color| accepts(&won, color)), [false, true]);
    for rules in RuleSet::ALL {
        assert_eq!(Color::BOTH.map(|color| accepts(&played(rules, "d1"), color)), [false; 2]);
    }
}
