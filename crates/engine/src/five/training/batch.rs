//! Random samples as the tensors that `training/model.py` reads, in the safetensors format.

use std::collections::BTreeMap;

use inarow_rules::{Position, Variant};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use safetensors::{Dtype, tensor::TensorView};

use super::samples::{Sample, TrainingGame};
use crate::five::{
    board::Board,
    network::{
        FIRST_LIVE,
        layout::{self, Place},
        weights,
    },
    pattern, policy,
};

/// Targets travel as whole multiples of one over this.
const TARGET_SCALE: f32 = 65536.0;

/// The terms of each pattern's rows, and which patterns have features.
pub fn pattern_terms() -> Vec<u8> {
    let terms = pattern::combinations().flat_map(weights::terms).map(|term| term as i32).collect();
    serialize(&[("terms", terms), ("first_live", vec![FIRST_LIVE as i32])])
}

/// An endless, seeded series of batches. Each is of one side, drawn by its share of the samples.
pub struct Batches<'a> {
    by_side: Vec<(&'static str, Vec<(&'a TrainingGame, Sample)>)>,
    size: usize,
    rng: ChaCha8Rng,
}

impl<'a> Batches<'a> {
    pub fn new(games: &'a [TrainingGame], size: usize, seed: u64) -> Self {
        let mut by_side = BTreeMap::<_, Vec<_>>::new();
        for game in games {
            for &sample in &game.samples {
                let side = weights::side(game.rules, sample.mover());
                by_side.entry(side).or_default().push((game, sample));
            }
        }
        Self { by_side: by_side.into_iter().collect(), size, rng: ChaCha8Rng::seed_from_u64(seed) }
    }
}

impl Iterator for Batches<'_> {
    /// The side's name, and the tensors.
    type Item = (&'static str, Vec<u8>);

    fn next(&mut self) -> Option<Self::Item> {
        let (side, samples) = self.by_side.choose_weighted(&mut self.rng, |it| it.1.len()).ok()?;
        let empty = Board::new(&Position::new(Variant::usual(samples[0].0.rules)));
        let (mut batch, mut board) = (Batch::default(), empty);
        for _ in 0..self.size {
            let &(game, sample) = samples.choose(&mut self.rng)?;
            game.moves[..sample.ply.into()].iter().for_each(|&point| board.play(point));
            batch.add(&board, sample);
            (0..sample.ply).for_each(|_| board.undo());
        }
        let Batch { points, moves, best, targets } = batch;
        let tensors = [("points", points), ("moves", moves), ("best", best), ("targets", targets)];
        Some((side, serialize(&tensors)))
    }
}

#[derive(Default)]
struct Batch {
    /// A row for each point that has features or is a candidate: its sample, the mover's code, the
    /// opponent's, its edge, its four lines and the four lines' shapes.
    points: Vec<i32>,
    /// A row for each candidate: its row of `points`, the mode and its two contexts.
    moves: Vec<i32>,
    /// The rows of `moves` that are best.
    best: Vec<i32>,
    targets: Vec<i32>,
}

impl Batch {
    const POINT_ROW: usize = 12;
    const MOVE_ROW: usize = 4;

    fn add(&mut self, board: &Board, sample: Sample) {
        let (number, mover, mode) = (self.targets.len(), board.turn(), policy::mode(board));
        let (candidates, contexts) = (sample.candidates(board), policy::contexts(board, mode));
        for point in board.empty() {
            let state = board.state(point);
            let (own, other) = (state.pattern(mover), state.pattern(mover.other()));
            if candidates.contains(point) {
                if sample.best == Some(point) {
                    self.best.push((self.moves.len() / Self::MOVE_ROW) as i32);
                }
                let [last, before] = contexts(point, own, other);
                let row = [self.points.len() / Self::POINT_ROW, mode, last, before];
                self.moves.extend(row.map(|it| it as i32));
            } else if own.code().max(other.code()) < FIRST_LIVE {
                continue;
            }
            let place = Place::of(point, board.side());
            let first_line = (number * layout::lines(board.side())) as i32;
            self.points
                .extend([number, own.code(), other.code(), place.edge.into()].map(|it| it as i32));
            self.points.extend(place.lines.map(|line| first_line + i32::from(line)));
            self.points.extend(state.shapes_for(mover).map(i32::from));
        }
        self.targets.push((sample.target * TARGET_SCALE) as i32);
    }
}

fn serialize(tensors: &[(&str, Vec<i32>)]) -> Vec<u8> {
    let views = tensors.iter().map(|(name, numbers)| {
        let view = TensorView::new(Dtype::I32, vec![numbers.len()], bytemuck::cast_slice(numbers));
        (name, view.expect("the shape is the length"))
    });
    safetensors::serialize(views, None).expect("the tensors are whole")
}
