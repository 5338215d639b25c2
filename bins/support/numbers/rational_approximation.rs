//! The nearest fractions with small parts, on both sides of a given one.

use crate::fraction_paths::{extended, fraction, longest_run};
use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use crate::modular::gcd;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 100_000);
    let shape = source.shape(&["short-runs", "long-runs"]);
    source.out.line(count);
    for _ in 0..count {
        let most = source.count(1, BILLION as usize) as i64;
        let top = if source.random.chance(0.5) { BILLION } else { (3 * most).min(BILLION) };
        let longest = longest_run(source, shape, top);
        let [x, y] = fraction(&extended(source, Vec::new(), longest, top));
        let greater = x.max(y);
        let limits = [greater, greater - 1, source.random.range(1..=greater)];
        let n = (*source.random.pick(&limits)).clamp(1, most);
        let unreduced = source.random.range(1..=top / greater);
        source.out.line((n, x * unreduced, y * unreduced));
    }
}

/// Tries each denominator. The first to reach a value has it in lowest terms.
fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let (n, x, y) = (input.number(), input.number(), input.number());
        let [mut a, mut b, mut c, mut d] = [0, 1, 1, 0];
        for denominator in 1..=n {
            let below = (x * denominator / y).min(n);
            let above = (x * denominator + y - 1) / y;
            if below * b > a * denominator {
                (a, b) = (below, denominator);
            }
            if above <= n && above * d < c * denominator {
                (c, d) = (above, denominator);
            }
        }
        out.row([a, b, c, d]);
    }
}

/// Where bc − ad = 1, no fraction between a/b and c/d has smaller parts than (a + c)/(b + d).
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let (n, x, y) = (input.number(), input.number(), input.number());
        let [a, b, c, d] = [0; 4].map(|_| claim.below(n as usize + 1) as i64);
        let common = gcd(x, y);
        let (x, y) = (x / common, y / common);
        if x.max(y) <= n {
            claim.require([a, b, c, d] == [x, y, x, y], "a fraction is not its own answer");
        } else {
            claim.require(a * y < x * b && x * d < c * y, "a fraction is on the wrong side");
            claim.require(b * c - a * d == 1 && (a + c).max(b + d) > n, "a fraction is not the nearest");
        }
    }
}
