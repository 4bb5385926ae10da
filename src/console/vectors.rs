//! Lets the inner loops use wider vector instructions than the build's baseline, where the processor has them.

use super::glyph::Row;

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

/// The same for long runs of arithmetic, which gain from AVX-512 too. A glyph's rows are too short to.
#[inline(always)]
pub(super) fn widest_of_all(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl") {
        #[target_feature(enable = "avx512bw,avx512vl")]
        fn with_avx512(work: impl FnOnce()) {
            work();
        }
        // SAFETY: the processor has just been found to have these parts of AVX-512.
        return unsafe { with_avx512(work) };
    }
    widest(work);
}

/// Fills each line with the rows that `rows_of` gives for its number. Where the processor can, they go straight to
/// memory, which spares reading in what they replace. That is quicker only for a picture too large for the caches.
#[inline(always)]
pub(super) fn stream<'a, Rows: Iterator<Item = Row>>(
    lines: impl Iterator<Item = &'a mut [[u8; 4]]>,
    rows_of: impl Fn(usize) -> Rows,
) {
    for (number, line) in lines.enumerate() {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: any bytes are a vector, and the fence below comes before anything reads them.
        unsafe {
            use std::arch::x86_64::{__m128i, _mm_stream_si128};
            if let ([], halves, []) = line.align_to_mut::<__m128i>() {
                for ([left, right], row) in halves.as_chunks_mut().0.iter_mut().zip(rows_of(number)) {
                    let row = std::mem::transmute::<Row, [__m128i; 2]>(row);
                    _mm_stream_si128(left, row[0]);
                    _mm_stream_si128(right, row[1]);
                }
                continue;
            }
        }
        for (target, row) in line.as_chunks_mut().0.iter_mut().zip(rows_of(number)) {
            *target = row.map(u32::to_le_bytes);
        }
    }
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}

/// Makes opaque pixels of sixteen reds, greens and blues. The compiler finds no vector instructions for this by itself.
#[inline(always)]
pub(super) fn interleave([reds, greens, blues]: [&[u8; 16]; 3]) -> [[u8; 4]; 16] {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: any bytes are a vector, and every x86-64 processor has SSE2.
    unsafe {
        use std::arch::x86_64::*;
        use std::mem::transmute;
        let [red, green, blue, alpha] =
            transmute::<[[u8; 16]; 4], [__m128i; 4]>([*reds, *greens, *blues, [u8::MAX; 16]]);
        let (first, second) = (
            (_mm_unpacklo_epi8(red, green), _mm_unpacklo_epi8(blue, alpha)),
            (_mm_unpackhi_epi8(red, green), _mm_unpackhi_epi8(blue, alpha)),
        );
        transmute::<[__m128i; 4], [[u8; 4]; 16]>([
            _mm_unpacklo_epi16(first.0, first.1),
            _mm_unpackhi_epi16(first.0, first.1),
            _mm_unpacklo_epi16(second.0, second.1),
            _mm_unpackhi_epi16(second.0, second.1),
        ])
    }
    #[cfg(not(target_arch = "x86_64"))]
    std::array::from_fn(|pixel| [reds[pixel], greens[pixel], blues[pixel], u8::MAX])
}
