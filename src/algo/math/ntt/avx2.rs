//! The transform's lanes in AVX2, whose multiplier takes the even lanes, and then the odd ones.

use super::{Block, Lanes, Prime, Task};
use std::arch::x86_64::*;

/// False, with nothing done, if the processor lacks AVX2.
pub(super) fn perform<const P: u32>(task: &mut Task) -> bool {
    #[target_feature(enable = "avx2")]
    unsafe fn run<const P: u32>(task: &mut Task) {
        Prime::<P>::perform::<Avx2>(task)
    }
    if !is_x86_feature_detected!("avx2") {
        return false;
    }
    // SAFETY: the feature has just been detected.
    unsafe { run::<P>(task) };
    true
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

// SAFETY: only `run` uses this type, so AVX2 is there. Eight values have a vector's size.
impl Lanes for Avx2 {
    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        unsafe { Avx2(_mm256_loadu_si256(values[..8].as_ptr().cast())) }
    }

    #[inline(always)]
    fn block(self) -> Block {
        unsafe { std::mem::transmute(self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        unsafe { Avx2(_mm256_add_epi32(self.0, other.0)) }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        unsafe { Avx2(_mm256_sub_epi32(self.0, other.0)) }
    }

    #[inline(always)]
    fn least(self, other: Self) -> Self {
        unsafe { Avx2(_mm256_min_epu32(self.0, other.0)) }
    }

    #[inline(always)]
    fn dot<const N: usize>(pairs: [(Self, Self); N], prime: u32, factor: u32) -> Self {
        unsafe {
            let mut sums = [_mm256_setzero_si256(); 2];
            for (Avx2(a), Avx2(b)) in pairs {
                let odd = _mm256_mul_epu32(_mm256_srli_epi64(a, 32), _mm256_srli_epi64(b, 32));
                sums = [
                    _mm256_add_epi64(sums[0], _mm256_mul_epu32(a, b)),
                    _mm256_add_epi64(sums[1], odd),
                ];
            }
            for sum in &mut sums {
                let times = _mm256_mul_epu32(*sum, Self::splat(factor).0);
                *sum = _mm256_add_epi64(*sum, _mm256_mul_epu32(times, Self::splat(prime).0));
            }
            Avx2(_mm256_or_si256(_mm256_srli_epi64(sums[0], 32), sums[1]))
        }
    }
}
