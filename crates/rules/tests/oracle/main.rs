//! Seeded random games, compared with a plain second implementation after every move.

mod openings;
mod plain;

use std::collections::{BTreeSet, HashSet};

use inarow_rules::{Action, Cell, Color, Ending, Foul, Game, RuleSet, Status, Variant};
use plain::{Plain, Point};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

/// What the games came upon, to show that they reach the hard cases.
#[derive(Default)]
struct Seen {
    statuses: HashSet<Status>,
    endings: HashSet<Ending>,
    fouls: HashSet<Foul>,
    overline: bool,
    blocked_five: bool,
}

fn point(cell: Cell) -> Point {
    (cell.column().into(), cell.row().into())
}

fn compare(game: &Game, plain: &mut Plain, seen: &mut Seen) {
    let view = game.view();
    assert_eq!(view.status, plain.status(), "{game:?}");
    let winning: BTreeSet<_> = view.winning_lines.concat().into_iter().map(point).collect();
    assert_eq!(winning, plain.winning_points(), "{game:?}");

    let mut legal = if view.status == Status::Playing { plain.open_points() } else { Vec::new() };
    let fouls: Vec<_> = legal.iter().filter_map(|&at| Some((at, plain.foul(at)?))).collect();
    let forbidden: Vec<_> = view.forbidden.iter().map(|f| (point(f.cell), f.foul)).collect();
    assert_eq!(forbidden, fouls, "{game:?}");
    if game.actions().len().is_multiple_of(2) {
        legal.retain(|at| fouls.iter().all(|(foul_at, _)| foul_at != at));
    }
    assert_eq!(view.legal.iter().copied().map(point).collect::<Vec<_>>(), legal, "{game:?}");

    seen.statuses.insert(view.status);
    seen.endings.extend(game.outcome().map(|outcome| outcome.ending));
    seen.fouls.extend(fouls.iter().map(|&(_, foul)| foul));
    seen.overline |= !view.overlines.is_empty();
    seen.blocked_five |= !game.position().board().blocked_lines().is_empty();
}

/// Each side plays near a spot of its own, more or less tightly, which makes long lines and fouls
/// far more often than uniform play. Wins and fouls are mostly passed over, so games run long.
fn play_one(variant: Variant, rng: &mut ChaCha8Rng, seen: &mut Seen) {
    let mut game = Game::new(variant);
    let mut plain = Plain::new(variant.rules(), variant.width(), variant.height());
    let homes = Color::BOTH.map(|_| *plain.open_points().choose(rng).unwrap());
    let tightness = rng.random_range(1..12);
    compare(&game, &mut plain, seen);
    while game.outcome().is_none() {
        let (open, home) = (plain.open_points(), homes[game.actions().len() % 2]);
        let distance = |&&(x, y): &&Point| (x - home.0).abs().max((y - home.1).abs());
        let (x, y) = *(0..tightness).filter_map(|_| open.choose(rng)).min_by_key(distance).unwrap();
        let mut next = game.clone();
        next.replay(Action::Place(Cell::new(x as u8, y as u8))).unwrap();
        if next.outcome().is_none() || rng.random_ratio(1, 4) {
            game = next;
            plain.play((x, y));
            compare(&game, &mut plain, seen);
        }
    }
}

fn play_every_size(rules: RuleSet, sizes: usize, games_each: usize) -> Seen {
    let pairs = (1..=26).flat_map(|width| (1..=26).map(move |height| (width, height)));
    let variants: Vec<_> = pairs.filter_map(|(w, h)| Variant::new(rules, w, h).ok()).collect();
    assert_eq!(variants.len(), sizes);
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(1), Seen::default());
    for variant in variants {
        (0..games_each).for_each(|_| play_one(variant, &mut rng, &mut seen));
    }
    assert!(
        seen.statuses.contains(&Status::FirstWon) && seen.statuses.contains(&Status::SecondWon)
    );
    seen
}

#[test]
fn four_agrees_on_every_size() {
    assert!(play_every_size(RuleSet::Four, 36, 50).endings.contains(&Ending::FullBoard));
}

#[test]
fn freestyle_agrees_on_every_size() {
    assert!(!play_every_size(RuleSet::Freestyle, 12, 20).overline);
}

#[test]
fn standard_agrees_on_every_size() {
    assert!(play_every_size(RuleSet::Standard, 12, 20).overline);
}

#[test]
fn caro_agrees_on_every_size() {
    let seen = play_every_size(RuleSet::Caro, 12, 20);
    assert!(seen.overline && seen.blocked_five);
}

#[test]
fn renju_agrees() {
    let seen = play_every_size(RuleSet::Renju, 1, 60);
    assert_eq!(seen.fouls.len(), 3);
    assert!(seen.endings.contains(&Ending::ForbiddenMove));
}
