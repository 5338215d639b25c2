//! Number theory, modular and big integers, matrices, and the traits that they share.

// rico: read on demand
mod big;
mod binomials; // rico: only with binomials
mod congruences;
mod convolution;
mod echelon;
mod elimination; // rico: only with Matrix
mod euclid;
mod factor;
mod floor_sum;
mod fraction;
mod integer; // rico: only with crt divisors factorize inverse_mod is_prime pow_mod prime_powers
mod matrix;
mod modular;
mod montgomery;
mod ntt;
mod primality;
mod primes;
mod recurrence;
mod sieve;
mod xor_basis;

pub use super::algebra::*;
pub use big::{BigInt, ParseBigIntError};
pub use binomials::{binomial, Binomials};
pub use congruences::{crt, inverse_mod, pow_mod};
pub use convolution::{convolve, convolve_exact};
pub use elimination::Solutions;
pub use euclid::{extended_gcd, gcd, lcm};
pub use factor::{divisors, factorize, moebius, phi, prime_powers};
pub use floor_sum::floor_sum;
pub use fraction::Fraction;
pub use integer::Integer;
pub use matrix::Matrix;
pub use modular::{DynMod, Mod};
pub use primality::is_prime;
pub use primes::primes_in;
pub use recurrence::{berlekamp_massey, kth_term};
pub use sieve::Sieve;
pub use xor_basis::XorBasis;
