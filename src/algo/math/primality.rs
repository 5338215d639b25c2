//! Miller-Rabin. Under a prime, 1 has no square roots but ±1, and no composite of 64 bits hides that
//! from all of Jim Sinclair's seven bases. For 32 bits, three are enough.

use super::integer::{cast, WideInteger};
use super::montgomery::Montgomery;

/// Whether `n` is prime: exact, in O(log n). No negative number is.
///
/// # Panics
/// If `n` is over 64 bits.
///
/// ```
/// assert!(ricochet::algo::is_prime(998_244_353u64) && !ricochet::algo::is_prime(561u64));
/// ```
#[doc(alias("Miller-Rabin", "primality test", "소수 판정", "밀러–라빈 소수 판별법"))]
#[track_caller]
pub fn is_prime(n: impl WideInteger) -> bool {
    let n: u64 = cast(cast::<_, i128>(n).max(0));
    for small in [2, 3, 5, 7] {
        if n % small == 0 {
            return n == small;
        }
    }
    if n < 1 << 32 {
        return n > 1 && (n < 11 * 11 || passes(n, [2, 7, 61]));
    }
    passes(n, [2]) && passes(n, [325, 9375, 28178, 450775, 9780504, 1795265022])
}

/// The bases advance side by side, so that the processor overlaps their multiplications.
fn passes<const N: usize>(n: u64, bases: [u64; N]) -> bool {
    let ring = Montgomery::new(n);
    let one = ring.scaled(1);
    let twos = (n - 1).trailing_zeros();
    let bases = bases.map(|base| ring.scaled(base));
    let mut powers = bases;
    for bit in (twos..(n - 1).ilog2()).rev() {
        for (power, base) in powers.iter_mut().zip(bases) {
            *power = ring.times(*power, *power);
            if (n - 1) >> bit & 1 == 1 {
                *power = ring.times(*power, base);
            }
        }
    }
    let mut has_passed: [bool; N] = std::array::from_fn(|at| bases[at] == 0 || powers[at] == one);
    for _ in 0..twos {
        for (power, has_passed) in powers.iter_mut().zip(&mut has_passed) {
            *has_passed |= *power == n - one;
            *power = ring.times(*power, *power);
        }
    }
    has_passed == [true; N]
}
