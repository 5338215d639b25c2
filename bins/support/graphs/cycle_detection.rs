//! A cycle in a directed graph.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial};
use crate::naive::path;
use crate::shapes::write_plain;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 4 0 1 1 0 1 2 2 0",
        right: &["2 0 1", "3 2 3 0"],
        wrong: &["-1", "2 0 2", "4 0 1 0 1", "0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    write_plain(source, 500_000, false);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    for (index, &(from, to, _)) in edges.iter().enumerate() {
        if let Some(back) = path(n, &edges, to, from) {
            out.line(back.len() + 1);
            for index in back.into_iter().rev().chain([index]) {
                out.line(index);
            }
            return;
        }
    }
    out.line(-1);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [_, m] = input.sizes();
    let (edges, length) = (input.edges(m, 0, false), claim.number());
    if length == -1 {
        return vec!["no cycle".into()];
    }
    claim.require(length >= 2, "the cycle is too short");
    let cycle: Vec<usize> = (0..length).map(|_| claim.below(m)).collect();
    claim.require(all_differ(cycle.iter()), "an edge is repeated");
    let joins = |(&first, &second): (&usize, &usize)| edges[first].1 == edges[second].0;
    claim.require(
        cycle.iter().zip(cycle.iter().cycle().skip(1)).all(joins),
        "two edges do not meet",
    );
    vec!["a cycle".into()]
}

/// Without a cycle, removing vertices that no edge enters removes every edge.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    if check(&mut input.clone(), claim) != ["no cycle"] {
        return;
    }
    let [n, m] = input.sizes();
    let (mut onward, mut entering) = (vec![Vec::new(); n], vec![0; n]);
    for (from, to, _) in input.edges(m, 0, false) {
        onward[from].push(to);
        entering[to] += 1;
    }
    let mut free: Vec<usize> = (0..n).filter(|&vertex| entering[vertex] == 0).collect();
    while let Some(vertex) = free.pop() {
        for &to in &onward[vertex] {
            entering[to] -= 1;
            if entering[to] == 0 {
                free.push(to);
            }
        }
    }
    claim.require(entering.iter().all(|&count| count == 0), "there is a cycle");
}
