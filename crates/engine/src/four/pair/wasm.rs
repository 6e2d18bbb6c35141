//! The lanes of a [`Pair`] in WebAssembly SIMD.

use std::{
    arch::wasm32::{
        i8x16_eq, i8x16_shuffle, i16x8_extend_low_i8x16, i32x4, i32x4_eq, i32x4_extend_high_i16x8,
        i32x4_extend_low_i16x8, i32x4_extract_lane, i32x4_shuffle, i32x4_splat, i64x2_gt,
        u32x4_max, u64x2, u64x2_add, u64x2_eq, u64x2_extract_lane, u64x2_shl, u64x2_shr,
        u64x2_splat, u64x2_sub, v128, v128_and, v128_andnot, v128_any_true, v128_bitselect,
        v128_not, v128_or, v128_xor,
    },
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use crate::four::{
    bits::{Bits, Lanes},
    kernel::PerColumn,
    queue::{self, TAKEN},
};

#[derive(Clone, Copy)]
pub(in crate::four) struct Pair(v128);

impl Pair {
    #[inline(always)]
    pub(super) fn new([first, second]: [u64; 2]) -> Self {
        Self(u64x2(first, second))
    }

    #[inline(always)]
    pub(super) fn is_nonzero(self) -> bool {
        v128_any_true(self.0)
    }

    #[inline(always)]
    pub(super) fn lanes(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }
}

/// The ranks of eight columns in two registers, as distances from [`TAKEN`].
#[derive(Clone, Copy)]
pub(in crate::four) struct Ranks(v128, v128);

impl queue::Ranks for Ranks {
    #[inline(always)]
    fn pop<B: Bits>(&mut self) -> i32 {
        let Self(left, right) = *self;
        let four = u32x4_max(left, right);
        let two = u32x4_max(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        let highest = u32x4_max(two, i32x4_shuffle::<1, 0, 3, 2>(two, two));
        self.0 = v128_andnot(left, i32x4_eq(left, highest));
        self.1 = v128_andnot(right, i32x4_eq(right, highest));
        i32x4_extract_lane::<0>(highest) ^ TAKEN
    }

    #[inline(always)]
    fn take<B: Bits>(&mut self, moves: B) {
        let kept = i16x8_extend_low_i8x16(i8x16_eq(u64x2_splat(moves.digest()), u64x2_splat(0)));
        self.0 = v128_and(self.0, i32x4_extend_low_i16x8(kept));
        self.1 = v128_and(self.1, i32x4_extend_high_i16x8(kept));
    }

    fn to_array(self) -> PerColumn<i32> {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid in each.
        let ranks = unsafe { transmute::<[v128; 2], [i32; 8]>([self.0, self.1]) };
        std::array::from_fn(|column| ranks.get(column).map_or(TAKEN, |rank| rank ^ TAKEN))
    }

    #[inline(always)]
    fn from_array([a, b, c, d, e, f, g, h, _]: PerColumn<i32>) -> Self {
        let taken = i32x4_splat(TAKEN);
        Self(v128_xor(i32x4(a, b, c, d), taken), v128_xor(i32x4(e, f, g, h), taken))
    }
}

impl Lanes for Pair {
    type Bits = u64;
    const STRIDE: u32 = u64::STRIDE;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(u64x2_splat(bits))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(u64x2_add(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(u64x2_sub(self.0, other.0))
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        Self(u64x2_eq(self.0, u64x2_splat(0)))
    }

    #[inline(always)]
    fn mirror(self, width: u32) -> Self {
        let reversed =
            i8x16_shuffle::<7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8>(self.0, self.0);
        Self(reversed) >> (64 - 8 * width)
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(v128_bitselect(other.0, self.0, i64x2_gt(self.0, other.0)))
    }
}

impl BitAnd for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }
}

impl BitOr for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }
}

impl BitXor for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
}

impl Shl<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(u64x2_shl(self.0, bits))
    }
}

impl Shr<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(u64x2_shr(self.0, bits))
    }
}

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(v128_not(self.0))
    }
}
