//! Each opening as its rule book tells it, played at random beside the crate's tables.

use std::collections::BTreeSet;

use inarow_rules::{Color, Game, GameView, Opening, RuleSet, Seat, Start, Variant};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::plain::Point;

struct Referee<'a> {
    game: Game,
    rng: &'a mut ChaCha8Rng,
    side: i32,
    black: Seat,
    stones: Vec<Point>,
    refused_twins: usize,
}

fn name((x, y): Point) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

/// By turning the stones about their centre of mass, in quarters of a point.
fn are_twins(stones: &[Point], one: Point, other: Point) -> bool {
    let sum = stones.iter().fold((0, 0), |sum, stone| (sum.0 + stone.0, sum.1 + stone.1));
    let centred = |(x, y): Point| (4 * x - sum.0, 4 * y - sum.1);
    let images =
        |(x, y): Point| [(x, y), (-y, x), (-x, -y), (y, -x), (-x, y), (x, -y), (y, x), (-y, -x)];
    (0..8).any(|way| {
        let stays = |index: usize| {
            let image = images(centred(stones[index]))[way];
            image == centred(stones[index]) || image == centred(stones[(index + 2) % 4])
        };
        (0..4).all(stays) && images(centred(one))[way] == centred(other)
    })
}

impl Referee<'_> {
    fn white(&self) -> Seat {
        self.black.other()
    }

    /// Checks that the game lets `seat` take exactly these actions, and takes one.
    fn ask(&mut self, seat: Seat, allowed: &[String], among: usize) -> usize {
        let game = &self.game;
        assert_eq!((game.seat_to_act(), game.seat_of(Color::First)), (Some(seat), self.black));
        let legal: BTreeSet<_> = game.legal_actions().iter().map(ToString::to_string).collect();
        assert_eq!(legal, allowed.iter().cloned().collect(), "{game:?}");
        let view = GameView::from(game);
        assert_eq!(view.board.legal.len() + view.choices.len(), allowed.len());

        let action = |word: &str| serde_json::from_value(word.into()).unwrap();
        let strays = ["pass", "take-first", "add-two", "offer-ten", "fifths-0", "fifths-9"];
        let cell = name(*self.free(|_| true).choose(self.rng).unwrap());
        for stray in strays.map(String::from).into_iter().chain([format!("offer-{cell}"), cell]) {
            let is_taken = self.game.clone().play(action(&stray)).is_ok();
            assert_eq!(is_taken, legal.contains(&stray), "{stray} in {:?}", self.game);
        }
        let index = *Vec::from_iter(0..among.min(allowed.len())).choose(self.rng).unwrap();
        self.game.play(action(&allowed[index])).unwrap();
        index
    }

    /// The free points whose distance from the centre suits, the nearest first.
    fn free(&self, suits: impl Fn(i32) -> bool) -> Vec<Point> {
        let distance = |&(x, y): &Point| (x - self.side / 2).abs().max((y - self.side / 2).abs());
        let all = (0..self.side).flat_map(|x| (0..self.side).map(move |y| (x, y)));
        let mut free: Vec<_> =
            all.filter(|point| !self.stones.contains(point) && suits(distance(point))).collect();
        free.sort_by_key(distance);
        free
    }

    /// Stones are kept close together, which often makes them symmetrical.
    fn place(&mut self, seat: Seat, suits: impl Fn(i32) -> bool) {
        let points = self.free(suits);
        let index = self.ask(seat, &Vec::from_iter(points.iter().copied().map(name)), 12);
        self.stones.push(points[index]);
    }

    fn anywhere(&mut self, seat: Seat) {
        self.place(seat, |_| true);
    }

    /// Says whether `seat` took a colour, and not the `other` way.
    fn take_color(&mut self, seat: Seat, other: Option<&str>) -> bool {
        let words = ["take-first", "take-second"].into_iter().chain(other).map(String::from);
        let index = self.ask(seat, &Vec::from_iter(words), 3);
        self.black = [seat, seat.other(), self.black][index];
        index < 2
    }

    fn count(&mut self, seat: Seat, most: usize) -> usize {
        1 + self.ask(seat, &Vec::from_iter((1..=most).map(|n| format!("fifths-{n}"))), most)
    }

    fn offer(&mut self, count: usize) {
        let mut offers = Vec::new();
        while offers.len() < count {
            let mut points = self.free(|_| true);
            points.retain(|&it| offers.iter().all(|&offer| !are_twins(&self.stones, offer, it)));
            self.refused_twins += 221 - offers.len() - points.len();
            let words = points.iter().map(|&point| format!("offer-{}", name(point)));
            offers.push(points[self.ask(self.black, &Vec::from_iter(words), 40)]);
        }
        let index =
            self.ask(self.white(), &Vec::from_iter(offers.iter().copied().map(name)), count);
        self.stones.push(offers[index]);
    }

    fn follow(&mut self, opening: Opening) {
        let (a, b) = (self.black, self.white());
        match opening {
            Opening::Free => {}
            Opening::Swap1 => {
                self.anywhere(a);
                self.take_color(b, None);
            }
            Opening::Swap2 => {
                (0..3).for_each(|_| self.anywhere(a));
                if !self.take_color(b, Some("add-two")) {
                    (0..2).for_each(|_| self.anywhere(b));
                    self.take_color(a, None);
                }
            }
            Opening::Pro | Opening::LongPro => {
                self.place(a, |distance| distance == 0);
                self.anywhere(b);
                self.place(a, |distance| distance >= if opening == Opening::Pro { 3 } else { 4 });
            }
            Opening::Rif | Opening::Yamaguchi | Opening::Soosyrv8 => {
                (0..3).for_each(|reach| self.place(a, |distance| distance <= reach));
                let mut count = if opening == Opening::Yamaguchi { self.count(a, 20) } else { 2 };
                self.take_color(b, None);
                self.anywhere(self.white());
                if opening == Opening::Soosyrv8 {
                    count = self.count(self.white(), 8);
                    self.take_color(self.black, None);
                }
                self.offer(count);
            }
            Opening::Taraguchi10 => {
                for reach in 0..5 {
                    let mover = if reach % 2 == 0 { self.black } else { self.white() };
                    self.place(mover, |distance| distance <= reach);
                    if !self.take_color(mover.other(), (reach == 3).then_some("offer-ten")) {
                        return self.offer(10);
                    }
                }
            }
        }
    }
}

#[test]
fn every_opening_of_every_rule_set_agrees() {
    let (mut rng, mut refused_twins) = (ChaCha8Rng::seed_from_u64(1), 0);
    for rules in RuleSet::ALL.into_iter().filter(|rules| !rules.has_gravity()) {
        let games = if rules == RuleSet::Renju { 40 } else { 12 };
        for &opening in rules.descriptor().openings {
            for (side, &starter) in rules.sides().cycle().zip(Seat::BOTH.iter().cycle()).take(games)
            {
                let start = Start::new(Variant::new(rules, side, side).unwrap());
                let game = Game::from_start(Start { opening, starter, ..start }).unwrap();
                let (rng, side, stones) = (&mut rng, side.into(), Vec::new());
                let mut referee =
                    Referee { game, rng, side, black: starter, stones, refused_twins };
                referee.follow(opening);
                assert_eq!(referee.game.prompt(), None, "{:?}", referee.game);
                let is_blacks = referee.stones.len().is_multiple_of(2);
                referee.anywhere(if is_blacks { referee.black } else { referee.white() });
                assert!(referee.game.cells().map(crate::point).eq(referee.stones));
                refused_twins = referee.refused_twins;
            }
        }
    }
    assert!(refused_twins > 100, "{refused_twins}");
}
