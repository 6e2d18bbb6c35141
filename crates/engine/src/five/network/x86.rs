//! The AVX2 and AVX-512 kernels, which are chosen at run time.

use std::arch::x86_64::*;

use super::{
    Evaluator,
    kernel::{Kernel, Register, instructions},
};
use crate::{
    cpu,
    five::{board::Board, point::PointSet, score::Score},
};

/// The kernel for `$count` of `$register`, which need `$features`.
macro_rules! kernel {
    ($register:ty, $count:literal, $features:literal) => {{
        #[target_feature(enable = $features)]
        fn evaluate(evaluator: &mut Evaluator, board: &Board) -> Score {
            evaluator.evaluate_with::<$register, $count>(board)
        }

        #[target_feature(enable = $features)]
        fn logits(evaluator: &mut Evaluator, board: &Board, points: PointSet, out: &mut Vec<i32>) {
            evaluator.logits_with::<$register, $count>(board, points, out);
        }

        Kernel { evaluate, logits }
    }};
}

pub(super) fn kernels() -> impl Iterator<Item = Kernel> {
    let avx2 = cpu::has_avx2().then_some(kernel!(Avx2, 2, "avx2,bmi1,bmi2"));
    let avx512 = cpu::has_avx512().then_some(kernel!(Avx512, 1, "avx512bw,avx512vl,bmi1,bmi2"));
    avx2.into_iter().chain(avx512)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

impl Register for Avx2 {
    instructions!(
        add: _mm256_add_epi16,
        sub: _mm256_sub_epi16,
        saturating_add: _mm256_adds_epi16,
        max: _mm256_max_epi16,
        gated: _mm256_mulhrs_epi16
    );

    #[inline(always)]
    fn dot(pairs: impl Iterator<Item = (Self, Self)>) -> i32 {
        // SAFETY: see `Register`.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for (a, b) in pairs {
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(a.0, b.0));
            }
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

impl Register for Avx512 {
    instructions!(
        add: _mm512_add_epi16,
        sub: _mm512_sub_epi16,
        saturating_add: _mm512_adds_epi16,
        max: _mm512_max_epi16,
        gated: _mm512_mulhrs_epi16
    );

    #[inline(always)]
    fn dot(pairs: impl Iterator<Item = (Self, Self)>) -> i32 {
        // SAFETY: see `Register`.
        unsafe {
            let mut sums = _mm512_setzero_si512();
            for (a, b) in pairs {
                sums = _mm512_add_epi32(sums, _mm512_madd_epi16(a.0, b.0));
            }
            _mm512_reduce_add_epi32(sums)
        }
    }
}
