//! Shortest path.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::naive::{path, weight_of};
use crate::nearest::nearest_first;
use crate::shapes::edges;
use std::collections::{BTreeSet, HashMap};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 5 0 2 0 1 1 1 2 1 0 2 2 0 3 1 3 2 2",
        right: &["2 1 0 2", "2 2 0 1 1 2"],
        wrong: &["2 1 0 1", "1 1 0 2", "-1", "3 2 0 3 3 2"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (mut n, m, top) = (source.count(2, 500_000), source.count(1, 500_000), source.top(BILLION));
    let mut list = Vec::new();
    match source.shape(&["random", "line", "grid", "stale"]) {
        "line" => list.extend((1..n).map(|to| (to - 1, to, source.random.range(0..=top)))),
        // Many paths of nearly one length: a queue with no priorities visits each vertex often.
        "grid" => {
            n = (n / 2).max(2);
            for (from, step) in (0..n)
                .flat_map(|from| [(from, 1), (from, 10)])
                .filter(|(from, step)| from + step < n)
            {
                list.push((
                    from,
                    from + step,
                    source.random.range(0..=if step == 1 { top.min(9) } else { top }),
                ));
            }
        }
        // One vertex is improved again and again, and has many edges to go over each time.
        "stale" if n >= 9 => {
            let (third, hub) = (n / 3 - 1, n / 3);
            for at in 1..=third {
                list.extend([
                    (0, at, at as i64),
                    (at, hub, 2 * (third - at) as i64),
                    (hub, hub + at, BILLION),
                ]);
            }
            list.push((hub + 1, n - 1, BILLION));
        }
        _ => {
            n = (n / 3).max(2);
            for (a, b) in BTreeSet::from_iter(edges(source, n, m, "random", false)) {
                list.push((a, b, source.random.range(0..=top)));
            }
        }
    }
    let names = source.permutation(n);
    source.random.shuffle(&mut list);
    source.out.line((n, list.len(), names[0], names[n - 1]));
    for (a, b, weight) in list {
        source.out.line((names[a], names[b], weight));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, start, goal] = input.sizes();
    let edges = input.edges(m, 0, true);
    let Some(path) = path(n, &edges, start, goal) else { return out.line(-1) };
    out.row([weight_of(&edges, &path), path.len() as i64]);
    for &index in path.iter().rev() {
        out.row([edges[index].0, edges[index].1]);
    }
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m, start, goal] = input.sizes();
    let weights: HashMap<_, _> =
        input.edges(m, 0, true).into_iter().map(|(a, b, weight)| ((a, b), weight)).collect();
    let length = claim.number();
    if length == -1 {
        return vec!["no path".into()];
    }
    let (mut path, mut total) = (vec![start], 0);
    for _ in 0..claim.below(n) {
        let edge = (claim.below(n), claim.below(n));
        claim.require(path.last() == Some(&edge.0), "an edge does not start where the path is");
        total += weights
            .get(&edge)
            .unwrap_or_else(|| claim.refuse(&format!("there is no edge {edge:?}")));
        path.push(edge.1);
    }
    claim.require(path.last() == Some(&goal), "the path does not end at the goal");
    claim.require(all_differ(path.iter()), "the path repeats a vertex");
    claim.require(total == length, "the edges do not add up to the length");
    vec![format!("a path of length {length}")]
}

/// The checker follows the path, so it remains that none is shorter.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let length = claim.clone().number();
    check(&mut input.clone(), claim);
    let [n, m, start, goal] = input.sizes();
    let arrivals = nearest_first(n, &input.edges(m, 0, true), start);
    let least = arrivals.iter().find(|at| at.vertex == goal).map_or(-1, |at| at.distance);
    claim.require(length == least, &format!("expected a length of {least}, found {length}"));
}
