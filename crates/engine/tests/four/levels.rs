use std::collections::HashSet;

use inarow_engine::{Budget, Engine, Level, Limits, Player};
use inarow_rules::{Cell, Color, Direction, Game, Position, Status, Variant};
use rand::Rng;

use crate::{
    fixtures::{
        SMALL, all_sizes, choice, game_at, level, opening, played, rng, setup, size, unlimited,
    },
    oracle::{Oracle, can_win, wins, wins_in_two},
};

fn levels_from(first: u8) -> impl Iterator<Item = Level> {
    (first..=8).map(level)
}

fn play(
    player: &mut Engine,
    variant: Variant,
    levels: [u8; 2],
    seed: u64,
    limits: &Limits,
) -> Game {
    let (mut game, mut rng) = (Game::new(variant), rng(seed));
    let to_move = |game: &Game| level(levels[game.position().turn().index()]);
    while let Some(action) = player.choose(&game, to_move(&game), rng.random(), limits) {
        game.play(action).unwrap();
    }
    assert!(game.outcome().is_some());
    game
}

#[test]
fn from_level_3_it_wins_and_blocks_even_when_lost() {
    let mut player = Engine::new(SMALL);
    for (level, seed) in levels_from(3).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let mut column =
            |moves| choice(&mut player, &played(Variant::FOUR, moves), level, seed).column();
        assert_eq!([column("121212"), column("12121")], [0, 0]);
        assert!([1, 5].contains(&column("44553")), "level {level} gives up");
    }
}

#[test]
fn from_level_4_it_never_misses_a_win_in_two() {
    let (mut player, mut rng) = (Engine::new(SMALL), rng(1));
    let positions = (0..).map(|round| opening(6 + round % 25, &mut rng));
    let chances = positions.filter(|p| p.legal().any(|cell| wins_in_two(p, cell)));
    for (seed, position) in (0..60).zip(chances) {
        for level in levels_from(4) {
            let no_time = Limits::new(Budget::Nodes(0));
            let action = player.choose(&game_at(&position), level, seed, &no_time).unwrap();
            assert!(wins_in_two(&position, action.cell().unwrap()), "{level} in {position:?}");
        }
    }
}

#[test]
fn level_1_takes_most_wins_and_overlooks_diagonals_most() {
    let (mut player, mut rng) = (Engine::new(SMALL), rng(2));
    // Chances and misses for each direction.
    let mut tally = [(0.0, 0.0); 4];
    for round in 0..1500 {
        let before = opening(8 + round % 20, &mut rng);
        let next = before.legal().map(|cell| before.after(cell).unwrap());
        let Some(position) = next.into_iter().find(can_win) else { continue };
        let cell = position.legal().find(|&cell| wins(&position, cell)).unwrap();
        let is_line =
            |&way: &Direction| position.board().run_length(cell, way, position.turn()) >= 4;
        let (chances, misses) = &mut tally[Direction::ALL.iter().position(is_line).unwrap()];
        *chances += 1.0;
        *misses +=
            f64::from(!wins(&position, choice(&mut player, &position, level(1), rng.random())));
    }
    let rate = |ways: &[(f64, f64)]| {
        ways.iter().map(|way| way.1).sum::<f64>() / ways.iter().map(|way| way.0).sum::<f64>()
    };
    let (all, rows, diagonals) = (rate(&tally), rate(&tally[..1]), rate(&tally[2..]));
    println!("missed {all:.3} of all wins, {rows:.3} of rows, {diagonals:.3} of diagonals");
    assert!(all < 0.1 && diagonals > 2.0 * rows, "{tally:?}");
}

#[test]
fn level_8_plays_a_best_move_on_every_size() {
    let (mut player, mut rng) = (Engine::new(SMALL), rng(3));
    for variant in all_sizes() {
        for left in [1, 4, 7, 9, 10] {
            let (position, mut oracle) = (setup(variant, left, &mut rng), Oracle::default());
            let cell = choice(&mut player, &position, Level::MAX, rng.random());
            assert_eq!(
                oracle.score_of_move(&position, cell),
                oracle.score(&position),
                "{position:?}"
            );
        }
    }
}

#[test]
fn level_8_on_7x6_plays_all_the_best_moves_and_no_other_whatever_the_budget() {
    let (mut player, mut rng) = (Engine::new(SMALL), rng(4));
    for discs in 0..24 {
        let position = opening(discs, &mut rng);
        let (game, no_time) = (game_at(&position), Limits::new(Budget::Nodes(0)));
        let choose =
            |seed| player.choose(&game, Level::MAX, seed, &no_time).unwrap().cell().unwrap();
        let chosen: HashSet<Cell> = (0..40).map(choose).collect();
        let all = player.analyse(&position, &unlimited(), &mut |_| {}).candidates;
        let is_block = |cell| position.board().wins_at(cell, position.turn().other());
        let must_block = position.legal().any(is_block);
        let best = all.iter().filter(|c| c.value == all[0].value && is_block(c.cell) == must_block);
        assert_eq!(chosen, best.map(|c| c.cell).collect(), "{position:?}");
    }
}

#[test]
fn level_8_moving_first_beats_every_level() {
    let mut player = Engine::new(SMALL);
    for other in 1..=8 {
        let game = play(&mut player, Variant::FOUR, [8, other], other.into(), &unlimited());
        assert_eq!(game.status(), Status::FirstWon);
    }
}

#[test]
fn the_lower_levels_form_a_ladder() {
    let mut player = Engine::new(SMALL);
    for upper in 2..=5 {
        let mut half_points = 0;
        for seed in 0..200 {
            let color = Color::BOTH[seed as usize % 2];
            let levels = Color::BOTH.map(|side| upper - u8::from(side != color));
            let game = play(&mut player, Variant::FOUR, levels, seed, &unlimited());
            half_points += game.outcome().unwrap().winner.map_or(1, |w| 2 * u32::from(w == color));
        }
        assert!((240..=360).contains(&half_points), "level {upper}: {half_points} of 400");
    }
}

#[test]
fn every_level_varies_and_a_seed_repeats_it_whatever_the_table_holds() {
    let mut warm = Engine::new(SMALL);
    for number in 1..=8 {
        let game = |player: &mut Engine, seed| {
            play(player, Variant::FOUR, [number; 2], seed, &unlimited())
        };
        let games: Vec<_> = (0..3).map(|seed| game(&mut warm, seed)).collect();
        assert!(games[0] != games[1] && games[1] != games[2], "level {number}");
        assert_eq!(game(&mut Engine::new(SMALL), 2), games[2], "level {number}");
    }
}

#[test]
fn below_level_8_the_reply_to_the_centre_varies() {
    let (mut player, position) = (Engine::new(SMALL), played(Variant::FOUR, "4"));
    for level in (1..8).map(level) {
        let replies: HashSet<_> =
            (0..20).map(|seed| choice(&mut player, &position, level, seed)).collect();
        assert!(replies.len() > 1, "level {level}");
    }
}

#[test]
fn within_a_budget_level_8_beats_level_3_on_other_boards() {
    let mut player = Engine::new(SMALL);
    for variant in [size(9, 9), size(8, 7), size(9, 5), size(7, 8)] {
        let game = play(&mut player, variant, [8, 3], 1, &Limits::new(Budget::Nodes(30_000)));
        assert_eq!(game.status(), Status::FirstWon, "{variant:?}");
    }
}

#[test]
fn every_level_finishes_games_on_the_extreme_boards() {
    let mut player = Engine::new(SMALL);
    for variant in [size(4, 4), size(9, 4), size(4, 9), size(9, 9)] {
        for number in 1..=4 {
            let game = play(
                &mut player,
                variant,
                [number, 9 - number],
                1,
                &Limits::new(Budget::Nodes(5000)),
            );
            assert_ne!(game.position(), &Position::new(variant));
        }
    }
}
