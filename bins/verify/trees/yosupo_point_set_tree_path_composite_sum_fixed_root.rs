//! Sum of path composites, under changes
//!
//! - url: https://judge.yosupo.jp/problem/point_set_tree_path_composite_sum_fixed_root
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: trees generate point_set_tree_path_composite_sum_fixed_root
//! - reference: trees solve point_set_tree_path_composite_sum_fixed_root
//!
//! A dynamic DP. A vertex holds its value and the map of the edge above it: O(N log N + Q log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

/// What arrives above some vertices, and how many they are.
type Arrivals = (M, M);

struct Carry;

impl TreeDp for Carry {
    type Value = (M, (M, M));
    /// Its own arrivals, and its map for those from below.
    type Path = (Arrivals, (M, M));
    type Branches = Arrivals;

    fn vertex(&self, &(value, (b, c)): &Self::Value, beside: Option<&Arrivals>) -> Self::Path {
        let (sum, count) = beside.copied().unwrap_or_default();
        ((b * (sum + value) + c * (count + 1), count + 1), (b, c))
    }

    fn join(&self, &(own, (b, c)): &Self::Path, &((sum, count), below): &Self::Path) -> Self::Path {
        ((own.0 + b * sum + c * count, own.1 + count), (b * below.0, b * below.1 + c))
    }

    fn branch(&self, path: &Self::Path) -> Arrivals {
        path.0
    }

    fn merge(&self, some: &Arrivals, others: &Arrivals) -> Arrivals {
        (some.0 + others.0, some.1 + others.1)
    }
}

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values: Vec<M> = input.vec(n);
    let tree = Tree::new(n, 0, input.vec::<(u32, u32, (M, M))>(n - 1));
    let map_above =
        |vertex| tree.parent_edge(vertex).map_or((M::new(1), M::new(0)), |(_, map)| map);
    let mut dp =
        DynamicDp::new(&tree, (0..n).map(|vertex| (values[vertex], map_above(vertex))), Carry);
    let positions = tree.edge_positions();
    for _ in 0..queries {
        let (kind, index): (u8, usize) = input.read();
        if kind == 0 {
            dp.set(index, (input.read(), dp.get(index).1));
        } else {
            let lower = tree.order()[positions[index]];
            dp.set(lower, (dp.get(lower).0, input.read()));
        }
        let ((sum, _), _) = dp.total();
        out.line(sum);
    }
}
