//! Lets the inner loops use wider vector instructions than the build's baseline, where the processor has them.

/// Runs `work`, compiled for AVX2 if this processor has it. The results are the same either way.
///
/// Only code that is inlined gains, so mark the closure, and what it calls, `#[inline(always)]`.
#[inline(always)]
pub(super) fn widest(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(work: impl FnOnce()) {
            work();
        }
        // SAFETY: the processor has just been found to have AVX2.
        return unsafe { with_avx2(work) };
    }
    work();
}
