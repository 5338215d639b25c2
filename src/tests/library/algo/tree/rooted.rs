use super::*;

#[test]
fn parents_and_the_euler_tour() {
    seeded(200, |random| {
        let (n, edges) = random_tree(random);
        let root = random.range(0..n);
        let tree = Tree::new(n, root, &edges);
        let ups = Vec::from_iter((0..n).map(|vertex| route(&edges, vertex, root).unwrap()));
        for (vertex, (up, weight)) in ups.iter().enumerate() {
            assert_eq!(tree.parent(vertex), up.get(1).copied());
            assert_eq!(tree.depth(vertex), up.len() - 1);
            assert_eq!(tree.weighted_depths()[vertex], *weight);
            let edge = edges.iter().position(|edge| {
                up.starts_with(&[edge.0, edge.1]) || up.starts_with(&[edge.1, edge.0])
            });
            assert_eq!(tree.parent_edge(vertex), edge.map(|index| (index, edges[index].2)));
            assert!((0..=n).all(|steps| tree.ancestor(vertex, steps) == up.get(steps).copied()));
            assert_eq!(tree.order()[tree.position_of(vertex)], vertex);
            assert!(sorted(tree.order()[tree.subtree(vertex)].to_vec())
                .into_iter()
                .eq((0..n).filter(|&below| ups[below].0.contains(&vertex))));
            assert!(sorted(tree.children(vertex)).into_iter().eq((0..n).filter(|&child| ups
                [child]
                .0
                .get(1)
                == Some(&vertex))));
            let sizes =
                Vec::from_iter(tree.children(vertex).map(|child| tree.subtree(child).len()));
            assert_eq!(sizes.first(), sizes.iter().max());
        }
    });
}
