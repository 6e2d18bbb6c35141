//! Eight boards in one AVX-512 register, so that the search looks at all its moves at once.

use std::{
    arch::x86_64::{
        __m256i, __m512i, _mm_cvtsi32_si128, _mm_cvtsi64_si128, _mm_test_epi8_mask,
        _mm256_cmpeq_epi32_mask, _mm256_cvtsi256_si32, _mm256_mask_set1_epi32, _mm256_max_epi32,
        _mm256_permute4x64_epi64, _mm256_set1_epi32, _mm256_setr_epi32, _mm256_shuffle_epi32,
        _mm512_add_epi64, _mm512_and_si512, _mm512_madd_epi16, _mm512_mask_cvtepi64_epi32,
        _mm512_min_epi64, _mm512_movm_epi64, _mm512_or_si512, _mm512_popcnt_epi64,
        _mm512_reduce_or_epi64, _mm512_shuffle_epi8, _mm512_sll_epi64, _mm512_srl_epi64,
        _mm512_sub_epi64, _mm512_test_epi64_mask, _mm512_testn_epi64_mask, _mm512_xor_si512,
    },
    mem::transmute,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use super::{
    bits::{Bits, Lanes},
    grid::Node,
    kernel::{Kernel, PerColumn},
    order::{Ranking, TERMS},
    queue::{Ranks, TAKEN},
    search::Search,
};

/// Lane `n` is for the move in column `n`. Values exist only inside its [`Kernel::search`], whose
/// caller vouches for the CPU.
#[derive(Clone, Copy)]
pub(super) struct Octet(__m512i);

macro_rules! avx512 {
    ($intrinsics:expr) => {
        // SAFETY: this runs only on a CPU with AVX-512, and these intrinsics touch no memory.
        unsafe { $intrinsics }
    };
}

impl Octet {
    #[inline(always)]
    fn new(lanes: [u64; 8]) -> Self {
        // SAFETY: both types are 64 bytes, and every bit pattern is valid in each.
        Self(unsafe { transmute::<[u64; 8], __m512i>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u64; 8] {
        // SAFETY: as in `new`.
        unsafe { transmute::<__m512i, [u64; 8]>(self.0) }
    }

    /// The number of cells in each lane.
    #[inline(always)]
    fn counts(self) -> Self {
        Self(avx512!(_mm512_popcnt_epi64(self.0)))
    }

    /// Each of `moves` in the lane of its column.
    #[inline(always)]
    fn of_moves(moves: u64) -> Self {
        Self::splat(moves) & Self::new(COLUMNS)
    }
}

const COLUMNS: [u64; 8] =
    [0xff, 0xff << 8, 0xff << 16, 0xff << 24, 0xff << 32, 0xff << 40, 0xff << 48, 0xff << 56];

impl Kernel for Octet {
    type Columns = ();
    type Ranks = EightRanks;

    #[inline(always)]
    fn groups(moves: u64) -> impl Iterator<Item = ((), Self)> {
        std::iter::once(((), Self::of_moves(moves)))
    }

    #[inline(always)]
    fn load(&[a, b, c, d, e, f, g, h, _]: &PerColumn<u64>, (): ()) -> Self {
        Self::new([a, b, c, d, e, f, g, h])
    }

    #[inline(always)]
    fn store(self, into: &mut PerColumn<u64>, (): ()) {
        into[..8].copy_from_slice(&self.lanes());
    }

    #[inline(always)]
    fn union(self) -> u64 {
        avx512!(_mm512_reduce_or_epi64(self.0)).cast_unsigned()
    }

    #[inline(always)]
    fn has_cells(self) -> bool {
        avx512!(_mm512_test_epi64_mask(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn rank(ranking: &Ranking<u64>, moves: u64, threats: &PerColumn<u64>) -> EightRanks {
        let discs = Self::of_moves(moves);
        let (weights, sets) = (ranking.weights(), ranking.sets(discs, Self::load(threats, ())));
        // Counts and weights fit 16 bits, and only the lower half of each lane is kept.
        let mut points = Self::splat(0);
        for index in 0..TERMS {
            let weight = Self::splat(u64::from(weights[index] as u16));
            points =
                points.plus(Self(avx512!(_mm512_madd_epi16(sets[index].counts().0, weight.0))));
        }
        let ranks = points << 8 | discs.minus(Self::splat(1)).counts();
        EightRanks(avx512!(_mm512_mask_cvtepi64_epi32(
            _mm256_set1_epi32(TAKEN),
            _mm512_test_epi64_mask(discs.0, discs.0),
            ranks.0
        )))
    }

    #[target_feature(enable = "bmi1,bmi2,lzcnt,popcnt,avx512bw,avx512dq,avx512vl,avx512vpopcntdq")]
    unsafe fn search(search: &mut Search<'_, Self>, node: &Node<u64>, target: i32) -> i32 {
        search.visit(node, target)
    }
}

/// Ranks that stay in a register. Like an [`Octet`], they exist only inside its search.
#[derive(Clone, Copy)]
pub(super) struct EightRanks(__m256i);

impl Ranks for EightRanks {
    #[inline(always)]
    fn pop<B: Bits>(&mut self) -> i32 {
        avx512!({
            let four = _mm256_max_epi32(self.0, _mm256_permute4x64_epi64::<0b0100_1110>(self.0));
            let two = _mm256_max_epi32(four, _mm256_shuffle_epi32::<0b0100_1110>(four));
            let highest = _mm256_max_epi32(two, _mm256_shuffle_epi32::<0b1011_0001>(two));
            self.0 =
                _mm256_mask_set1_epi32(self.0, _mm256_cmpeq_epi32_mask(self.0, highest), TAKEN);
            _mm256_cvtsi256_si32(highest)
        })
    }

    #[inline(always)]
    fn to_array(self) -> PerColumn<i32> {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid in each.
        let [a, b, c, d, e, f, g, h] = unsafe { transmute::<__m256i, [i32; 8]>(self.0) };
        [a, b, c, d, e, f, g, h, TAKEN]
    }

    #[inline(always)]
    fn from_array([a, b, c, d, e, f, g, h, _]: PerColumn<i32>) -> Self {
        Self(avx512!(_mm256_setr_epi32(a, b, c, d, e, f, g, h)))
    }

    #[inline(always)]
    fn take<B: Bits>(&mut self, moves: B) {
        self.0 = avx512!({
            let bytes = _mm_cvtsi64_si128(moves.digest().cast_signed());
            _mm256_mask_set1_epi32(self.0, _mm_test_epi8_mask(bytes, bytes) as u8, TAKEN)
        });
    }
}

impl Lanes for Octet {
    type Bits = u64;
    const STRIDE: u32 = u64::STRIDE;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self::new([bits; 8])
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx512!(_mm512_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx512!(_mm512_sub_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn if_empty(self) -> Self {
        Self(avx512!(_mm512_movm_epi64(_mm512_testn_epi64_mask(self.0, self.0))))
    }

    #[inline(always)]
    fn mirror(self, width: u32) -> Self {
        let (low, high) = (0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f);
        let order = Self::new([low, high, low, high, low, high, low, high]);
        Self(avx512!(_mm512_shuffle_epi8(self.0, order.0))) >> (64 - 8 * width)
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(avx512!(_mm512_min_epi64(self.0, other.0)))
    }
}

impl BitAnd for Octet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(avx512!(_mm512_and_si512(self.0, other.0)))
    }
}

impl BitOr for Octet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(avx512!(_mm512_or_si512(self.0, other.0)))
    }
}

impl BitXor for Octet {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(avx512!(_mm512_xor_si512(self.0, other.0)))
    }
}

impl Shl<u32> for Octet {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(avx512!(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}

impl Shr<u32> for Octet {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(avx512!(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}

impl Not for Octet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}
