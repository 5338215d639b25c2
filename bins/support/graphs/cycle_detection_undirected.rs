//! A cycle in an undirected graph.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial};
use crate::naive::{both_ways, path};
use crate::shapes::{write_graph, write_plain};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 4 0 1 1 0 1 2 2 2",
        right: &["2 0 1 0 1", "1 2 3"],
        wrong: &["-1", "2 1 2 2 2", "1 0 0", "2 0 1 0 2", "0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    if source.shape(&["random", "cycle", "line", "star", "acyclic", "tree"]) == "tree" {
        let n = source.count(1, 500_000);
        let edges = source.tree(n, "deep");
        write_graph(source, n, &edges);
    } else {
        write_plain(source, 500_000, true);
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    for (index, &(from, to, _)) in edges.iter().enumerate() {
        let earlier = both_ways(edges[..index].to_vec());
        if let Some(back) = path(n, &earlier, to, from) {
            out.line(back.len() + 1);
            out.row(back.iter().rev().map(|&arc| earlier[arc].0).chain([from]));
            return out.row(back.iter().rev().map(|arc| arc / 2).chain([index]));
        }
    }
    out.line(-1);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (edges, length) = (input.edges(m, 0, false), claim.number());
    if length == -1 {
        return vec!["no cycle".into()];
    }
    claim.require(length >= 1, "the cycle is too short");
    let vertices: Vec<usize> = (0..length).map(|_| claim.below(n)).collect();
    let indices: Vec<usize> = (0..length).map(|_| claim.below(m)).collect();
    claim.require(all_differ(vertices.iter()), "a vertex is repeated");
    claim.require(all_differ(indices.iter()), "an edge is repeated");
    for (at, &index) in indices.iter().enumerate() {
        let (a, b) = (vertices[at], vertices[(at + 1) % vertices.len()]);
        let joins = [(a, b, 0), (b, a, 0)].contains(&edges[index]);
        claim.require(joins, "an edge does not join its two vertices");
    }
    vec!["a cycle".into()]
}

/// Without a cycle, plucking leaves removes every edge.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    if check(&mut input.clone(), claim) != ["no cycle"] {
        return;
    }
    let [n, m] = input.sizes();
    // The xor of a leaf's neighbours is its only neighbour.
    let (mut degrees, mut neighbours) = (vec![0; n], vec![0; n]);
    for (from, to, _) in both_ways(input.edges(m, 0, false)) {
        degrees[from] += 1;
        neighbours[from] ^= to;
    }
    for mut leaf in 0..n {
        while degrees[leaf] == 1 {
            let next = neighbours[leaf];
            degrees[leaf] = 0;
            degrees[next] -= 1;
            neighbours[next] ^= leaf;
            leaf = next;
        }
    }
    claim.require(degrees.iter().all(|&degree| degree == 0), "there is a cycle");
}
