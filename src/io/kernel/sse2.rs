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
pub fn last_digits(bytes: &[u8; 16], count: usize) -> Option<u64> {
    const KEEP: [[u8; 16]; 2] = [[0; 16], [255; 16]];
    // SAFETY: every x86-64 has SSE2, and KEEP is 32 bytes in a row.
    unsafe {
        let keep = load(&std::mem::transmute::<&[[u8; 16]; 2], &[u8; 32]>(&KEEP)[count..]);
        let digits = _mm_and_si128(_mm_sub_epi8(load(bytes), _mm_set1_epi8(48)), keep);
        if _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(118))) != 0 {
            return None;
        }
        // Join neighbours into groups of 2, 4 and 8 digits.
        let twos = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10000));
        let halves = _mm_cvtsi128_si64(eights) as u64;
        Some((halves & 0xffff_ffff) * 100_000_000 + (halves >> 32))
    }
}
