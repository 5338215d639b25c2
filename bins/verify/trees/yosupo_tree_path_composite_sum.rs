//! Sums of path composites
//!
//! - url: https://judge.yosupo.jp/problem/tree_path_composite_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate tree_path_composite_sum
//! - reference: trees solve tree_path_composite_sum
//!
//! Rerooting, where a subtree is the sum of what arrives and the number of its vertices: O(N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let values: Vec<M> = input.vec(n);
    let tree = Tree::new(n, 0, input.vec::<(u32, u32, (M, M))>(n - 1));
    let totals = tree.reroot(
        (M::new(0), 0u32),
        |(a, a_count), (b, b_count)| (a + b, a_count + b_count),
        |(sum, count), vertex| (sum + values[vertex], count + 1),
        |(sum, count), (b, c)| (b * sum + c * count, count),
    );
    out.list(totals.into_iter().map(|(sum, _)| sum), " ");
}
