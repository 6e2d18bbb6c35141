//! The weights from which tuning starts.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::five::{
    shape::Shape,
    weights::{DIRECT, LANES, LAYER, LENGTH, OUTPUT, ROW, Weights},
};

/// A player that knows only that longer and more open shapes are better. The rest is small
/// noise, without which the hidden units would all learn the same thing.
pub fn prior() -> Weights {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut weights = vec![0.0; LENGTH];
    for shape in Shape::ALL {
        let worth = match shape {
            Shape::Dead | Shape::ClosedOne | Shape::One | Shape::Foul => 0.0,
            Shape::ClosedTwo => 0.1,
            Shape::Two | Shape::WideTwo | Shape::WidestTwo => 0.5,
            Shape::ClosedThree | Shape::WideClosedThree => 0.7,
            Shape::Three | Shape::WideThree | Shape::Four => 2.0,
            Shape::OpenFour | Shape::Five => 3.0,
        };
        let row = &mut weights[shape as usize * ROW..][..ROW];
        row[..LANES].fill_with(|| worth * rng.random_range(-0.05..0.1));
        row[0] = worth / 10.0;
        row[LANES..].chunks_mut(2).for_each(|pair| pair.copy_from_slice(&[worth, 0.7 * worth]));
    }
    (weights[DIRECT][0], weights[DIRECT][LANES]) = (1.0, -0.7);
    weights[LAYER].fill_with(|| rng.random_range(-0.25..0.25));
    weights[OUTPUT].fill_with(|| rng.random_range(-0.05..0.05));
    Weights([weights.clone(), weights.clone(), weights])
}
