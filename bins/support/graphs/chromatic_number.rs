//! Chromatic number.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::both_ways;
use crate::shapes::write_by_density;
use std::collections::HashMap;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    write_by_density(source, 14, 20);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let mut neighbours = vec![0; n];
    for (a, b, _) in both_ways(input.edges(m, 0, false)) {
        neighbours[a] |= 1 << b;
    }
    let mut known = HashMap::from([(0, 0)]);
    out.line(fewest((1 << n) - 1, &neighbours, &mut known));
}

/// Tries each class for the first vertex of the set that no other vertex could join.
fn fewest(set: u32, neighbours: &[u32], known: &mut HashMap<u32, u32>) -> u32 {
    if let Some(&count) = known.get(&set) {
        return count;
    }
    let members = (0..neighbours.len()).filter(|vertex| set >> vertex & 1 == 1);
    let mut classes = vec![set & set.wrapping_neg()];
    for vertex in members.clone().skip(1) {
        let open = classes.iter().filter(|&class| class & neighbours[vertex] == 0);
        let grown: Vec<u32> = open.map(|class| class | 1 << vertex).collect();
        classes.extend(grown);
    }
    classes.retain(|class| {
        members.clone().all(|vertex| class & (neighbours[vertex] | 1 << vertex) != 0)
    });
    let count =
        1 + classes.iter().map(|class| fewest(set ^ class, neighbours, known)).min().unwrap();
    known.insert(set, count);
    count
}
