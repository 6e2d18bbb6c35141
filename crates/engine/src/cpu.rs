//! Which of the x86-64 kernels this CPU may run.

use std::sync::LazyLock;

pub(crate) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

/// Asking for VPOPCNTDQ also passes over the early CPUs that slow their clock for 512-bit
/// instructions. `INAROW_NO_AVX512` in the environment turns it off, so that the AVX2 kernels can
/// be checked and timed on the same CPU.
pub(crate) fn has_avx512() -> bool {
    static HAS_AVX512: LazyLock<bool> = LazyLock::new(|| {
        has_avx2()
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && std::env::var_os("INAROW_NO_AVX512").is_none()
    });
    *HAS_AVX512
}
