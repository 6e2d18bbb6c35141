//! The lanes of a [`Pair`] in WebAssembly SIMD.

use std::{
    arch::wasm32::{
        i8x16_shuffle, i64x2_gt, u64x2, u64x2_add, u64x2_eq, u64x2_extract_lane, u64x2_shl,
        u64x2_shr, u64x2_splat, u64x2_sub, v128, v128_and, v128_bitselect, v128_not, v128_or,
        v128_xor,
    },
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use crate::four::bits::Lanes;

#[derive(Clone, Copy)]
pub(in crate::four) struct Pair(v128);

impl Pair {
    #[inline(always)]
    pub(super) fn new([first, second]: [u64; 2]) -> Self {
        Self(u64x2(first, second))
    }

    #[inline(always)]
    pub(super) fn lanes(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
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
