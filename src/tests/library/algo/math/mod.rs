//! Numbers, against trial division and 128-bit arithmetic; matrices over a field where every vector can be tried.

mod big;
mod binomials;
mod congruences;
mod convolution;
mod echelon;
mod elimination;
mod factor;
mod fraction;
mod integer;
mod matrix;
mod modular;
mod primes;
mod recurrence;
mod sieve;
mod xor_basis;

use crate::algo::*;
use ricochet::algo::prelude::*;

type Three = Mod<3>;

fn matrix<const M: u64>(random: &mut Random, rows: usize, cols: usize) -> Matrix<Mod<M>> {
    let mut matrix = Matrix::zeros(rows, cols);
    for cell in 0..rows * cols {
        matrix[cell / cols][cell % cols] = Mod::new(random.bits());
    }
    matrix
}

fn trial_division(mut n: u64) -> Vec<u64> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= n {
        if n % divisor == 0 {
            factors.push(divisor);
            n /= divisor;
        } else {
            divisor += 1;
        }
    }
    factors.extend((n > 1).then_some(n));
    factors
}
