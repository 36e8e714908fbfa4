//! Runs a plain loop with the widest vectors that this processor has.

/// Calls `kernel`, compiled for AVX2 if that is there. The binary itself assumes only SSE2, which
/// takes twice as long to scale a frame by three.
///
/// Only code that is inlined into `kernel` gains, so mark it `#[inline(always)]`.
#[inline]
#[allow(unsafe_code)]
pub(super) fn widest(kernel: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(kernel: impl FnOnce()) {
            kernel();
        }
        // SAFETY: `with_avx2` is safe code whose one requirement is AVX2, which was just detected.
        return unsafe { with_avx2(kernel) };
    }
    kernel();
}
