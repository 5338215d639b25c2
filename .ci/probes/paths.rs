//! A graph and a search: at most 23 KiB.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m) = input.read();
    let roads = Graph::undirected(n, input.vec::<(Usize1, Usize1, u64)>(m));
    out.line(Or(dijkstra(&roads, [0]).distance(n - 1), -1));
}
