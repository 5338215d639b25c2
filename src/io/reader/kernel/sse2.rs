//! Sixteen bytes at a time. SSE2 is part of x86-64, so judges need pass no CPU flag.

use std::arch::x86_64::*;

#[inline(always)]
fn load(bytes: &[u8]) -> __m128i {
    // SAFETY: the slice has 16 bytes, and this load needs no alignment.
    unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
}

#[inline(always)]
pub fn space_bits(bytes: &[u8; 64]) -> u64 {
    // SAFETY: every x86-64 has SSE2.
    let quarter = |at: usize| unsafe {
        let chunk = load(&bytes[at..]);
        // Adding 114 makes '\t'..='\r' the five largest signed bytes.
        let control = _mm_cmpgt_epi8(_mm_add_epi8(chunk, _mm_set1_epi8(114)), _mm_set1_epi8(122));
        let blank = _mm_cmpeq_epi8(chunk, _mm_set1_epi8(32));
        (_mm_movemask_epi8(_mm_or_si128(control, blank)) as u64) << at
    };
    quarter(0) | quarter(16) | quarter(32) | quarter(48)
}

#[inline(always)]
pub fn last_digits(bytes: &[u8; 32], count: usize) -> Option<i64> {
    // SAFETY: two arrays of bytes in a row are one array.
    const KEEP: [u8; 32] = unsafe { std::mem::transmute([[0u8; 16], [255; 16]]) };
    // SAFETY: every x86-64 has SSE2.
    unsafe {
        let digits = |at: usize| _mm_sub_epi8(load(&bytes[at..]), _mm_set1_epi8(48));
        let are_sound = |digits| _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(118))) == 0;
        // Neighbours are joined into groups of 2, 4, 8 and 16 digits.
        let twos = |ones| _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = |ones| _mm_madd_epi16(twos(ones), _mm_set1_epi32(1 << 16 | 100));
        let eights = |low, high| {
            let both = _mm_packs_epi32(fours(low), fours(high));
            _mm_madd_epi16(both, _mm_set1_epi32(1 << 16 | 10000))
        };
        let sixteen = |eights| {
            let halves = _mm_cvtsi128_si64(eights) as u64;
            (halves & 0xffff_ffff) * 100_000_000 + (halves >> 32)
        };
        if count.wrapping_sub(1) < 16 {
            let low = _mm_and_si128(digits(16), load(&KEEP[count..]));
            return are_sound(low).then(|| sixteen(eights(low, low)) as i64);
        }
        if count.wrapping_sub(17) >= 3 {
            return None;
        }
        let (low, high) = (digits(16), _mm_and_si128(digits(0), load(&KEEP[count - 16..])));
        let eights = are_sound(_mm_max_epu8(low, high)).then(|| eights(low, high))?;
        (_mm_extract_epi16(eights, 6) as u64 * 10u64.pow(16) + sixteen(eights)).try_into().ok()
    }
}
