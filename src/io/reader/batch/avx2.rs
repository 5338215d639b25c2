//! A batch in AVX2, in two passes: one finds where the tokens end, and one parses four at a time.
//!
//! No token waits for the one before it, and no branch depends on a token's length. The helpers
//! are functions, since Rust 1.70 does not inline vector code into a closure.
//!
//! SAFETY: the unsafe functions ask only for the features that `parse_ahead` detects. Each load is
//! from a slice whose length is checked.

use super::Batched;
use std::arch::x86_64::*;

pub fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
}

/// The count is a multiple of four. It is 0 if the processor lacks AVX2.
pub fn parse_ahead(batch: &mut Batched, goal: usize) -> usize {
    if !is_supported() {
        return 0;
    }
    // SAFETY: the features have just been detected.
    unsafe { run(batch, goal) }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
unsafe fn run(batch: &mut Batched, goal: usize) -> usize {
    let (bytes, places) = (&batch.reader.bytes[..], &mut batch.places);
    let found = find_ends(bytes, places, goal);
    let mut length = 0;
    for values in batch.values[..found].chunks_exact_mut(4) {
        let Some(four) = parse_four(bytes, &places[length..][..5]) else { break };
        values.copy_from_slice(&four);
        length += 4;
    }
    length
}

/// Notes where tokens end, up to the first that is not digits after an optional minus sign.
/// Gives their count, which is less than 32 past `goal`.
#[inline(always)]
unsafe fn find_ends(bytes: &[u8], places: &mut [usize], goal: usize) -> usize {
    let (mut window, mut found, mut carry) = (places[0], 0, 0);
    for text in bytes[window..].chunks_exact(64) {
        // Each mask has a bit for each of the 64 bytes.
        let (low, high) = (load(text), load(&text[32..]));
        let solid = !bits(are_spaces(low), are_spaces(high));
        let after_solid = solid << 1 | carry;
        let mut ends = !solid & after_solid;
        let mut faults = solid & !bits(are_digits(low), are_digits(high));
        if faults != 0 {
            // A minus sign that starts a token is no fault. What follows the first fault is dropped.
            faults &= after_solid | !bits(are_minus(low), are_minus(high));
            ends &= faults ^ faults.wrapping_sub(1);
        }
        let free = &mut places[found + 1..][..32];
        found += ends.count_ones() as usize;
        // Four at a time, so that the exact count costs no branch. The surplus is overwritten.
        for group in free.chunks_exact_mut(4) {
            for place in group {
                *place = window + ends.trailing_zeros() as usize;
                ends &= ends.wrapping_sub(1);
            }
            if ends == 0 {
                break;
            }
        }
        if faults != 0 || found >= goal {
            break;
        }
        carry = solid >> 63;
        window += 64;
    }
    found
}

/// The four numbers between five places, if each fits a vector and an `i64`.
#[inline(always)]
unsafe fn parse_four(bytes: &[u8], places: &[usize]) -> Option<[i64; 4]> {
    // SAFETY: two arrays of bytes in a row are one array.
    const KEEP: [u8; 64] = unsafe { std::mem::transmute([[0u8; 32], [255; 32]]) };
    // Each text is a token and the white space before it, at the end of a vector of zeros.
    let mut texts = [_mm256_setzero_si256(); 4];
    for (index, text) in texts.iter_mut().enumerate() {
        let (start, end) = (places[index], places[index + 1]);
        if end < 32 || end - start > 32 {
            return None;
        }
        *text = _mm256_and_si256(load(&bytes[end - 32..end]), load(&KEEP[end - start..]));
    }
    let [a, b, c, d] = texts;
    let (high, low) = halves(sixteens(a, b), sixteens(c, d));
    // A factor has 32 bits, so 10¹⁶ comes in two steps.
    let sizes = _mm256_add_epi64(times(times(high, 2_500_000), 4_000_000_000), low);
    let signs = signs(texts);
    // Negating is taking one away and flipping the bits. Between the two, the top bit shows an
    // overflow, a lone "-", or "-0", which is no unsigned number.
    let lessened = _mm256_add_epi64(sizes, signs);
    let faults = _mm256_or_si256(lessened, _mm256_cmpgt_epi64(high, _mm256_set1_epi64x(922)));
    let values: [i64; 4] = std::mem::transmute(_mm256_xor_si256(lessened, signs));
    (_mm256_movemask_pd(_mm256_castsi256_pd(faults)) == 0).then_some(values)
}

/// For each text, −1 if it holds a minus sign, and else 0.
#[inline(always)]
unsafe fn signs([a, b, c, d]: [__m256i; 4]) -> __m256i {
    let (high, low) = halves(
        _mm256_packs_epi16(are_minus(a), are_minus(b)),
        _mm256_packs_epi16(are_minus(c), are_minus(d)),
    );
    let zero = _mm256_setzero_si256();
    _mm256_cmpeq_epi64(_mm256_cmpeq_epi64(_mm256_or_si256(high, low), zero), zero)
}

/// The high sixteen digits of `a` and of `b`, and then the low sixteen of each.
#[inline(always)]
unsafe fn sixteens(a: __m256i, b: __m256i) -> __m256i {
    let both = _mm256_packs_epi32(fours(a), fours(b));
    let eights = _mm256_madd_epi16(both, _mm256_set1_epi32(1 << 16 | 10000));
    _mm256_add_epi64(times(eights, 100_000_000), _mm256_srli_epi64(eights, 32))
}

/// The digits in groups of four. White space and a sign are below '0', and so count as zeros.
#[inline(always)]
unsafe fn fours(text: __m256i) -> __m256i {
    let ones = _mm256_subs_epu8(text, _mm256_set1_epi8(48));
    let twos = _mm256_maddubs_epi16(ones, _mm256_set1_epi16(1 << 8 | 10));
    _mm256_madd_epi16(twos, _mm256_set1_epi32(1 << 16 | 100))
}

/// The first halves of both vectors, and their second halves.
#[inline(always)]
unsafe fn halves(a: __m256i, b: __m256i) -> (__m256i, __m256i) {
    (_mm256_permute2x128_si256(a, b, 0x20), _mm256_permute2x128_si256(a, b, 0x31))
}

#[inline(always)]
unsafe fn times(lanes: __m256i, factor: i64) -> __m256i {
    _mm256_mul_epu32(lanes, _mm256_set1_epi64x(factor))
}

#[inline(always)]
unsafe fn load(bytes: &[u8]) -> __m256i {
    _mm256_loadu_si256(bytes[..32].as_ptr().cast())
}

/// A space is the byte that a table holds for its low four bits.
#[inline(always)]
unsafe fn are_spaces(text: __m256i) -> __m256i {
    let spaces = load(b" ........\t\n\x0b\x0c\r\0\0 ........\t\n\x0b\x0c\r\0\0");
    _mm256_cmpeq_epi8(_mm256_shuffle_epi8(spaces, text), text)
}

/// Adding 70 makes the digits the ten largest signed bytes.
#[inline(always)]
unsafe fn are_digits(text: __m256i) -> __m256i {
    _mm256_cmpgt_epi8(_mm256_add_epi8(text, _mm256_set1_epi8(70)), _mm256_set1_epi8(117))
}

#[inline(always)]
unsafe fn are_minus(text: __m256i) -> __m256i {
    _mm256_cmpeq_epi8(text, _mm256_set1_epi8(45))
}

#[inline(always)]
unsafe fn bits(low: __m256i, high: __m256i) -> u64 {
    _mm256_movemask_epi8(low) as u32 as u64 | (_mm256_movemask_epi8(high) as u64) << 32
}
