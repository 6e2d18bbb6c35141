//! The instructions that the network runs on. All kernels give the same numbers.

use std::{array, mem};

use super::{Evaluator, LANES};
use crate::five::{board::Board, point::PointSet, score::Score};

/// The features of a point or a line, which fill one cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Lanes(pub(super) [i16; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self([0; LANES]);

    /// `row` times `scale`, rounded. It leaves out -32768, whose square CPUs round differently.
    #[inline(always)]
    pub(super) fn new(row: &[f32; LANES], scale: f32) -> Self {
        // Added to this, a small number is rounded to a whole one, and fills the low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let mut lanes = Self::ZERO;
        for (lane, number) in lanes.0.iter_mut().zip(row) {
            *lane = ((number * scale).clamp(-32767.0, 32767.0) + ROUNDER).to_bits() as i16;
        }
        lanes
    }
}

/// Some lanes of 16 bits. Sums wrap unless they say otherwise.
///
/// The methods assume the CPU's support, so a type that needs more than every CPU of its target
/// has stays private to the module that checks for it.
pub(super) trait Register: Copy {
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The product with a fraction of 15 bits, rounded half up.
    fn gated(self, gate: Self) -> Self;
    /// The sum of the products of each pair's lanes.
    fn dot(pairs: impl Iterator<Item = (Self, Self)>) -> i32;
}

/// [`Lanes`] in `N` registers.
#[derive(Clone, Copy)]
pub(super) struct Vector<R, const N: usize>([R; N]);

macro_rules! lane_by_lane {
    ($($name:ident),*) => {$(
        #[inline(always)]
        pub(super) fn $name(mut self, other: Self) -> Self {
            for index in 0..N {
                self.0[index] = self.0[index].$name(other.0[index]);
            }
            self
        }
    )*};
}

impl<R: Register, const N: usize> Vector<R, N> {
    lane_by_lane!(add, sub, saturating_add, max, gated);

    #[inline(always)]
    pub(super) fn load(lanes: &Lanes) -> Self {
        const { assert!(size_of::<Self>() == size_of::<Lanes>()) };
        // SAFETY: the sizes agree, and any bits are a valid register.
        unsafe { mem::transmute_copy(lanes) }
    }

    #[inline(always)]
    pub(super) fn lanes(self) -> Lanes {
        // SAFETY: as in `load`, which made every vector.
        unsafe { mem::transmute_copy(&self) }
    }

    #[inline(always)]
    pub(super) fn positive(self) -> Self {
        self.max(Self::load(&Lanes::ZERO))
    }

    /// The dot product of each of `vectors` with its `weights`, added up.
    #[inline(always)]
    pub(super) fn dot(vectors: [Self; 2], weights: [Self; 2]) -> i32 {
        R::dot(
            (0..2 * N)
                .map(|index| (vectors[index / N].0[index % N], weights[index / N].0[index % N])),
        )
    }
}

/// The portable register, which a compiler is free to vectorise.
impl Register for [i16; 8] {
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        array::from_fn(|i| self[i].wrapping_add(other[i]))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        array::from_fn(|i| self[i].wrapping_sub(other[i]))
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        array::from_fn(|i| self[i].saturating_add(other[i]))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        array::from_fn(|i| Ord::max(self[i], other[i]))
    }

    #[inline(always)]
    fn gated(self, gate: Self) -> Self {
        array::from_fn(|i| ((i32::from(self[i]) * i32::from(gate[i]) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn dot(pairs: impl Iterator<Item = (Self, Self)>) -> i32 {
        let lanes = pairs.flat_map(|(a, b)| a.into_iter().zip(b));
        lanes.fold(0, |sum, (a, b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
    }
}

/// The evaluator's two entrances, compiled for one set of instructions that this CPU has.
#[derive(Clone, Copy)]
pub(in crate::five) struct Kernel {
    pub(super) evaluate: unsafe fn(&mut Evaluator, &Board) -> Score,
    pub(super) logits: unsafe fn(&mut Evaluator, &Board, PointSet, &mut Vec<i32>),
}

impl Kernel {
    pub(in crate::five) const PORTABLE: Self = Self::of::<[i16; 8], 4>();

    /// For registers that every CPU of the target has.
    pub(super) const fn of<R: Register, const N: usize>() -> Self {
        Self {
            evaluate: |evaluator, board| evaluator.evaluate_with::<R, N>(board),
            logits: |evaluator, board, points, out| {
                evaluator.logits_with::<R, N>(board, points, out)
            },
        }
    }

    /// Those that run here, the slowest first.
    pub(in crate::five) fn available() -> impl Iterator<Item = Self> {
        let kernels = [Self::PORTABLE].into_iter();
        #[cfg(target_arch = "x86_64")]
        let kernels = kernels.chain(super::x86::kernels());
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        let kernels = kernels.chain([super::neon::KERNEL]);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        let kernels = kernels.chain([super::wasm::KERNEL]);
        kernels
    }

    pub(super) fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::PORTABLE)
    }
}

/// Implements [`Register`]'s operations on two registers, each by the one instruction named.
#[allow(unused_macros, reason = "some targets have only the portable kernel")]
macro_rules! instructions {
    ($($name:ident: $instruction:ident),*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "some targets' instructions are safe")]
        fn $name(self, other: Self) -> Self {
            // SAFETY: see `Register`.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}
#[allow(unused_imports, reason = "some targets have only the portable kernel")]
pub(super) use instructions;
