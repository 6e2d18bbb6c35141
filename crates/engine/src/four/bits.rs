//! Sets of cells as bits: a column is `STRIDE` bits, from the bottom up, and its top bit stays
//! clear.

use std::{
    fmt::Debug,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

/// One set of cells, or several side by side that every operation treats separately.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type Bits: Bits;
    const STRIDE: u32;

    fn splat(bits: Self::Bits) -> Self;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;
    /// All ones where the set is empty, and nothing elsewhere.
    fn if_empty(self) -> Self;
    /// The set with its first `width` columns in reverse order.
    fn mirror(self, width: u32) -> Self;
    /// The lesser of the two, in an order that all implementations for the same `Bits` share.
    fn least(self, other: Self) -> Self;
}

/// A single set of cells.
pub(super) trait Bits: Lanes<Bits = Self> + Eq + Debug + Send + Sync {
    const NONE: Self;
    const ONE: Self;

    fn count(self) -> i32;
    /// The position of the lowest bit.
    fn first(self) -> u32;
    /// The bits themselves if they fit, or else a hash of them.
    fn digest(self) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// The set without its lowest bit.
    #[inline(always)]
    fn rest(self) -> Self {
        self & self.minus(Self::ONE)
    }

    #[inline(always)]
    fn column(self) -> usize {
        (self.first() / Self::STRIDE) as usize
    }

    /// Each cell as a set of its own.
    #[inline(always)]
    fn singles(self) -> Singles<Self> {
        Singles(self)
    }
}

pub(super) struct Singles<B>(B);

impl<B: Bits> Iterator for Singles<B> {
    type Item = B;

    #[inline(always)]
    fn next(&mut self) -> Option<B> {
        let all = self.0;
        self.0 = all.rest();
        all.any().then_some(all ^ self.0)
    }
}

/// Boards up to 8x7, with a byte for each column.
impl Lanes for u64 {
    type Bits = Self;
    const STRIDE: u32 = 8;

    #[inline(always)]
    fn splat(bits: Self) -> Self {
        bits
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        Self::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn mirror(self, width: u32) -> Self {
        self.swap_bytes() >> (64 - 8 * width)
    }

    /// Signed, because that is the comparison AVX2 has.
    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.cast_signed().min(other.cast_signed()).cast_unsigned()
    }
}

impl Bits for u64 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn count(self) -> i32 {
        self.count_ones() as i32
    }

    #[inline(always)]
    fn first(self) -> u32 {
        self.trailing_zeros()
    }

    #[inline(always)]
    fn digest(self) -> u64 {
        self
    }
}

/// Boards up to 9x9.
impl Lanes for u128 {
    type Bits = Self;
    const STRIDE: u32 = 10;

    #[inline(always)]
    fn splat(bits: Self) -> Self {
        bits
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        Self::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn mirror(self, width: u32) -> Self {
        let moved = |column: u32| (self >> (10 * column) & 0x3ff) << (80 - 10 * column);
        (0..9).map(moved).fold(0, BitOr::bitor) >> (90 - 10 * width)
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.min(other)
    }
}

impl Bits for u128 {
    const NONE: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn count(self) -> i32 {
        self.count_ones() as i32
    }

    #[inline(always)]
    fn first(self) -> u32 {
        self.trailing_zeros()
    }

    #[inline(always)]
    fn digest(self) -> u64 {
        // Any large odd number would do; this one is the fraction of the square root of 3.
        const MIXER: u64 = 0xbb67_ae85_84ca_a73b;
        let high = ((self >> 64) as u64).wrapping_mul(MIXER);
        self as u64 ^ (high ^ high >> 32).wrapping_mul(MIXER)
    }
}
