//! Shoup's multiplication by a fixed factor. With the factor's share of the modulus known, each quotient is
//! one product, and all the rest fits 32 bits, so the loop is made of vector instructions.

use crate::algo::math::Mod;

#[inline(always)]
pub fn add_multiple<const M: u64>(row: &mut [Mod<M>], other: &[Mod<M>], times: Mod<M>) {
    if Mod::<M>::modulus() > 1 << 31 {
        for (value, &other) in row.iter_mut().zip(other) {
            *value += other * times;
        }
        return;
    }
    let (modulus, share) =
        (Mod::<M>::modulus() as u32, ((times.value() << 32) / Mod::<M>::modulus()) as u32);
    let shrunk = |value: u32| value.min(value.wrapping_sub(modulus));
    for (value, other) in row.iter_mut().zip(other) {
        // It is right, or one too low.
        let quotient = ((other.value() * share as u64) >> 32) as u32;
        let product = other.0.wrapping_mul(times.0).wrapping_sub(quotient.wrapping_mul(modulus));
        value.0 = shrunk(value.0 + shrunk(product));
    }
}
