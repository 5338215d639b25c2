//! A power of a matrix.

use crate::dense::{add_multiple, apply, identity, product, transposed, Matrix};
use crate::kit::field::{arbitrary_vector, read_residues, solutions};
use crate::kit::{Lines, Problem, Source, Tokens, BILLION, P};
use crate::shapes::write_square;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, top) = (source.small_count(1, 20, 200), source.top(BILLION * BILLION));
    // The exponent with the most bits set needs the most products.
    let exponent = if source.is_largest() { (1 << 59) - 1 } else { source.random.range(0..=top) };
    source.out.line((n, exponent));
    write_square(source, n, P);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (n, mut exponent) = (input.size(), input.number());
    let (mut square, mut power) = (input.table(n, n), identity(n));
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = product(&power, &square);
        }
        square = product(&square, &square);
        exponent /= 2;
    }
    for row in power {
        out.row(row);
    }
}

/// Writes x to that power in the n lowest powers of x, given the `rule` that does so for xⁿ.
fn reduced_power(rule: &[i64], exponent: i64) -> Vec<i64> {
    let mut power = vec![1];
    for bit in (0..60).rev() {
        let shift = (exponent >> bit) as usize % 2;
        let mut next = vec![0; 2 * power.len()];
        for (degree, &term) in power.iter().enumerate() {
            add_multiple(&mut next[degree + shift..], term, &power);
        }
        while next.len() > rule.len() {
            let top = next.pop().unwrap();
            let start = next.len() - rule.len();
            add_multiple(&mut next[start..], top, rule);
        }
        power = next;
    }
    power
}

/// For an arbitrary v, Aⁿv depends on v, Av, …, which gives any power's image of v without a product.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (n, exponent) = (input.size(), input.number());
    let (matrix, mut images) = (input.table(n, n), vec![arbitrary_vector(n)]);
    for at in 0..n {
        images.push(apply(&matrix, &images[at]));
    }
    let columns = transposed(&images);
    let rule = &solutions(columns.clone(), n).unwrap()[0];
    let expected = apply(&columns, &reduced_power(rule, exponent));
    let found: Matrix = (0..n).map(|_| read_residues(claim, n, P)).collect();
    claim.require(apply(&found, &images[0]) == expected, "the power takes a vector elsewhere");
}
