//! Assignment
//!
//! - url: https://judge.yosupo.jp/problem/assignment
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs_gen assignment
//! - reference: graphs_ref assignment
//! - checker: algo_check assignment
//!
//! The Hungarian method: O(N³).

use ricochet::algo::assignment;
use ricochet::io::Reader;

fn main() {
    let mut input = Reader::stdin();
    let n: usize = input.read();
    let (cost, columns) = assignment(&input.grid::<i64>(n, n));
    let columns: Vec<String> = columns.iter().map(usize::to_string).collect();
    println!("{cost}\n{}", columns.join(" "));
}
