//! How many subsets have each sum.

use crate::identities::grows_by;
use crate::kit::field::read_residues;
use crate::kit::{Lines, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, most) = (source.count(1, 1_000_000), source.count(1, 500_000));
    // Each small value has many multiples, which hurts where equal values are not taken together.
    let top = if source.shape(&["random", "small-values"]) == "random" { most } else { most.min(5) };
    source.out.line((n, most));
    source.row(n, 1, top as i64);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, most] = input.sizes();
    let mut ways = vec![0; most + 1];
    ways[0] = 1;
    for _ in 0..n {
        let value = input.size();
        for sum in (value..=most).rev() {
            ways[sum] = (ways[sum] + ways[sum - value]) % P;
        }
    }
    out.row(&ways[1..]);
}

/// Each factor 1 + xᵛ adds v·(xᵛ − x²ᵛ + x³ᵛ − …) to x·f′/f.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, most] = input.sizes();
    let mut counts = vec![0; most + 1];
    for _ in 0..n {
        counts[input.size()] += 1;
    }
    let mut growth = vec![0; most + 1];
    for (value, count) in counts.into_iter().enumerate().skip(1) {
        let mut term = count * value as i64;
        for multiple in (value..=most).step_by(value) {
            growth[multiple] = (growth[multiple] + term).rem_euclid(P);
            term = -term;
        }
    }
    let ways = [vec![1], read_residues(claim, most, P)].concat();
    claim.require(grows_by(&ways, &growth), "the counts are not those of the product");
}
