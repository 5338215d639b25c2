//! The determinant under a modulus that need not be prime.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use crate::shapes::write_square;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let n = source.small_count(0, 60, 500);
    // With many small primes in the modulus, few entries have an inverse.
    let mut modulus = 892_371_480;
    if !source.is_largest() {
        let moduli = [modulus, BILLION, 1 << 29, source.random.range(2..=36), source.random.range(2..=BILLION)];
        modulus = *source.random.pick(&moduli);
    }
    source.out.line((n, modulus));
    write_square(source, n, modulus);
}

/// A division for each entry is too slow for the largest input, so the quotient comes from the
/// fraction factor/modulus in 32 bits. It is at most one too small.
fn add_multiple(row: &mut [i64], factor: i64, other: &[i64], modulus: i64) {
    let fraction = (factor << 32) / modulus;
    for (value, added) in row.iter_mut().zip(other) {
        *value += factor * added - ((fraction * added) >> 32) * modulus;
        for _ in 0..2 {
            *value -= if *value >= modulus { modulus } else { 0 };
        }
    }
}

/// Euclid's algorithm on two rows clears an entry without an inverse.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let (n, modulus) = (input.size(), input.number());
    let (mut rows, mut product) = (input.table(n, n), 1);
    for col in 0..n {
        let (pivot, below) = rows[col..].split_first_mut().unwrap();
        for row in below {
            while row[col] != 0 {
                if pivot[col] == 0 || row[col] < pivot[col] {
                    std::mem::swap(pivot, row);
                    product = -product;
                    continue;
                }
                let factor = modulus - row[col] / pivot[col];
                add_multiple(&mut row[col..], factor, &pivot[col..], modulus);
            }
        }
        product = product * pivot[col] % modulus;
    }
    out.line(product.rem_euclid(modulus));
}
