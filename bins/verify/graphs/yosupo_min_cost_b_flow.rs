//! Minimum cost b-flow
//!
//! - url: https://judge.yosupo.jp/problem/min_cost_b_flow
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: graphs generate min_cost_b_flow
//! - reference: graphs solve min_cost_b_flow
//! - checker: graphs check min_cost_b_flow
//!
//! Any feasible flow, and then its negative cycles filled by capacity scaling: O(M² log N log U).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let mut network = BoundedFlow::new(n);
    for vertex in 0..n {
        network.add_supply(vertex, input.read());
    }
    for (from, to, least, most, cost) in input.vec::<(usize, usize, i64, i64, i64)>(m) {
        network.add_edge(from, to, least..=most, cost);
    }
    let Some(best) = network.cheapest() else { return out.line("infeasible") };
    out.line(best.cost);
    for value in best.potentials.into_iter().chain(best.flows) {
        out.line(value);
    }
}
