//! The lanes of a [`Pair`] in NEON.

use std::{
    arch::aarch64::{
        uint64x2_t, vaddlvq_s16, vaddq_u64, vandq_u64, vbslq_u64, vceqzq_u64, vcgtq_s64, vcntq_u8,
        vcombine_s16, vcombine_u64, vcreate_u64, vdup_n_s16, vdupq_n_s16, vdupq_n_s64, vdupq_n_u64,
        veorq_u64, vgetq_lane_u64, vmlaq_s16, vorrq_u64, vpaddlq_u8, vreinterpretq_s16_u16,
        vreinterpretq_s64_u64, vreinterpretq_u8_u64, vreinterpretq_u64_u8, vrev64q_u8, vshlq_u64,
        vsubq_u64,
    },
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use crate::four::{bits::Lanes, kernel::PerColumn, order::TERMS};

#[derive(Clone, Copy)]
pub(in crate::four) struct Pair(uint64x2_t);

pub(in crate::four) type Ranks = PerColumn<i32>;

macro_rules! neon {
    ($intrinsics:expr) => {
        // SAFETY: this file is built only for targets with NEON, and the intrinsics touch no
        // memory.
        unsafe { $intrinsics }
    };
}

/// [`Kernel::weigh`](crate::four::kernel::Kernel::weigh) without leaving the vector registers,
/// which are the only place where this CPU counts bits. A 16-bit sum covers 16 bits of seven sets,
/// so it holds weights of up to 292.
#[inline(always)]
pub(super) fn weigh(weights: [i32; TERMS], sets: [u64; TERMS]) -> i32 {
    let mut sums = neon!(vdupq_n_s16(0));
    for pair in 0..TERMS / 2 {
        let (a, b) = (2 * pair, 2 * pair + 1);
        debug_assert!(weights[a].abs().max(weights[b].abs()) <= 292);
        let bits = Pair::new([sets[a], sets[b]]);
        let counts = neon!(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(bits.0))));
        let factors =
            neon!(vcombine_s16(vdup_n_s16(weights[a] as i16), vdup_n_s16(weights[b] as i16)));
        sums = neon!(vmlaq_s16(sums, vreinterpretq_s16_u16(counts), factors));
    }
    neon!(vaddlvq_s16(sums))
}

impl Pair {
    #[inline(always)]
    pub(super) fn new([first, second]: [u64; 2]) -> Self {
        Self(neon!(vcombine_u64(vcreate_u64(first), vcreate_u64(second))))
    }

    #[inline(always)]
    pub(super) fn lanes(self) -> [u64; 2] {
        neon!([vgetq_lane_u64::<0>(self.0), vgetq_lane_u64::<1>(self.0)])
    }
}

impl Lanes for Pair {
    type Bits = u64;
    const STRIDE: u32 = u64::STRIDE;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(neon!(vdupq_n_u64(bits)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(neon!(vaddq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(neon!(vsubq_u64(self.0, other.0)))
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        Self(neon!(vceqzq_u64(self.0)))
    }

    #[inline(always)]
    fn mirror(self, width: u32) -> Self {
        let reversed = neon!(vreinterpretq_u64_u8(vrev64q_u8(vreinterpretq_u8_u64(self.0))));
        Self(reversed) >> (64 - 8 * width)
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        let is_greater =
            neon!(vcgtq_s64(vreinterpretq_s64_u64(self.0), vreinterpretq_s64_u64(other.0)));
        Self(neon!(vbslq_u64(is_greater, other.0, self.0)))
    }
}

impl BitAnd for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(neon!(vandq_u64(self.0, other.0)))
    }
}

impl BitOr for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(neon!(vorrq_u64(self.0, other.0)))
    }
}

impl BitXor for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(neon!(veorq_u64(self.0, other.0)))
    }
}

impl Shl<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(neon!(vshlq_u64(self.0, vdupq_n_s64(i64::from(bits)))))
    }
}

impl Shr<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(neon!(vshlq_u64(self.0, vdupq_n_s64(-i64::from(bits)))))
    }
}

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}
