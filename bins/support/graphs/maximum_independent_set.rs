//! Maximum independent set.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial};
use crate::shapes::write_by_density;

pub fn problem() -> Problem {
    let trial =
        Trial { input: "3 1 0 1", right: &["2 0 2", "2 2 1"], wrong: &["2 0 1", "2 2 2", "1 2"] };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    write_by_density(source, 14, 40);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let is_independent =
        |set: &u32| edges.iter().all(|edge| set >> edge.0 & set >> edge.1 & 1 == 0);
    let best = (0..1 << n).filter(is_independent).max_by_key(|set| set.count_ones()).unwrap();
    out.line(best.count_ones());
    out.row((0..n).filter(|vertex| best >> vertex & 1 == 1));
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
