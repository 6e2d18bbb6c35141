//! The tournament openings and their names, by the cases of their rule books.

mod support;

use std::collections::BTreeSet;

use inarow_rules::{
    Color, Game, GameView, MoveError, Opening, OpeningName, RuleSet, Seat, SetupError, Start, Task,
    Variant,
};
use support::{action, cell, cells, opened, played};

const RENJU: [Opening; 4] =
    [Opening::Rif, Opening::Yamaguchi, Opening::Soosyrv8, Opening::Taraguchi10];
const A: Option<Seat> = Some(Seat::One);
const B: Option<Seat> = Some(Seat::Two);

#[track_caller]
fn refusal(game: &Game, word: &str) -> MoveError {
    let mut tried = game.clone();
    let refusal = tried.play(action(word)).unwrap_err();
    assert_eq!(&tried, game, "a refusal changes nothing");
    refusal
}

fn allows(game: &Game, word: &str) -> bool {
    game.clone().play(action(word)).is_ok()
}

/// Places `stones`, and refuses every swap before the last of them.
fn without_swaps(opening: Opening, stones: &str) -> Game {
    let mut game = opened(opening, "");
    for stone in cells(stones) {
        keep(&mut game);
        game.play(game.action_at(stone).unwrap()).unwrap();
    }
    game
}

fn keep(game: &mut Game) {
    if let Some(prompt) = game.prompt().filter(|prompt| prompt.task == Task::Choose) {
        let is_black = game.color_of(prompt.seat) == Color::First;
        game.play(action(if is_black { "take-first" } else { "take-second" })).unwrap();
    }
}

#[test]
fn the_first_three_stones_keep_to_their_zones() {
    for opening in RENJU {
        for (stones, next, side) in [("", "g8", 1), ("h8", "h10", 3), ("h8 i9", "k8", 5)] {
            let mut game = without_swaps(opening, stones);
            keep(&mut game);
            assert_eq!(refusal(&game, next), MoveError::OutsideZone { cell: cell(next), side });
        }
    }
    let zone = opened(Opening::Rif, "h8 i9").prompt().unwrap().zone.unwrap();
    assert_eq!([zone.from, zone.to], [cell("f6"), cell("j10")]);
}

#[test]
fn equivalent_fifth_moves_are_found_about_any_centre() {
    for (stones, classes) in [
        ("h8 h9 h7 h6", &["g8 g7 i8 i7"][..]),
        ("h8 h9 h6 h10", &["g7 i7", "g8 i8"]),
        ("h8 i9 g7 j10", &["g8 h7", "i7 g9"]),
        ("h8 i9 i7 g7", &["j8 h6"]),
        ("h8 h9 i8 i9", &["g8 j8", "g7 j7"]),
        ("h8 h9 i9 i8", &["g8 h7 i10 j9", "g7 j10"]),
        ("h8 i9 i7 j8", &["j6 g9", "h7"]),
    ] {
        for class in classes.iter().map(|class| BTreeSet::from_iter(cells(class))) {
            for &twin in &class {
                let game = without_swaps(Opening::Rif, &format!("{stones} {twin}"));
                let is_twin = |&cell: &_| {
                    game.action_at(cell) == Err(MoveError::EquivalentOffer { cell, twin })
                };
                let found = game.variant().cells().filter(is_twin).chain([twin]);
                assert_eq!(BTreeSet::from_iter(found), class, "{stones}");
            }
        }
    }
    let lopsided = without_swaps(Opening::Rif, "h8 h9 j10 i9");
    for first in lopsided.legal_actions() {
        let mut game = lopsided.clone();
        game.play(first).unwrap();
        assert_eq!(game.legal_actions().len(), 220);
    }
}

#[test]
fn rif_offers_two_and_white_keeps_one() {
    let mut game = opened(Opening::Rif, "h8 h9 h7 take-second h6 offer-g8");
    let (cell_i7, twin) = (cell("i7"), cell("g8"));
    assert_eq!(refusal(&game, "offer-i7"), MoveError::EquivalentOffer { cell: cell_i7, twin });
    assert_eq!(refusal(&game, "offer-g8"), MoveError::AlreadyOffered { cell: twin });
    assert_eq!(refusal(&game, "offer-h8"), MoveError::Occupied { cell: cell("h8") });
    assert_eq!(refusal(&game, "offer-z9"), MoveError::OffBoard { cell: cell("z9") });
    game.play(action("offer-i9")).unwrap();
    assert_eq!((game.seat_to_act(), game.view().legal), (B, cells("g8 i9")));
    assert_eq!(refusal(&game, "a1"), MoveError::NotOffered { cell: cell("a1") });
    game.play(action("i9")).unwrap();
    let board = game.position().board();
    assert_eq!([board.get(twin), board.get(cell("i9"))], [None, Some(Color::First)]);
    assert_eq!(
        (game.seat_to_act(), game.position().turn(), game.prompt()),
        (B, Color::Second, None)
    );
}

#[test]
fn yamaguchi_owes_as_many_as_were_named() {
    assert_eq!(refusal(&opened(Opening::Yamaguchi, "h8 i9 j10"), "g7"), MoveError::CountExpected);
    let game = opened(Opening::Yamaguchi, "h8 i9 j10 fifths-3 take-first g7 offer-g8 offer-g9");
    assert_eq!(refusal(&game, "g8"), MoveError::OfferExpected { left: 1 });
    assert_eq!((game.seat_to_act(), game.seat_of(Color::First)), (B, Seat::Two));
    let prompt = game.prompt().unwrap();
    assert_eq!((prompt.fifths, prompt.offers), (Some(3), cells("g8 g9")));
}

#[test]
fn soosyrv_names_up_to_eight_and_swaps_again() {
    let game = opened(Opening::Soosyrv8, "h8 h9 h6 take-first h10");
    assert_eq!(refusal(&game, "fifths-9"), MoveError::ChoiceUnavailable);
    assert_eq!(game.plies().next_back().map(|ply| ply.seat), A);
    let game = opened(Opening::Soosyrv8, "h8 h9 h6 take-first h10 fifths-2 take-second");
    let prompt = game.prompt().unwrap();
    assert_eq!((prompt.task, prompt.seat, prompt.fifths), (Task::Offer, Seat::One, Some(2)));
    assert_eq!(game.seat_of(Color::First), Seat::One);
}

#[test]
fn taraguchi_has_three_ways_on_from_four_stones() {
    let mut three = without_swaps(Opening::Taraguchi10, "h8 h9 h6");
    keep(&mut three);
    assert_eq!(refusal(&three, "l8"), MoveError::OutsideZone { cell: cell("l8"), side: 7 });
    three.play(action("k8")).unwrap();
    let [swapped, kept, offering] = ["take-second", "take-first", "offer-ten"].map(|way| {
        let mut game = three.clone();
        game.play(action(way)).unwrap();
        game
    });
    assert_eq!(swapped.seat_to_act(), B);
    assert_eq!(refusal(&swapped, "offer-ten"), MoveError::ChoiceUnavailable);
    assert_eq!(refusal(&swapped, "offer-g8"), MoveError::ChoiceUnavailable);
    assert_eq!(refusal(&kept, "m8"), MoveError::OutsideZone { cell: cell("m8"), side: 9 });
    assert!(allows(&offering, "offer-m8"));
    assert_eq!(offering.prompt().unwrap().fifths, Some(10));
}

#[test]
fn taraguchi_with_five_swaps_leaves_every_stone_to_the_starter() {
    let actions = "h8 take-first h9 take-second h6 take-first k8 take-second g7 take-first";
    let game = opened(Opening::Taraguchi10, actions);
    assert!(game.plies().all(|ply| ply.action.is_choice() == (ply.seat == Seat::Two)));
    assert_eq!(
        (game.seat_to_act(), game.color_of(Seat::One), game.prompt()),
        (A, Color::Second, None)
    );
}

#[test]
fn pro_keeps_the_third_stone_away() {
    let (pro, long) = (opened(Opening::Pro, "h8 i9"), opened(Opening::LongPro, "h8 i9"));
    for (game, near, side) in [(&pro, "j10", 5), (&pro, "f8", 5), (&long, "k11", 7)] {
        assert_eq!(refusal(game, near), MoveError::InsideZone { cell: cell(near), side });
    }
    assert!(allows(&pro, "k8") && allows(&pro, "e5") && allows(&long, "l8"));
}

#[test]
fn a_swap_after_the_first_move_gives_the_starter_the_white_stone() {
    let game = opened(Opening::Swap1, "h8 take-first");
    assert_eq!((game.seat_to_act(), game.position().turn()), (A, Color::Second));
}

#[test]
fn an_opening_needs_its_own_rule_set() {
    for (rules, opening) in [(RuleSet::Standard, Opening::Rif), (RuleSet::Renju, Opening::Pro)] {
        let start = Start { opening, ..Start::new(Variant::usual(rules)) };
        assert_eq!(Game::from_start(start), Err(SetupError::OpeningUnavailable { opening }));
    }
    for &opening in Opening::ALL {
        assert_eq!(serde_json::to_value(opening).unwrap(), opening.name());
    }
}

#[test]
fn the_184_sequences_are_26_openings() {
    let mut games = vec![opened(Opening::Rif, "")];
    for _ in 0..3 {
        let follow = |game: &Game| {
            let words = game.actions().iter().map(|it| format!("{it} ")).collect::<String>();
            game.legal_actions()
                .into_iter()
                .map(move |it| opened(Opening::Rif, &format!("{words}{it}")))
        };
        games = games.iter().flat_map(follow).collect();
    }
    assert_eq!(games.len(), 184);
    let named: BTreeSet<_> =
        games.iter().map(|game| (game.opening_name().unwrap(), game.position().key())).collect();
    let positions: BTreeSet<_> = named.iter().map(|&(_, key)| key).collect();
    assert!(named.iter().map(|&(name, _)| name).eq(OpeningName::all()));
    assert_eq!((named.len(), positions.len()), (26, 26));
}

#[test]
fn openings_are_named_under_symmetry() {
    let code = |moves: &str| played(RuleSet::Renju, moves).opening_name().map(|it| it.to_string());
    for (letter, second, thirds) in [
        ('D', "h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6"),
        ('I', "i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"),
    ] {
        for (number, third) in (1..).zip(cells(thirds)) {
            assert_eq!(code(&format!("h8 {second} {third}")), Some(format!("{letter}{number}")));
        }
    }
    for (moves, name) in [
        ("h8 g8 g7", Some("D4")),
        ("h8 g7 i7", Some("I7")),
        ("h8 i9 g9 a1", Some("I7")),
        ("h8 h7 h10", Some("D11")),
        ("h8 g9 j6", Some("I13")),
        ("h8 h10 i9", None),
        ("g8 g9 h9", None),
        ("h8 h9", None),
    ] {
        assert_eq!(code(moves).as_deref(), name, "{moves}");
    }
    let view = GameView::from(&without_swaps(Opening::Taraguchi10, "h8 g8 g7"));
    assert_eq!(view.opening_name.map(OpeningName::reading), Some("Kagetsu"));
}
