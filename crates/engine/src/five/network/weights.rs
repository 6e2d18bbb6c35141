//! The network's file: 16-bit tensors in the safetensors format, as `training/model.py` writes it.

use inarow_rules::{Color, RuleSet};
use safetensors::{Dtype, SafeTensorError, SafeTensors};

use crate::five::{
    pattern::{Force, lists, rank},
    shape::Shape,
};

/// Raised whenever a tensor changes its shape or its meaning. The first release's bare list of
/// numbers was 1.
const VERSION: &str = "2";
/// The file holds multiples of this.
const UNIT: f32 = 1.0 / 4096.0;

const SINGLES: usize = Shape::ALL.len();
const PAIRS: usize = lists(SINGLES, 2);
pub(in crate::five) const TERMS: usize = SINGLES + PAIRS + lists(SINGLES, 3);
/// Patterns have a logit for each mode of the policy: quiet, facing a double threat, facing a three.
pub(super) const MODES: usize = 3;
/// The ways in which a point can lie relative to a recent move.
pub(in crate::five) const RELATIONS: usize = 16;
/// The policy's logits for where a point lies: by mode, recent move, force and relation.
pub(super) const CONTEXTS: usize = MODES * 2 * Force::COUNT * RELATIONS;

/// The weights for every rule set of five in a row.
pub struct Weights<'a>(SafeTensors<'a>);

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error("it is not a safetensors file: {0}")]
    Format(#[from] SafeTensorError),
    #[error("the network has version {0:?}, and only version {VERSION} is read")]
    Version(String),
    #[error("the tensor {0} is missing, or is not {1} 16-bit integers")]
    Tensor(String, usize),
}

impl<'a> Weights<'a> {
    pub fn builtin() -> Self {
        Self::from_bytes(include_bytes!("../../../data/five.safetensors"))
            .expect("the file has this version")
    }

    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, WeightsError> {
        let (_, header) = SafeTensors::read_metadata(bytes)?;
        match header.metadata().as_ref().and_then(|all| all.get("version")) {
            Some(version) if version == VERSION => Ok(Self(SafeTensors::deserialize(bytes)?)),
            other => Err(WeightsError::Version(other.cloned().unwrap_or_default())),
        }
    }

    /// The `count` rows of one of `side`'s tensors.
    pub(in crate::five) fn rows<const WIDTH: usize>(
        &self,
        side: &str,
        name: &str,
        count: usize,
    ) -> Result<Vec<[f32; WIDTH]>, WeightsError> {
        let (name, length) = (format!("{side}.{name}"), count * WIDTH);
        let tensor = self.0.tensor(&name).ok();
        let tensor = tensor.filter(|it| it.dtype() == Dtype::I16 && it.data().len() == 2 * length);
        let (pairs, _) = tensor.ok_or(WeightsError::Tensor(name, length))?.data().as_chunks();
        let row = |row: &[[u8; 2]; WIDTH]| row.map(|it| f32::from(i16::from_le_bytes(it)) * UNIT);
        Ok(pairs.as_chunks().0.iter().map(row).collect())
    }
}

/// The name of the tensors that judge positions with `mover` to move.
pub(in crate::five) fn side(rules: RuleSet, mover: Color) -> &'static str {
    match (rules, mover) {
        (RuleSet::Freestyle | RuleSet::Four, _) => "freestyle",
        (RuleSet::Standard, _) => "standard",
        (RuleSet::Caro, _) => "caro",
        (RuleSet::Renju, Color::First) => "renju-black",
        (RuleSet::Renju, Color::Second) => "renju-white",
    }
}

/// The rows whose sum is a pattern's: its shapes, its pairs and its best three, so that rare
/// patterns learn from common ones. `shapes` ascend.
pub(in crate::five) fn terms(shapes: [Shape; 4]) -> [usize; 11] {
    let single = |i: usize| shapes[i] as usize;
    let pair = |i: usize, j: usize| SINGLES + rank(&[shapes[i], shapes[j]]);
    [
        single(0),
        single(1),
        single(2),
        single(3),
        pair(0, 1),
        pair(0, 2),
        pair(0, 3),
        pair(1, 2),
        pair(1, 3),
        pair(2, 3),
        SINGLES + PAIRS + rank(&shapes[1..]),
    ]
}
