use std::collections::HashSet;

use inarow_engine::{Budget, Level, Limits, Player, Value};
use inarow_rules::{Action, Choice, Color, Game, Opening, RuleSet, Start, Stone, Variant};

use crate::fixtures::{
    FIVE_RULES, cell, cells, filler, level, nodes, played, player, reply, set_up,
};

fn swap2(rules: RuleSet, side: u8) -> Game {
    let variant = Variant::new(rules, side, side).unwrap();
    Game::from_start(Start { opening: Opening::Swap2, ..Start::new(variant) }).unwrap()
}

#[test]
fn every_level_plays_whole_games_legally_under_every_rule_and_size() {
    let mut player = player();
    for (seed, rules) in FIVE_RULES.into_iter().cycle().take(64).enumerate() {
        let side = 9 + (seed / 4 % 12) as u8;
        let mut game = match rules {
            RuleSet::Renju => Game::new(Variant::usual(rules)),
            _ if seed / 4 % 2 == 0 => swap2(rules, side),
            _ => Game::new(Variant::new(rules, side, side).unwrap()),
        };
        let levels = [(seed + seed / 8) % 8, seed / 8].map(|index| level(index as u8 + 1));
        while let Some(seat) = game.seat_to_act() {
            let action = player.choose(&game, levels[seat.index()], seed as u64, &nodes(300));
            game.play(action.unwrap()).unwrap();
        }
        assert_eq!(player.choose(&game, Level::MAX, 0, &nodes(300)), None);
    }
}

#[test]
fn a_stopped_search_still_takes_a_five() {
    let limits = Limits::new(Budget::Unlimited);
    limits.stop.raise();
    let game = set_up(RuleSet::Freestyle, "h8 i8 j8 k8 a5", "g8 a1 a2 a3 a4", Color::First);
    assert_eq!(player().choose(&game, Level::MAX, 0, &limits), Some(Action::Place(cell("l8"))));
    let mut open = played(RuleSet::Freestyle, "h8 i9");
    assert_eq!(open.play(player().choose(&open, Level::MAX, 0, &limits).unwrap()), Ok(()));
}

#[test]
fn six_in_a_row_is_played_only_where_it_wins() {
    for (rules, expected) in
        [(RuleSet::Freestyle, "f8"), (RuleSet::Standard, "a5"), (RuleSet::Renju, "a5")]
    {
        let game = set_up(rules, "c8 d8 e8 g8 h8", "a1 a2 a3 a4", Color::First);
        assert_eq!(reply(&mut player(), &game, Level::MAX, 0), cell(expected));
    }
}

#[test]
fn black_moves_legally_when_the_only_defence_is_forbidden() {
    let game = set_up(RuleSet::Renju, "h8 i8 j9 j10 e13", "f12 g11 h10 i9", Color::First);
    assert!(game.position().forbidden_at(cell("j8")).is_some());
    for level in Level::all() {
        assert_eq!(game.position().check(reply(&mut player(), &game, level, 0)), Ok(()));
    }
}

#[test]
fn black_passes_when_every_point_is_forbidden() {
    let variant = Variant::usual(RuleSet::Renju);
    let stone = |at| match at {
        _ if cells("a1 b1 c1 e1 f1").contains(&at) => Stone { cell: at, color: Color::First },
        _ if at == cell("g1") => Stone { cell: at, color: Color::Second },
        _ => filler(at),
    };
    let setup = variant.cells().filter(|&at| at != cell("d1")).map(stone).collect();
    let game = Game::from_start(Start { setup, ..Start::new(variant) }).unwrap();
    for level in Level::all() {
        assert_eq!(player().choose(&game, level, 0, &nodes(500)), Some(Action::Pass));
    }
}

#[test]
fn the_top_level_resists_longest() {
    // Two threes: blocking either loses in two, and the fours on column a put that off.
    let game = set_up(RuleSet::Freestyle, "h8 i8 j8 l10 l11 l12", "a1 a2 a3", Color::Second);
    let mut player = player();
    for seed in 0..5 {
        let chosen = reply(&mut player, &game, Level::MAX, seed);
        let value = player.analyse_move(game.position(), chosen, &nodes(5_000)).unwrap().value;
        assert_eq!(value, Value::Loss { moves: 3 });
    }
}

#[test]
fn replies_vary_with_the_seed_and_repeat_with_it() {
    let game = played(RuleSet::Freestyle, "h8");
    let mut used = player();
    for level in Level::all() {
        let replies: Vec<_> = (0..20).map(|seed| reply(&mut used, &game, level, seed)).collect();
        assert!(replies.iter().collect::<HashSet<_>>().len() > 2, "level {level}: {replies:?}");
        assert_eq!(
            replies,
            (0..20).map(|seed| reply(&mut player(), &game, level, seed)).collect::<Vec<_>>()
        );
    }
}

#[test]
fn in_swap2_it_takes_the_colour_that_is_ahead() {
    for (stones, choice) in [("h8 a1 i8", Choice::TakeFirst), ("a1 h8 o15", Choice::TakeSecond)] {
        let mut game = swap2(RuleSet::Freestyle, 15);
        cells(stones).into_iter().for_each(|cell| game.play(Action::Place(cell)).unwrap());
        assert_eq!(
            player().choose(&game, Level::MAX, 0, &nodes(5_000)),
            Some(Action::Choose(choice))
        );
    }
}

#[test]
fn its_swap2_openings_are_close_to_even() {
    let mut player = player();
    for seed in 0..6 {
        let mut game = swap2(RuleSet::Standard, 15);
        for _ in 0..3 {
            game.play(player.choose(&game, Level::MAX, seed, &nodes(40_000)).unwrap()).unwrap();
        }
        let value =
            player.analyse(game.position(), &nodes(20_000), &mut |_| ()).candidates[0].value;
        assert!(
            matches!(value, Value::Estimate { chance: 0.3..0.7 }),
            "{value:?} {:?}",
            game.actions()
        );
    }
}
