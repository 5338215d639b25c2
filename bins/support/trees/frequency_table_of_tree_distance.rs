//! How many pairs of vertices lie at each distance.

use crate::forest::Forest;
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::shapes::write_tree;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 200_000);
    source.out.line(n);
    write_tree(source, n);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let (tree, mut counts) = (Forest::read(input, n, 0), vec![0; n]);
    for a in 0..n {
        let mut distances = vec![0; n];
        for (b, previous) in tree.spread(a, a).into_iter().skip(1) {
            distances[b] = distances[previous] + 1;
            counts[distances[b]] += usize::from(b < a);
        }
    }
    out.row(&counts[1..]);
}

/// Compares the table's value at one point with a sum over the tree.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    const POINT: i64 = 123_456_789;
    let n = input.size();
    // For each vertex, the sum of POINT to the depth, over what has been joined below it.
    let (mut below, mut expected) = (vec![1; n], 0);
    for (vertex, parent) in Forest::read(input, n, 0).spread(0, 0).into_iter().skip(1).rev() {
        let raised = below[vertex] * POINT % P;
        expected = (expected + raised * below[parent]) % P;
        below[parent] = (below[parent] + raised) % P;
    }
    let found = claim.numbers(n - 1).iter().rfold(0, |sum, count| (sum + count % P) * POINT % P);
    claim.require(found == expected, "the table has another value at a point");
}
