//! Dominator tree.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::{picked, reached, Edge};
use crate::shapes::{edges, write_edges};

const AUDITED_VERTICES: usize = 6;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "line", "deep"]);
    let m = source.count(0, 200_000);
    let n = if shape == "line" { m.max(1) } else { 2 * m / 3 + 1 };
    let names = source.permutation(n);
    let mut list = Vec::new();
    if shape != "random" {
        let parents = source.parents(n, shape).into_iter().zip(1..);
        list.extend(parents.map(|(parent, child): (_, usize)| (names[parent], names[child])));
    }
    list.extend(edges(source, n, m - list.len(), "random", true));
    source.random.shuffle(&mut list);
    source.out.line((
        n,
        m,
        list.first().filter(|_| shape == "random").map_or(names[0], |edge| edge.0),
    ));
    write_edges(source, &list);
}

/// What the root reaches without going on from `gone`.
fn reached_without(n: usize, edges: &[Edge], root: usize, gone: usize) -> Vec<bool> {
    reached(n, &picked(edges, |index| edges[index].0 != gone), root)
}

/// The nearest dominator is the one that cuts off the fewest vertices.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, root] = input.sizes();
    let edges = input.edges(m, 0, false);
    let kept = Vec::from_iter((0..=n).map(|gone| reached_without(n, &edges, root, gone)));
    out.row((0..n).map(|vertex| {
        let dominators = (0..n).filter(|&gone| kept[n][vertex] && !kept[gone][vertex]);
        let nearest =
            dominators.max_by_key(|&gone| kept[gone].iter().filter(|&&near| near).count());
        nearest.or((vertex == root).then_some(root)).map_or(-1, |found| found as i64)
    }));
}

/// Just the vertices that are reached have a dominator. One that only one edge enters has that
/// edge's start. Each of a sample cuts off just those below it in the claimed tree.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m, root] = input.sizes();
    let edges = input.edges(m, 0, false);
    let mut entries = vec![Vec::new(); n];
    for &(from, to, _) in &edges {
        entries[to].push(from as i64);
    }
    let mut tree = Vec::new();
    for (vertex, is_reached) in reached(n, &edges, root).into_iter().enumerate() {
        let found = claim.number();
        if vertex == root || !is_reached {
            claim.require(found == if is_reached { root as i64 } else { -1 }, "a wrong mark");
            continue;
        }
        let is_other = (0..n as i64).contains(&found) && found != vertex as i64;
        claim.require(is_other, "a reached vertex has no dominator");
        if let [only] = entries[vertex][..] {
            claim.require(found == only, &format!("{found} is not the nearest to {vertex}"));
        }
        tree.push((found as usize, vertex, 0));
    }
    for &(_, gone, _) in tree.iter().step_by(1 + tree.len() / AUDITED_VERTICES) {
        let [left, claimed] = [&edges, &tree].map(|edges| reached_without(n, edges, root, gone));
        claim.require(left == claimed, &format!("{gone} dominates other vertices"));
    }
}
