//! Games between sets of weights at a fixed number of nodes a move.

use inarow_rules::{Cell, Color, Position, RuleSet, Variant};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{Losses, Record, TrainingGame, Weights, WeightsError, samples::DRAWN_AT};
use crate::{
    Budget, Limits,
    five::{
        board::Board,
        counter::NodeCounter,
        network::{Kernel, Network},
        point::Point,
        policy,
        score::{self, Score},
        search::{self, RootMove, SearchParams},
        table::TranspositionTable,
        tactics::Tactics,
    },
};

/// Later moves teach little for their cost, so most games stop at this many stones.
const USUAL_STONES: usize = 60;
/// The share of self-play games that go on until they count as drawn.
const LONG_GAMES: f64 = 0.3;
/// The share of self-play moves that are drawn from the policy's [`EXPLORED_MOVES`] best. A search
/// mostly evaluates positions after poor moves, so the weights must have met them.
const EXPLORATION: f64 = 0.08;
const EXPLORED_MOVES: usize = 12;
/// An opening is used if a search scores it within this of even.
const BALANCE: Score = 200;

/// Weights with the means to play one rule set on 15x15.
pub struct Contestant {
    rules: RuleSet,
    network: Network,
    table: TranspositionTable,
    nodes: u64,
}

impl Contestant {
    pub fn new(weights: &Weights, rules: RuleSet, nodes: u64) -> Result<Self, WeightsError> {
        let network = Network::new(weights, rules)?;
        Ok(Self { rules, network, table: TranspositionTable::new(1 << 19), nodes })
    }

    /// Has it use no vector instructions of its own choosing.
    #[must_use]
    pub fn portable(self) -> Self {
        Self { network: self.network.with_kernel(Kernel::PORTABLE), ..self }
    }

    /// How well it predicts the `games` of its rule set without a search.
    pub fn losses<'a>(&self, games: impl Iterator<Item = &'a TrainingGame>) -> Losses {
        let mut losses = Losses::default();
        for game in games.filter(|game| game.rules == self.rules) {
            game.add_losses(&self.network, &mut losses);
        }
        losses
    }

    /// The legal moves in the policy's order, and the best of them; `None` if there is none.
    fn search(
        &mut self,
        position: &Position,
        played: &[Cell],
        nodes: u64,
    ) -> Option<(Vec<Point>, RootMove)> {
        let mut board =
            Board::new(position).with_earlier_moves(played.iter().rev().map(|&cell| cell.into()));
        let points = board.sensible_moves();
        let ranked = policy::ranked(&self.network, &board, points);
        let moves: Vec<_> = ranked.iter().map(|&point| RootMove::new(point, 0)).collect();
        moves.first()?;
        self.table.begin(true);
        let depth = if moves.len() == 1 { 1 } else { u32::MAX };
        let params = SearchParams {
            network: &self.network,
            table: &self.table,
            threads: 1,
            lines: 1,
            depth,
        };
        let counter = NodeCounter::new(&Limits::new(Budget::Nodes(nodes)));
        Some((
            ranked,
            search::search_position(&board, moves, &params, counter, &mut |_| ())
                .best
                .swap_remove(0),
        ))
    }

    /// Three to eight scattered stones that leave the game open.
    fn opening(&mut self, rng: &mut impl Rng) -> (Position, Vec<Cell>) {
        loop {
            let mut position = Position::new(Variant::usual(self.rules));
            let (x, y, spread) =
                (rng.random_range(1..14), rng.random_range(1..14), rng.random_range(2..=4));
            let mut near = |centre: i64| centre + rng.random_range(-spread..=spread);
            let scattered: Vec<_> =
                (0..8).filter_map(|_| Cell::checked(near(x), near(y))).collect();
            let count = rng.random_range(3..=8);
            let cells: Vec<_> = scattered
                .into_iter()
                .take(count)
                .filter(|&cell| position.play(cell).is_ok())
                .collect();
            let searched = self.search(&position, &cells, 250);
            if !cells.is_empty() && searched.is_some_and(|(_, best)| best.score.abs() < BALANCE) {
                return (position, cells);
            }
        }
    }
}

/// Plays until the patterns alone show the winner.
pub fn self_play(player: &mut Contestant, seed: u64) -> Record {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    player.table.begin(false);
    let (mut position, mut played) = player.opening(&mut rng);
    let mut moves: Vec<_> = played.iter().map(|&cell| (cell, None)).collect();
    let most = if rng.random_bool(LONG_GAMES) { DRAWN_AT } else { USUAL_STONES };
    while position.outcome().is_none() && played.len() < most {
        let tactics = Board::new(&position).tactics();
        let Some((ranked, best)) = player.search(&position, &played, player.nodes) else { break };
        let explored = ranked[..ranked.len().min(EXPLORED_MOVES)]
            .choose(&mut rng)
            .filter(|_| rng.random_bool(EXPLORATION));
        let cell = explored.copied().unwrap_or(best.point).into();
        let is_forced = matches!(tactics, Tactics::Block(_));
        moves.push((cell, (!is_forced).then_some((best.point.into(), best.score))));
        played.push(cell);
        if matches!(tactics, Tactics::Win(..) | Tactics::Loss) || position.play(cell).is_err() {
            break;
        }
    }
    Record { rules: player.rules, moves }
}

/// The first player's points, from 0 to 2, for one opening played with each colour.
pub fn duel(players: &mut [Contestant; 2], seed: u64) -> f64 {
    let (opening, cells) = players[1].opening(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut play = |first: Color| {
        let (mut position, mut played) = (opening.clone(), cells.clone());
        players.iter_mut().for_each(|player| player.table.begin(false));
        while played.len() < DRAWN_AT {
            let is_first = position.turn() == first;
            let player = &mut players[usize::from(!is_first)];
            let Some((_, best)) = player.search(&position, &played, player.nodes) else { break };
            if score::is_proved(best.score) {
                return f64::from((best.score > 0) == is_first);
            }
            played.push(best.point.into());
            if position.play(best.point.into()).is_err() || position.outcome().is_some() {
                break;
            }
        }
        0.5
    };
    Color::BOTH.into_iter().map(&mut play).sum()
}
