//! Chromatic number.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::naive::{both_ways, Edge};
use crate::shapes::write_by_density;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    write_by_density(source, 9, 20);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = both_ways(input.edges(m, 0, false));
    out.line((1..=n).find(|&count| can_finish(n, &edges, count, &[])).unwrap());
}

fn can_finish(n: usize, edges: &[Edge], count: usize, colours: &[usize]) -> bool {
    let next = colours.len();
    let is_free = |colour: &usize| {
        edges.iter().all(|edge| edge.0 != next || colours.get(edge.1) != Some(colour))
    };
    let works = |colour| can_finish(n, edges, count, &[colours, &[colour]].concat());
    next == n || (0..count.min(next + 1)).filter(is_free).any(works)
}
