//! The NEON kernel, for phones and other AArch64 CPUs.

use std::arch::aarch64::*;

use super::kernel::{Kernel, Register, instructions};

pub(super) const KERNEL: Kernel = Kernel::of::<Neon, 4>();

#[derive(Clone, Copy)]
struct Neon(int16x8_t);

impl Register for Neon {
    instructions!(
        add: vaddq_s16,
        sub: vsubq_s16,
        saturating_add: vqaddq_s16,
        max: vmaxq_s16,
        gated: vqrdmulhq_s16
    );

    #[inline(always)]
    fn dot(pairs: impl Iterator<Item = (Self, Self)>) -> i32 {
        // SAFETY: this module is compiled only for CPUs with NEON.
        unsafe {
            let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
            for (a, b) in pairs {
                low = vmlal_s16(low, vget_low_s16(a.0), vget_low_s16(b.0));
                high = vmlal_high_s16(high, a.0, b.0);
            }
            vaddvq_s32(vaddq_s32(low, high))
        }
    }
}
