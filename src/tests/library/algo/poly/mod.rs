//! Polynomials, against schoolbook products; convolutions, against their definitions.

mod convolution;
mod divisor_products;
mod generated;
mod multipoint;
mod panics;
mod polynomial;
mod real_product;
mod recurrence;
mod samples;
mod series;
mod set_products;
mod subsets;
mod walsh_hadamard;

use crate::algo::*;
use ricochet::algo::prelude::*;

const FAST: u64 = 998_244_353;
const USUAL: u64 = 1_000_000_007;

fn poly<const M: u64>(random: &mut Random, most: usize) -> Poly<M> {
    let top = *random.pick(&[2, M, M]);
    Poly::new(values(random, most, 0..top))
}

fn schoolbook<const M: u64>(a: &Poly<M>, b: &Poly<M>) -> Poly<M> {
    let mut product = vec![Mod::new(0); a.len() + b.len()];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            product[i + j] += x * y;
        }
    }
    Poly(product)
}

/// The sums of `a[i] * b[j]`, each at the place that `place` gives, if any.
fn by_definition(a: &[i64], b: &[i64], place: impl Fn(usize, usize) -> Option<usize>) -> Vec<i64> {
    let mut sums = vec![0; a.len()];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            if let Some(sum) = place(i, j).and_then(|at| sums.get_mut(at)) {
                *sum += x * y;
            }
        }
    }
    sums
}

fn small_numbers(random: &mut Random, len: usize) -> Vec<i64> {
    (0..len).map(|_| random.range(-9..9)).collect()
}
