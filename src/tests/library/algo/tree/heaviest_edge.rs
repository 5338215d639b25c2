use super::*;

#[test]
fn the_heaviest_and_lightest_edges_of_paths() {
    seeded(150, |random| {
        let (n, edges) = random_tree(random);
        let tree = Tree::new(n, random.range(0..n), &edges);
        for _ in 0..10 {
            let (a, b) = (random.range(0..n), random.range(0..n));
            let on_path = edges_between(&edges, a, b).into_iter().map(|edge| (edges[edge].2, edge));
            let swapped = |(weight, edge)| (edge, weight);
            assert_eq!(tree.heaviest_edge(a, b), on_path.clone().max().map(swapped));
            assert_eq!(tree.lightest_edge(a, b), on_path.min().map(swapped));
        }
    });
}
