//! The run of digits among 16 bytes of a text, after a sign if there is one. Both forms give where the run ends, and
//! its value.

#[cfg(not(target_arch = "x86_64"))]
pub use byte_by_byte as run;

/// For any processor, and the quickest for a few digits.
#[inline(always)]
pub fn byte_by_byte(text: &[u8], at: usize, has_sign: bool) -> (usize, i128) {
    let (mut end, mut value) = (at + has_sign as usize, 0);
    while end < at + 16 && text[end].is_ascii_digit() {
        value = value * 10 + (text[end] - b'0') as u64;
        end += 1;
    }
    (end, value as i128)
}

/// All at once, with no branch on the length. It reads the 16 bytes before `at` too.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub fn run(text: &[u8], at: usize, has_sign: bool) -> (usize, i128) {
    use std::arch::x86_64::*;
    // SAFETY: every x86-64 processor has SSE2. The loads are from slices of 16 bytes, and from at
    // most 16 bytes into the 32 of `floors`.
    unsafe {
        let load = |at| _mm_loadu_si128(text[at..at + 16].as_ptr().cast());
        // The top bit of each byte that is no digit.
        let others = _mm_adds_epu8(_mm_sub_epi8(load(at), _mm_set1_epi8(48)), _mm_set1_epi8(118));
        let sign = has_sign as usize;
        let length =
            (_mm_movemask_epi8(others) as usize & !sign | 1 << 16).trailing_zeros() as usize;
        // Subtracting these clears what is before the run, and turns the rest into digits' values.
        let floors = &[[255; 16], [b'0'; 16]];
        let floor = _mm_loadu_si128(floors.as_ptr().cast::<u8>().add(length - sign).cast());
        let ones = _mm_subs_epu8(load(at + length - 16), floor);
        // Neighbours are joined into groups of two, four and eight.
        let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
        let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
        let fours = _mm_packs_epi32(fours, fours);
        let eights =
            _mm_cvtsi128_si64(_mm_madd_epi16(fours, _mm_set1_epi32(1 << 16 | 10_000))) as u64;
        (at + length, (eights % (1 << 32) * 100_000_000 + (eights >> 32)) as i128)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_end_a_run_of_any_length_at_any_other_byte() {
        for other in (0..=255u8).filter(|byte| !byte.is_ascii_digit()) {
            for sign in ["", "-"] {
                for length in 0..=16 - sign.len() {
                    let digits = &"9081726354998765"[..length];
                    let text =
                        [&[other; 16], sign.as_bytes(), digits.as_bytes(), &[other], &[b'7'; 16]];
                    let expected = (16 + sign.len() + length, digits.parse().unwrap_or(0));
                    for form in [run, byte_by_byte] {
                        assert_eq!(form(&text.concat(), 16, sign == "-"), expected);
                    }
                }
            }
        }
    }
}
