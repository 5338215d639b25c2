//! Frequencies of a tree's distances
//!
//! - url: https://judge.yosupo.jp/problem/frequency_table_of_tree_distance
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: trees generate frequency_table_of_tree_distance
//! - reference: trees solve frequency_table_of_tree_distance
//!
//! Each path passes the centroid of one piece. There, each branch's table of depths is convolved with
//! those of the shallower ones: O(N log² N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let tree = Graph::undirected(n, input.vec::<(u32, u32)>(n - 1));
    let pieces = Centroids::new(&tree);
    let mut pairs = vec![0; n];
    for centroid in 0..n {
        let mut branches = pieces.branches(centroid, 0, |depth, ()| depth + 1);
        branches.sort_by_key(Vec::len);
        let mut seen = vec![1];
        for branch in branches {
            let mut depths = vec![0; branch[branch.len() - 1].1 + 1];
            for (_, depth) in branch {
                depths[depth] += 1;
            }
            for (total, count) in pairs.iter_mut().zip(convolve_exact(&seen, &depths)) {
                *total += count;
            }
            seen.resize(seen.len().max(depths.len()), 0);
            for (total, count) in seen.iter_mut().zip(depths) {
                *total += count;
            }
        }
    }
    out.line(&pairs[1..]);
}
