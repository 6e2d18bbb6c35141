//! Level 8 on the boards of up to 42 cells other than 7x6.

use std::collections::{HashMap, HashSet};

use inarow_engine::{Budget, Engine, Level, Limits, Player, four::Solver, tools::proven_move};
use inarow_rules::{Game, Position, Variant};
use rand::{Rng, seq::IteratorRandom};

use crate::{
    fixtures::{SMALL, all_sizes, game_at, level, played, rng, setup, size, unlimited},
    oracle::Oracle,
};

struct Entry {
    variant: Variant,
    moves: String,
    best: u8,
    score: i32,
}

impl Entry {
    fn position(&self) -> Position {
        played(self.variant, &self.moves)
    }

    fn mirrored(&self) -> Self {
        let flip = |column: u8| self.variant.width() - 1 - column;
        let moves = self.moves.bytes().map(|digit| char::from(b'1' + flip(digit - b'1')));
        Self { moves: moves.collect(), best: flip(self.best), ..*self }
    }
}

fn book() -> Vec<Entry> {
    let mut lines = include_str!("../../data/four-small.book").lines();
    assert_eq!(lines.next(), Some("version 1"));
    let entry = |line: &str| {
        let [board, moves, best, score] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (width, height) = board.split_once('x').unwrap();
        Entry {
            variant: size(width.parse().unwrap(), height.parse().unwrap()),
            moves: moves.replace('-', ""),
            best: best.parse::<u8>().unwrap() - 1,
            score: score.parse().unwrap(),
        }
    };
    lines.map(entry).collect()
}

#[test]
fn level_8_plays_every_move_of_the_book_and_its_mirror_image_without_a_search() {
    let (mut player, no_time) = (Engine::new(SMALL), Limits::new(Budget::Nodes(0)));
    for entry in book() {
        let both = [entry.mirrored(), entry];
        for position in both.iter().map(Entry::position) {
            let game = game_at(&position);
            let choose = |seed| player.choose(&game, Level::MAX, seed, &no_time).unwrap();
            let chosen: HashSet<_> =
                (0..12).map(choose).map(|it| it.cell().unwrap().column()).collect();
            let best = both.iter().filter(|it| it.position() == position).map(|it| it.best);
            assert_eq!(chosen, best.collect(), "{position:?}");
        }
    }
}

/// The winners are John Tromp's, and the last moves of 6x6, 6x7 and 8x5 Christophe Steininger's.
#[test]
fn the_book_knows_the_empty_boards() {
    let empty = book().into_iter().filter(|entry| entry.moves.is_empty());
    let scores: HashMap<_, _> = empty.map(|entry| (entry.variant, entry.score)).collect();
    let known = [(5, 8, 0), (6, 6, -1), (6, 7, 1), (8, 4, -1), (8, 5, 1), (9, 4, -1)];
    for (width, height, score) in known {
        assert_eq!(scores.get(&size(width, height)), Some(&score), "{width}x{height}");
    }
}

#[test]
fn no_reply_to_a_move_of_the_book_lowers_its_score() {
    let book = book();
    let scores: HashMap<_, _> = book.iter().map(|it| (it.position(), it.score)).collect();
    let mut compared = 0;
    for entry in &book {
        let next = played(entry.variant, &format!("{}{}", entry.moves, entry.best + 1));
        assert!(scores.get(&next).is_none_or(|&score| score == -entry.score), "{next:?}");
        for score in next.legal().filter_map(|reply| scores.get(&next.after(reply).unwrap())) {
            assert!(*score >= entry.score, "{next:?}");
            compared += 1;
        }
    }
    assert!(compared > book.len() / 2);
}

#[test]
fn a_sample_of_the_book_agrees_with_the_solver() {
    let mut solver = Solver::new(SMALL);
    let deep = book().into_iter().filter(|entry| entry.moves.len() >= 7);
    for entry in deep.choose_multiple(&mut rng(1), 3) {
        let position = entry.position();
        let next = position.after(position.landing(entry.best).unwrap()).unwrap();
        let scores = [position, next].map(|it| solver.solve(&it, &unlimited()).unwrap().score);
        assert_eq!(scores, [entry.score, -entry.score], "{}", entry.moves);
    }
}

#[test]
fn a_proven_move_is_a_best_one() {
    let (mut solver, mut rng) = (Solver::new(SMALL), rng(2));
    for variant in all_sizes().filter(|variant| variant.area() <= 42) {
        for left in [1, 2, 5, 8, 9, 10, 11] {
            let (position, mut oracle) = (setup(variant, left, &mut rng), Oracle::default());
            let (cell, score) = proven_move(&mut solver, &position, &unlimited()).unwrap();
            let truth = [oracle.score(&position), oracle.score_of_move(&position, cell)];
            assert_eq!(truth, [score; 2], "{position:?}");
        }
    }
}

/// The budget lets it prove one best move of an empty board, but not compare all of them.
#[test]
fn within_a_budget_every_move_of_level_8_keeps_the_score() {
    let (mut player, mut solver, mut rng) = (Engine::new(SMALL), Solver::new(SMALL), rng(3));
    let mut score = |position: &Position| solver.solve(position, &unlimited()).unwrap().score;
    let limits = Limits::new(Budget::Nodes(1_500_000));
    for (variant, seat) in [(size(5, 7), 0), (size(7, 4), 1), (size(4, 9), 0), (size(6, 5), 1)] {
        let mut game = Game::new(variant);
        while game.outcome().is_none() {
            let before = game.position().clone();
            let level = if before.turn().index() == seat { Level::MAX } else { level(6) };
            game.play(player.choose(&game, level, rng.random(), &limits).unwrap()).unwrap();
            if level == Level::MAX && game.outcome().is_none() {
                assert_eq!(-score(game.position()), score(&before), "{before:?}");
            }
        }
    }
}
