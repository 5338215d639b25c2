//! Rows and matrix products in AVX2. A product keeps a tile of 4 by 8 sums in registers, and only after each
//! eight terms takes from them a multiple of the modulus, so that they stay within 64 bits.

use super::shoup;
use crate::algo::math::Mod;
use std::arch::x86_64::*;

/// False, with nothing done, if the processor lacks AVX2.
pub fn add_multiple<const M: u64>(row: &mut [Mod<M>], other: &[Mod<M>], times: Mod<M>) -> bool {
    #[target_feature(enable = "avx2")]
    unsafe fn run<const M: u64>(row: &mut [Mod<M>], other: &[Mod<M>], times: Mod<M>) {
        shoup::add_multiple(row, other, times)
    }
    if !is_x86_feature_detected!("avx2") {
        return false;
    }
    // SAFETY: the feature has just been detected.
    unsafe { run(row, other, times) };
    true
}

/// `None` if the processor lacks AVX2, or the modulus or the sizes do not suit.
pub fn product<const M: u64>(a: &[Vec<Mod<M>>], b: &[Vec<Mod<M>>]) -> Option<Vec<Vec<Mod<M>>>> {
    let (terms, cols) = (b.len(), b.first()?.len());
    if a.len().min(terms).min(cols) < 8
        || Mod::<M>::modulus() > 1 << 30
        || !is_x86_feature_detected!("avx2")
    {
        return None;
    }
    // Each strip of 4 rows, and of 8 columns, is laid out in the order in which it is read.
    let mut row_strips = vec![vec![[0; 4]; terms]; (a.len() + 3) / 4];
    for (at, row) in a.iter().enumerate() {
        for (four, value) in row_strips[at / 4].iter_mut().zip(row) {
            four[at % 4] = value.0;
        }
    }
    let mut col_strips = vec![vec![[0; 8]; terms]; (cols + 7) / 8];
    for (term, row) in b.iter().enumerate() {
        for (strip, eight) in col_strips.iter_mut().zip(row.chunks(8)) {
            for (slot, value) in strip[term].iter_mut().zip(eight) {
                *slot = value.0;
            }
        }
    }
    let mut product = vec![vec![Mod(0); cols]; a.len()];
    // So many strips of rows stay in the cache while the columns pass.
    for (rows, row_strips) in product.chunks_mut(4 * 16).zip(row_strips.chunks(16)) {
        for (strip, col_strip) in col_strips.iter().enumerate() {
            for (rows, row_strip) in rows.chunks_mut(4).zip(row_strips) {
                // SAFETY: the feature was detected above.
                let sums = unsafe { tile(row_strip, col_strip, Mod::<M>::modulus()) };
                for (row, sums) in rows.iter_mut().zip(&sums) {
                    for (col, cell) in row[8 * strip..].iter_mut().take(8).enumerate() {
                        *cell = Mod::reduced(sums[col % 2][col / 2]);
                    }
                }
            }
        }
    }
    Some(product)
}

/// For each row, the sums of the even columns and of the odd ones.
#[target_feature(enable = "avx2")]
unsafe fn tile(rows: &[[u32; 4]], cols: &[[u32; 8]], modulus: u64) -> [[[u64; 4]; 2]; 4] {
    // SAFETY: the caller has detected AVX2. Eight `u32`s, and four `u64`s, have a vector's size.
    unsafe {
        let excess = _mm256_set1_epi64x((modulus << 33) as i64);
        let mut sums = [[_mm256_setzero_si256(); 2]; 4];
        for (rows, cols) in rows.chunks(8).zip(cols.chunks(8)) {
            for (four, eight) in rows.iter().zip(cols) {
                let even = _mm256_loadu_si256(eight.as_ptr().cast());
                let odd = _mm256_shuffle_epi32(even, 0b11_11_01_01);
                for row in 0..4 {
                    let factor = _mm256_set1_epi32(four[row] as i32);
                    sums[row][0] = _mm256_add_epi64(sums[row][0], _mm256_mul_epu32(factor, even));
                    sums[row][1] = _mm256_add_epi64(sums[row][1], _mm256_mul_epu32(factor, odd));
                }
            }
            for row in 0..4 {
                for sum in &mut sums[row] {
                    *sum = _mm256_min_epu32(*sum, _mm256_sub_epi32(*sum, excess));
                }
            }
        }
        std::mem::transmute(sums)
    }
}
