//! Maximum independent set.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial};
use crate::shapes::write_by_density;

pub fn problem() -> Problem {
    let trial =
        Trial { input: "3 1 0 1", right: &["2 0 2", "2 2 1"], wrong: &["2 0 1", "2 2 2", "1 2"] };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    write_by_density(source, 24, 40);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let mut neighbours = vec![0; n];
    for (a, b, _) in input.edges(m, 0, false) {
        neighbours[a] |= 1 << b;
        neighbours[b] |= 1 << a;
    }
    let best = largest_within((1 << n) - 1, &neighbours);
    out.line(best.count_ones());
    out.row((0..n).filter(|vertex| best >> vertex & 1 == 1));
}

/// Tries the first vertex in and out. It need not be left out if it has no neighbour.
fn largest_within(set: u64, neighbours: &[u64]) -> u64 {
    if set == 0 {
        return 0;
    }
    let first = set.trailing_zeros() as usize;
    let rest = set ^ 1 << first;
    let with = 1 << first | largest_within(rest & !neighbours[first], neighbours);
    if rest & neighbours[first] == 0 {
        return with;
    }
    std::cmp::max_by_key(with, largest_within(rest, neighbours), |chosen| chosen.count_ones())
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let set: Vec<usize> = (0..claim.below(n + 1)).map(|_| claim.below(n)).collect();
    claim.require(all_differ(set.iter()), "a vertex is repeated");
    for (a, b, _) in input.edges(m, 0, false) {
        claim.require(!set.contains(&a) || !set.contains(&b), "an edge lies inside the set");
    }
    vec![format!("{} vertices", set.len())]
}
