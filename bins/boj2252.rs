//! Lining up (줄 세우기)
//!
//! - url: https://acmicpc.net/problem/2252
//! - time: 2 s
//! - memory: 128 MB
//! - generator: graphs_gen 2252
//! - reference: graphs_ref 2252
//! - checker: algo_check 2252
//!
//! Any topological order: O(N + M).

use ricochet::algo::{topological_order, Graph};
use ricochet::io::{Reader, Usize1};

fn main() {
    let mut input = Reader::stdin();
    let (n, m): (usize, usize) = input.read();
    let before = Graph::directed(n, input.vec::<(Usize1, Usize1)>(m));
    let order = topological_order(&before).unwrap_or_else(|| input.fail("the pairs form a cycle"));
    let students: Vec<String> = order.iter().map(|student| (student + 1).to_string()).collect();
    println!("{}", students.join(" "));
}
