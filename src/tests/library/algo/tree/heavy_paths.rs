use super::*;

#[test]
fn paths_and_diameters() {
    seeded(100, |random| {
        let (n, edges) = random_tree(random);
        let tree = Tree::new(n, random.range(0..n), &edges);
        let (mut longest, mut heaviest) = (0, 0);
        for (a, b) in (0..n * n).map(|pair| (pair / n, pair % n)) {
            let (path, weight) = route(&edges, a, b).unwrap();
            let top = *path.iter().min_by_key(|&&vertex| tree.depth(vertex)).unwrap();
            assert_eq!(tree.lca(a, b), top);
            assert_eq!(tree.distance(a, b), path.len() - 1);
            assert_eq!(&tree.path(a, b), &path);
            assert!(
                (0..=path.len()).all(|steps| tree.jump(a, b, steps) == path.get(steps).copied())
            );
            let vertex = |position: usize| tree.order()[position];
            assert_eq!(sorted(tree.path_ranges(a, b).flatten().map(vertex)), sorted(path.clone()));
            assert_eq!(
                sorted(tree.edge_ranges(a, b).flatten().map(vertex).chain([top])),
                sorted(path.clone())
            );
            (longest, heaviest) = (longest.max(path.len() - 1), heaviest.max(weight));
        }
        let ((length, a, b), (weight, c, d)) = (tree.diameter(), tree.weighted_diameter());
        assert_eq!(length, longest);
        assert_eq!(tree.distance(a, b), longest);
        assert_eq!(weight, heaviest);
        assert_eq!(route(&edges, c, d).unwrap().1, heaviest);
    });
}

#[test]
fn no_range_of_a_path_is_empty() {
    seeded(100, |random| {
        let tree = Tree::new(9, 0, random.tree(9));
        let (a, b) = (random.range(0..9), random.range(0..9));
        let (up, down) = tree.ordered_ranges(a, b);
        let mut all = tree.path_ranges(a, b).chain(tree.edge_ranges(a, b)).chain(up).chain(down);
        assert!(all.all(|range| !range.is_empty()));
    });
}
