use super::headroom::{fit, gives};
use super::*;

#[test]
fn the_dense_tree_spans_at_the_least_weight() {
    seeded(100, |random| {
        let n = random.range(0..5usize);
        let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
        let edges =
            Vec::from_iter(pairs.map(|(a, b)| (a, b, *random.pick(&[-128, -90, 0, 3, 100, 127]))));
        let weight = |a: usize, b: usize| {
            edges.iter().find(|edge| (edge.0, edge.1) == (a.max(b), a.min(b))).unwrap().2
        };
        let trees = subsets(edges.len()).map(|set| picked(&edges, |edge| set.contains(&edge)));
        let trees = trees.filter(|set| set.len() + 1 == n && pieces(n, set) == 1);
        let least = trees.map(|set| set.iter().map(|edge| edge.2).sum()).min().unwrap_or(0);
        let (total, tree) = dense_spanning_tree(n, weight);
        let tree = Vec::from_iter(tree.into_iter().map(|(a, b)| (a, b, weight(a, b))));
        assert_eq!([total, tree.iter().map(|edge| edge.2).sum()], [least; 2]);
        assert!(n == 0 || tree.len() + 1 == n && !closure(n, &tree)[0].contains(&false));
        gives(fit::<i8>(least), || dense_spanning_tree(n, |a, b| weight(a, b) as i8).0);
    });
}
