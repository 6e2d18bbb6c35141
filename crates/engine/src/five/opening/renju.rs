//! Renju's tournament openings. White keeps the worst of the fifth moves that Black offers, so a
//! position with N offers to come is worth what Black's Nth best fifth move is.

use inarow_rules::{Action, Cell, Choice, Color, Game, Opening, Position, Prompt, Task};
use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    even,
    judge::{EVEN, Judge, after, allowed, better_colour},
};
use crate::five::{board::Board, counter::NodeCounter, network::Network, policy, score::Score};

/// How many of White's best fourth stones stand for all of them.
const FOURTHS: usize = 3;
/// How many third or fourth stones are compared.
const SHORTLIST: usize = 5;
/// How many fifth moves are searched beyond those that are wanted.
const SPARE_FIFTHS: usize = 12;
/// The most fifth moves that the computer asks for where the rule sets no limit.
const MOST_NAMED: usize = 10;

pub(super) fn act(
    game: &Game,
    prompt: &Prompt,
    counter: &NodeCounter,
    rng: &mut impl Rng,
    judge: &mut impl Judge,
) -> Action {
    let (position, mut player) = (game.position(), Opener { prompt, judge });
    match (prompt.task, position.stone_count()) {
        (Task::Pick, _) => Action::Place(player.worst_offer(position, counter)),
        (Task::Count, _) => Action::Choose(player.count(position, counter)),
        (Task::Choose, 5) => Action::Choose(better_colour(position, prompt, counter, player.judge)),
        (Task::Choose, _) => Action::Choose(player.colour(position, counter, rng)),
        (_, 0 | 1) => Action::Place(*allowed(game).choose(rng).expect("the zone has room")),
        (_, 2) => {
            let mut cells = distinct(position, allowed(game));
            cells.shuffle(rng);
            cells.truncate(SHORTLIST);
            Action::Place(player.least_costly(position, &cells, counter))
        }
        (_, 3) => {
            let cells = player.best(position, allowed(game), SHORTLIST, counter.part(5));
            let cells: Vec<_> = cells.into_iter().map(|(cell, _)| cell).collect();
            Action::Place(player.least_costly(position, &cells, counter))
        }
        _ => Action::Place(even::last_stone(game, counter, rng, player.judge)),
    }
}

struct Opener<'a, J> {
    prompt: &'a Prompt,
    judge: &'a mut J,
}

impl<J: Judge> Opener<'_, J> {
    /// How many fifth moves Black offers, or may be made to.
    fn most_fifths(&self) -> usize {
        self.prompt.fifths.map(usize::from).unwrap_or(match self.prompt.opening {
            Opening::Rif => 2,
            Opening::Soosyrv8 => 8,
            _ => MOST_NAMED,
        })
    }

    /// The best `count` of `cells`, no two of them equivalent.
    fn best(
        &mut self,
        position: &Position,
        cells: Vec<Cell>,
        count: usize,
        counter: NodeCounter,
    ) -> Vec<(Cell, Score)> {
        let network = Network::builtin(position.variant().rules());
        let ranked =
            policy::ranked(network, &Board::new(position), cells.into_iter().map(Into::into));
        // Up to eight points can be one move.
        let likely = ranked.into_iter().take(8 * (count + SPARE_FIFTHS)).map(Cell::from);
        let mut cells = distinct(position, likely);
        cells.truncate(count + SPARE_FIFTHS);
        self.judge.rank(position, Some(&cells), count, counter)
    }

    /// Black's score with one offer, with two, and so on, after three stones or four.
    fn worth(&mut self, position: &Position, counter: &NodeCounter) -> Vec<Score> {
        let (cells, fifths) = (position.legal().collect(), self.most_fifths());
        if position.stone_count() == 4 {
            let best = self.best(position, cells, fifths, counter.part(1));
            return best.into_iter().map(|(_, score)| score).collect();
        }
        let share = FOURTHS as u32 + 1;
        let mut least = vec![Score::MAX; fifths];
        for (fourth, _) in self.best(position, cells, FOURTHS, counter.part(share)) {
            let worth = self.worth(&after(position, fourth), &counter.part(share));
            least.iter_mut().zip(worth).for_each(|(least, score)| *least = score.min(*least));
        }
        least
    }

    /// What a third or fourth stone gives the opponent, if it leaves Black that `worth`.
    fn cost(&self, stones: usize, worth: &[Score]) -> Score {
        let (best, last) = (worth[0], worth[worth.len() - 1]);
        match (self.prompt.opening, stones) {
            (Opening::Rif | Opening::Yamaguchi, 4) => last,
            (Opening::Rif, _) => last.abs(),
            (Opening::Yamaguchi, _) | (Opening::Soosyrv8, 4) => worth[most_even(worth)].abs(),
            // A weaker stone can still level the game, unless a colour is past helping.
            (_, 3) => last.max(0),
            _ => last.max(-best).max(0),
        }
    }

    /// Of stones that cost next to nothing, the first of `cells`.
    fn least_costly(&mut self, position: &Position, cells: &[Cell], counter: &NodeCounter) -> Cell {
        let stones = position.stone_count() + 1;
        let is_last_word =
            stones == 4 && matches!(self.prompt.opening, Opening::Rif | Opening::Yamaguchi);
        let cost = |&&cell: &&Cell| {
            let worth = self.worth(&after(position, cell), &counter.part(SHORTLIST as u32 + 1));
            let cost = self.cost(stones, &worth);
            if is_last_word { cost } else { cost.max(EVEN / 3) }
        };
        *cells.iter().min_by_key(cost).expect("the zone has room")
    }

    fn count(&mut self, position: &Position, counter: &NodeCounter) -> Choice {
        Choice::Fifths(most_even(&self.worth(position, counter)) as u8 + 1)
    }

    /// A choice before the fifth stone.
    fn colour(&mut self, position: &Position, counter: &NodeCounter, rng: &mut impl Rng) -> Choice {
        let by_lot = Choice::take(Color::BOTH[rng.random_range(0..2)]);
        // Whoever places the next stone can still level the game.
        if position.stone_count() < 3 {
            return by_lot;
        }
        let worth = self.worth(position, counter);
        let last = worth[worth.len() - 1];
        match (self.prompt.opening, position.stone_count()) {
            (Opening::Soosyrv8 | Opening::Taraguchi10, 3) if last < EVEN => by_lot,
            (Opening::Taraguchi10, 4) if last >= 0 => Choice::OfferTen,
            // The other player must then level the game, and this one has the last choice.
            (Opening::Taraguchi10, 4) => Choice::TakeSecond,
            _ if last >= 0 => Choice::TakeFirst,
            _ => Choice::TakeSecond,
        }
    }

    fn worst_offer(&mut self, position: &Position, counter: &NodeCounter) -> Cell {
        let offers = &self.prompt.offers;
        let for_white = |&&offer: &&Cell| {
            self.judge.score(&after(position, offer), counter.part(offers.len() as u32))
        };
        *offers.iter().max_by_key(for_white).expect("there is an offer")
    }
}

/// The place of the score that is nearest to even.
fn most_even(worth: &[Score]) -> usize {
    (0..worth.len()).min_by_key(|&place| worth[place].abs()).unwrap_or(0)
}

/// The first of each set of `cells` that are one move by symmetry.
fn distinct(position: &Position, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut kept: Vec<Cell> = Vec::new();
    for cell in cells {
        if !kept.iter().any(|&twin| position.board().are_equivalent(twin, cell)) {
            kept.push(cell);
        }
    }
    kept
}
