//! Number theory, modular and big integers, and matrices.

// rico: read on demand
mod any_binomials;
mod berlekamp_massey;
mod big;
mod binomials; // rico: only with binomials
mod bit_matrix;
mod characteristic; // rico: only with characteristic_polynomial
mod congruences;
mod determinants; // rico: only with determinant_without_division
mod discrete_log;
mod elimination; // rico: only with Matrix
mod euclid;
mod factor;
mod floor_sum;
mod fraction;
mod integer;
mod matrix;
mod modular;
mod modular_roots;
mod montgomery;
mod ntt;
mod permutation_rank;
mod primality;
mod prime_count;
mod primes;
mod quotients;
mod rows; // rico: only with Mod
mod sieve;
mod spectrum;
mod stern_brocot;
mod summatory;
mod towers;
mod xor_basis;

pub use any_binomials::AnyBinomials;
pub use berlekamp_massey::berlekamp_massey;
pub use big::{BigInt, ParseBigIntError};
pub use binomials::{binomial, Binomials};
pub use bit_matrix::BitMatrix;
pub use congruences::{crt, inverse_mod, pow_mod};
pub use determinants::sparse_determinant;
pub use discrete_log::discrete_log;
pub use elimination::Solutions;
pub use euclid::{extended_gcd, gcd, lcm};
pub use factor::{divisors, factorize, moebius, phi, prime_powers};
pub use floor_sum::floor_sum;
pub use fraction::Fraction;
pub use integer::WideInteger;
pub use matrix::Matrix;
pub use modular::{DynMod, Mod};
pub use modular_roots::{primitive_root, sqrt_mod};
pub use permutation_rank::{nth_permutation, permutation_rank};
pub use primality::is_prime;
pub use prime_count::count_primes;
pub use primes::primes_in;
pub use quotients::quotients;
pub use sieve::Sieve;
pub(super) use spectrum::{convolve_wide, product_len, Spectrum};
pub use stern_brocot::{continued_fraction, SternBrocot, Toward};
pub use summatory::{moebius_sum, phi_sum};
pub use towers::{power_tower, tetration};
pub use xor_basis::XorBasis;
