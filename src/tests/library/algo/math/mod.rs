//! Numbers, against trial division and 128-bit arithmetic; matrices over a field where every vector can be tried.

mod any_binomials;
mod big;
mod binomials;
mod bit_matrix;
mod characteristic;
mod congruences;
mod determinants;
mod discrete_log;
mod elimination;
mod factor;
mod fraction;
mod integer;
mod matrix;
mod modular;
mod modular_roots;
mod panics;
mod permutation_rank;
mod prime_count;
mod primes;
mod quotients;
mod real_elimination;
mod sieve;
mod stern_brocot;
mod summatory;
mod towers;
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

/// A square in which about half of the cells are 0.
fn sparse<const M: u64>(random: &mut Random, n: usize) -> Matrix<Mod<M>> {
    let mut cell = || Mod::new(random.bits()) * random.range(0..2);
    Matrix::new(Vec::from_iter((0..n).map(|_| Vec::from_iter((0..n).map(|_| cell())))))
}

/// A determinant, by its definition.
fn leibniz<const M: u64>(n: usize, cell: impl Fn(usize, usize) -> Mod<M>) -> Mod<M> {
    let term = |cols: Vec<usize>| {
        (0..n).map(|row| cell(row, cols[row])).product::<Mod<M>>()
            * (-1i64).pow(inversions(&cols) as u32)
    };
    permutations(n, n).map(term).sum()
}
