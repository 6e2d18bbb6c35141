//! Four boards in one AVX2 register, so that the search looks at four moves for the price of one.

use std::{
    arch::x86_64::{
        __m256i, _mm_cvtsi32_si128, _mm256_add_epi64, _mm256_and_si256, _mm256_blendv_epi8,
        _mm256_cmpeq_epi64, _mm256_cmpgt_epi64, _mm256_or_si256, _mm256_shuffle_epi8,
        _mm256_sll_epi64, _mm256_srl_epi64, _mm256_sub_epi64, _mm256_testz_si256, _mm256_xor_si256,
    },
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use super::{
    bits::Lanes,
    grid::Node,
    kernel::{Kernel, PerColumn},
    order::Ranking,
    search::Search,
};

/// Values exist only inside its [`Kernel::search`], whose caller vouches for the CPU.
#[derive(Clone, Copy)]
pub(super) struct Quad(__m256i);

macro_rules! quad {
    ($intrinsics:expr) => {
        // SAFETY: a `Quad` exists only on a CPU with AVX2, and these intrinsics touch no memory.
        Quad(unsafe { $intrinsics })
    };
}

impl Quad {
    #[inline(always)]
    fn new(lanes: [u64; 4]) -> Self {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid in each.
        Self(unsafe { transmute::<[u64; 4], __m256i>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u64; 4] {
        // SAFETY: as in `new`.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }
}

impl Kernel for Quad {
    /// The first of four columns in a row.
    type Columns = usize;
    type Ranks = PerColumn<i32>;

    #[inline(always)]
    fn groups(moves: u64) -> impl Iterator<Item = (usize, Self)> {
        let left = Self::new([0xff, 0xff << 8, 0xff << 16, 0xff << 24]);
        [(0, Self::splat(moves) & left), (4, Self::splat(moves) & left << 32)].into_iter()
    }

    #[inline(always)]
    fn load(from: &PerColumn<u64>, column: usize) -> Self {
        Self::new([from[column], from[column + 1], from[column + 2], from[column + 3]])
    }

    #[inline(always)]
    fn store(self, into: &mut PerColumn<u64>, column: usize) {
        into[column..column + 4].copy_from_slice(&self.lanes());
    }

    #[inline(always)]
    fn union(self) -> u64 {
        let [a, b, c, d] = self.lanes();
        a | b | c | d
    }

    #[inline(always)]
    fn has_cells(self) -> bool {
        // SAFETY: as in `quad!`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn rank(ranking: &Ranking<u64>, moves: u64, threats: &PerColumn<u64>) -> PerColumn<i32> {
        ranking.one_by_one::<Self>(moves, threats)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    unsafe fn search(search: &mut Search<'_, Self>, node: &Node<u64>, target: i32) -> i32 {
        search.visit(node, target)
    }
}

impl Lanes for Quad {
    type Bits = u64;
    const STRIDE: u32 = u64::STRIDE;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self::new([bits; 4])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        quad!(_mm256_add_epi64(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        quad!(_mm256_sub_epi64(self.0, other.0))
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        quad!(_mm256_cmpeq_epi64(self.0, Self::splat(0).0))
    }

    #[inline(always)]
    fn mirror(self, width: u32) -> Self {
        let (low, high) = (0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f);
        quad!(_mm256_shuffle_epi8(self.0, Self::new([low, high, low, high]).0)) >> (64 - 8 * width)
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        quad!(_mm256_blendv_epi8(self.0, other.0, _mm256_cmpgt_epi64(self.0, other.0)))
    }
}

impl BitAnd for Quad {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        quad!(_mm256_and_si256(self.0, other.0))
    }
}

impl BitOr for Quad {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        quad!(_mm256_or_si256(self.0, other.0))
    }
}

impl BitXor for Quad {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        quad!(_mm256_xor_si256(self.0, other.0))
    }
}

impl Shl<u32> for Quad {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        quad!(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
    }
}

impl Shr<u32> for Quad {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        quad!(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32)))
    }
}

impl Not for Quad {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}
