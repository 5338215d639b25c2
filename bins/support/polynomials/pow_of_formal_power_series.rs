//! A power g of a series f.

use crate::kit::field::read_residues;
use crate::kit::{Lines, Problem, Source, Tokens, BILLION, P};
use crate::series::{draw_terms, power, slope, term_of_product, value_of_product};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 500_000);
    let (zeros, exponent) = match source.shape(&["random", "leading-zeros", "traps"]) {
        "leading-zeros" => (source.small_count(0, 5, 7), source.small_count(0, 6, 1000) as i64),
        // Multiples of the prime and of its totient, and products that wrap to 0 in 32 or 64 bits.
        "traps" => (*source.random.pick(&[0, 0, 1, 32]), *source.random.pick(&[0, P - 1, P, P + 1, 1 << 32, 1 << 59])),
        _ => (0, source.random.range(0..=BILLION * BILLION)),
    };
    let mut f = draw_terms(source, n);
    f[..zeros.min(n)].fill(0);
    source.out.line((n, exponent));
    source.out.line(f);
}

fn cut_product(a: &[i64], b: &[i64]) -> Vec<i64> {
    (0..a.len()).map(|degree| term_of_product(a, b, degree)).collect()
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (n, mut exponent) = (input.size(), input.number());
    let (mut square, mut g) = (input.numbers(n), vec![0; n]);
    g[0] = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            g = cut_product(&g, &square);
        }
        square = cut_product(&square, &square);
        exponent /= 2;
    }
    out.row(g);
}

/// Past the leading zeros of both, f·g′ = m·f′·g, and the first term fixes the rest.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (n, exponent) = (input.size(), input.number());
    let (mut f, g) = (input.numbers(n), read_residues(claim, n, P));
    if exponent == 0 {
        // Any series has the same zeroth power as this one, which has no leading zeros.
        f[0] = 1;
    }
    let zeros = f.iter().take_while(|&&term| term == 0).count();
    let (start, g) = g.split_at(zeros.saturating_mul(exponent as usize).min(n));
    claim.require(start.iter().all(|&term| term == 0), "the power starts too soon");
    if !g.is_empty() {
        let f = &f[zeros..zeros + g.len()];
        claim.require(g[0] == power(f[0], exponent), "the lowest term is wrong");
        let expected = exponent % P * value_of_product(&slope(f), g) % P;
        claim.require(value_of_product(f, &slope(g)) == expected, "the derivative is wrong");
    }
}
