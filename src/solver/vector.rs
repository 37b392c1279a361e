//! The few vector operations that `fearless_simd` lacks or does slowly.

use fearless_simd::{i16x16, prelude::*, u8x16};

/// A vector of digit sets. Signed, because SSE2 has only the signed minimum.
pub(super) trait Sets<S: Simd>: SimdInt<S, Element = i16> {}

impl<S: Simd, V: SimdInt<S, Element = i16>> Sets<S> for V {}

/// Whether looking bytes up in a vector takes many instructions.
#[inline(always)]
fn lacks_shuffle<S: Simd>(_simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return _simd.level().as_sse4_2().is_none();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    false
}

/// The size of each set.
#[inline(always)]
pub(super) fn sizes<S: Simd, V: Sets<S>>(sets: V) -> V {
    if lacks_shuffle(sets.token()) {
        let pairs = sets - ((sets >> 1) & 0x55);
        let nibbles = (pairs & 0x133) + ((pairs >> 2) & 0x33);
        return (nibbles + (nibbles >> 4) + (nibbles >> 8)) & 15;
    }
    sets.count_ones()
}

/// The digit of each set that has one.
#[inline(always)]
pub(super) fn digits_of<S: Simd, V: Sets<S>>(sets: V) -> V {
    sizes(sets + sets - 1)
}

/// The candidates that some clues and blanks start with.
#[inline(always)]
pub(super) fn sets_of<S: Simd>(simd: S, clues: [u8; 16]) -> [i16; 16] {
    let (clues, none) = (u8x16::simd_from(simd, clues), u8x16::splat(simd, 0));
    let (low, high) = if lacks_shuffle(simd) {
        let mut low = clues.simd_eq(0).select(!none, none);
        for digit in 1..=8 {
            low |= clues.simd_eq(digit).select(none + (1 << (digit - 1)), none);
        }
        (low, (clues.simd_eq(0) | clues.simd_eq(9)).select(none + 1, none))
    } else {
        let low = u8x16::simd_from(simd, [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]);
        let high = u8x16::simd_from(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        (low.swizzle_dyn_within_blocks(clues & 15), high.swizzle_dyn_within_blocks(clues & 15))
    };
    let (first, second) =
        if cfg!(target_endian = "little") { low.interleave(high) } else { high.interleave(low) };
    *first.combine(second).bitcast::<i16x16<S>>()
}

/// Transposes eight vectors as 8x8 matrices, one in each 128 bits. Doing it twice undoes it.
#[inline(always)]
pub(super) fn transposed<S: Simd>(simd: S, mut rows: [S::i16s; 8]) -> [S::i16s; 8] {
    for _ in 0..3 {
        let before = rows;
        for i in 0..4 {
            (rows[2 * i], rows[2 * i + 1]) = interleave_blocks(simd, before[i], before[i + 4]);
        }
    }
    rows
}

/// `interleave` within each 128 bits, which is one cheap instruction a result on every CPU.
#[inline(always)]
#[cfg_attr(not(any(target_arch = "x86", target_arch = "x86_64")), allow(unused))]
fn interleave_blocks<S: Simd>(simd: S, a: S::i16s, b: S::i16s) -> (S::i16s, S::i16s) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        if let Some(avx512) = simd.level().as_avx512() {
            let [low, high] = x86::interleave_512(avx512, cast(avx512, a), cast(avx512, b));
            return (cast(simd, low), cast(simd, high));
        }
        if let Some(avx2) = simd.level().as_avx2() {
            let [low, high] = x86::interleave_256(avx2, cast(avx2, a), cast(avx2, b));
            return (cast(simd, low), cast(simd, high));
        }
    }
    assert_eq!(S::i16s::LEN, 8);
    a.interleave(b)
}

/// The same vector under another type of its width.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[inline(always)]
fn cast<S: Simd, T: Simd, From: Sets<S>, To: Sets<T>>(simd: T, from: From) -> To {
    To::from_slice(simd, from.as_slice())
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    use fearless_simd::{Avx2, Avx512, SimdInto, i16x16, i16x32, kernel};
    #[cfg(target_arch = "x86")]
    use std::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::*;

    type Half = i16x16<Avx2>;
    type Whole = i16x32<Avx512>;

    kernel!(
        #[inline(always)]
        pub(super) fn interleave_256(simd: Avx2, a: Half, b: Half) -> [Half; 2] {
            [
                _mm256_unpacklo_epi16(a.into(), b.into()).simd_into(simd),
                _mm256_unpackhi_epi16(a.into(), b.into()).simd_into(simd),
            ]
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn interleave_512(simd: Avx512, a: Whole, b: Whole) -> [Whole; 2] {
            [
                _mm512_unpacklo_epi16(a.into(), b.into()).simd_into(simd),
                _mm512_unpackhi_epi16(a.into(), b.into()).simd_into(simd),
            ]
        }
    );
}
