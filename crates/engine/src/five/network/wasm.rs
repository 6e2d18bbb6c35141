//! The WebAssembly SIMD kernel. A module cannot ask for it at run time, so the build chooses.

use std::arch::wasm32::*;

use super::kernel::{Kernel, Register, instructions};

pub(super) const KERNEL: Kernel = Kernel::of::<Simd128, 4>();

#[derive(Clone, Copy)]
struct Simd128(v128);

impl Register for Simd128 {
    instructions!(
        add: i16x8_add,
        sub: i16x8_sub,
        saturating_add: i16x8_add_sat,
        max: i16x8_max,
        gated: i16x8_q15mulr_sat
    );

    #[inline(always)]
    fn dot(pairs: impl Iterator<Item = (Self, Self)>) -> i32 {
        let four =
            pairs.fold(i32x4_splat(0), |sums, (a, b)| i32x4_add(sums, i32x4_dot_i16x8(a.0, b.0)));
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}
