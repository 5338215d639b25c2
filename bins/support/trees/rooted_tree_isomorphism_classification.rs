//! Which rooted subtrees have the same shape.

use crate::kit::{all_differ, Lines, Problem, Source, Tokens, Trial};
use crate::shapes::write_parents;
use std::collections::{BTreeSet, HashMap};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 0 0 1",
        right: &["3 2 1 0 0", "3 0 1 2 2"],
        wrong: &["3 2 1 1 0", "4 0 1 2 3", "4 2 1 0 0", "2 1 1 0 0"],
    };
    Problem::new(generate, solve).with_certificate(verify, trial)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 500_000);
    source.out.line(n);
    write_parents(source, n);
}

/// A shape is written as brackets around its children's shapes, sorted.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let (parents, mut shapes) = (input.numbers(n - 1), vec![String::new(); n]);
    for vertex in (0..n).rev() {
        let children = (1..n).filter(|child| parents[child - 1] as usize == vertex);
        let mut inside: Vec<&str> = children.map(|child| &shapes[child][..]).collect();
        inside.sort_unstable();
        shapes[vertex] = format!("({})", inside.concat());
    }
    let distinct = BTreeSet::from_iter(&shapes);
    out.line(distinct.len());
    out.row(shapes.iter().map(|shape| distinct.iter().position(|&other| other == shape).unwrap()));
}

/// By induction, labels are right if they and the sorted labels of the children decide each other.
fn verify(input: &mut Tokens, claim: &mut Tokens) {
    let (n, count) = (input.size(), claim.size());
    let labels: Vec<usize> = (0..n).map(|_| claim.below(count)).collect();
    let mut below = vec![Vec::new(); n];
    for &label in &labels[1..] {
        below[input.size()].push(label);
    }
    let mut known = HashMap::new();
    for (mut children, &label) in below.into_iter().zip(&labels) {
        children.sort_unstable();
        claim.require(*known.entry(children).or_insert(label) == label, "a shape has two labels");
    }
    claim.require(all_differ(known.values()), "two shapes share a label");
    claim.require(known.len() == count, "there is another number of shapes");
}
