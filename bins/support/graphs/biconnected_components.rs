//! Biconnected components.

use crate::cycles::Cycles;
use crate::groups::{check_groups, require_groups, write_groups};
use crate::kit::{Lines, Problem, Source, Tokens, Trial};
use crate::naive::{both_ways, picked, reached};
use crate::shapes::write_plain;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 2 0 1 1 2",
        right: &["3 2 0 1 2 1 2 1 3", "3 1 3 2 2 1 2 1 0"],
        wrong: &["2 3 0 1 2 1 3", "2 2 0 1 2 1 2"],
    };
    Problem::new(generate, solve).with_check(check_groups, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    write_plain(source, 500_000, false);
}

/// An edge's block is what stays connected to it whichever one vertex is removed.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let avoiding = |gone| picked(&edges, |index| edges[index].0 != gone && edges[index].1 != gone);
    let mut groups = Vec::new();
    for &(a, b, _) in &edges {
        let mut block: Vec<usize> = (0..n).collect();
        for gone in 0..n {
            let near = reached(n, &both_ways(avoiding(gone)), if a == gone { b } else { a });
            block.retain(|&vertex| vertex == gone || near[vertex]);
        }
        groups.push(block);
    }
    groups.extend((0..n).filter(|&vertex| avoiding(vertex).len() == m).map(|alone| vec![alone]));
    groups.sort();
    groups.dedup();
    write_groups(groups, out);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m] = input.sizes();
    require_groups(n, Cycles::new(n, &input.edges(m, 0, false)).blocks(), claim);
}
