use inarow_engine::{
    Player,
    five::{ThreatKind, threats},
};
use inarow_rules::{Action, Cell, Color, Direction, Game, Position, RuleSet, Variant};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::fixtures::{cell, cells, level, nodes, played, player, reply, set_up};

/// Completes or blocks a four, then a three; otherwise lengthens its longest row of stones.
fn simple_move(position: &Position, rng: &mut impl Rng) -> Cell {
    let mut urgent = threats(position);
    urgent.sort_by_key(|threat| (threat.kind != ThreatKind::Four, threat.color != position.turn()));
    if let Some(threat) = urgent.first() {
        return threat.completions[rng.random_range(0..threat.completions.len())];
    }
    let run = |cell| {
        Direction::ALL
            .map(|way| position.board().run_length(cell, way, position.turn()))
            .into_iter()
            .max()
    };
    let is_central = |cell: Cell| cell.column().abs_diff(7).max(cell.row().abs_diff(7)) < 4;
    position.legal().max_by_key(|&cell| (run(cell), is_central(cell), rng.random::<u32>())).unwrap()
}

#[test]
fn a_simple_player_beats_level_one_at_least_half_the_time() {
    let (mut player, mut rng) = (player(), ChaCha8Rng::seed_from_u64(0));
    let wins = (0..200).filter(|&seed| {
        let simple = Color::BOTH[seed as usize % 2];
        let mut game = Game::new(Variant::usual(RuleSet::Freestyle));
        while game.outcome().is_none() {
            let cell = match game.position() {
                position if position.turn() == simple => simple_move(position, &mut rng),
                _ => reply(&mut player, &game, level(1), seed),
            };
            game.play(Action::Place(cell)).unwrap();
        }
        game.outcome().unwrap().winner == Some(simple)
    });
    let wins = wins.count();
    println!("the simple player won {wins} of 200 games");
    assert!(wins >= 100, "{wins}");
}

#[test]
fn level_one_nearly_always_completes_its_five() {
    let mut player = player();
    for (black, five) in [("h8 i8 j8 k8", "l8"), ("h9 i10 k12 l13", "j11")] {
        let game = set_up(RuleSet::Freestyle, black, "g8 a1 c2 e1", Color::First);
        let taken = (0..500)
            .filter(|&seed| reply(&mut player, &game, level(1), seed) == cell(five))
            .count();
        println!("level 1 played {five} in {taken} of 500 tries");
        assert!(taken >= 450, "{taken}");
    }
}

#[test]
fn from_level_three_a_four_is_blocked_even_in_a_lost_position() {
    let game = set_up(RuleSet::Freestyle, "e5 f6 g7 h8", "a1 c1 e1", Color::Second);
    let mut player = player();
    for (level, seed) in (3..=8).flat_map(|number| (0..20).map(move |seed| (level(number), seed))) {
        assert!(cells("d4 i9").contains(&reply(&mut player, &game, level, seed)));
    }
}

#[test]
fn low_levels_miss_diagonal_threes_more_often_than_straight_ones() {
    let mut player = player();
    let mut misses = |black, blocks| {
        let game = set_up(RuleSet::Freestyle, black, "c12 d12", Color::Second);
        (0..400)
            .filter(|&seed| !cells(blocks).contains(&reply(&mut player, &game, level(2), seed)))
            .count()
    };
    let (straight, diagonal) = (misses("h8 i8 j8", "g8 k8"), misses("h8 i7 j6", "g9 k5"));
    assert!(0 < straight && straight < diagonal, "{straight} and {diagonal}");
}

#[test]
fn from_level_four_an_open_three_gets_a_block_or_a_four() {
    let (mut player, mut met) = (player(), 0);
    let has = |position: &Position, color, kind| {
        threats(position).iter().any(|t| (t.color, t.kind) == (color, kind))
    };
    for seed in 0..40 {
        let mut game = played(RuleSet::Freestyle, "h8 i9");
        while let Some(action) = player.choose(&game, level(4 + seed as u8 % 5), seed, &nodes(500))
        {
            let before = game.position().clone();
            let (own, other) = (before.turn(), before.turn().other());
            game.play(action).unwrap();
            if has(&before, other, ThreatKind::OpenThree) && !has(&before, other, ThreatKind::Four)
            {
                met += 1;
                let after = threats(game.position());
                let blocks = threats(&before)
                    .iter()
                    .any(|threat| threat.color == other && !after.contains(threat));
                // Against two threats at once, it may as well take the point of a double four.
                let mut passed = before.clone();
                passed.pass().unwrap();
                passed.play(game.cells().next_back().unwrap()).unwrap();
                let fours = threats(&passed)
                    .into_iter()
                    .filter(|it| (it.color, it.kind) == (other, ThreatKind::Four));
                assert!(
                    blocks || fours.count() > 1 || has(game.position(), own, ThreatKind::Four),
                    "{action:?} {before:?}"
                );
            }
        }
    }
    assert!(met > 100, "{met}");
}
