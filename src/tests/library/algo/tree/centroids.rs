use super::*;

#[test]
fn centroids_meet_each_path_once() {
    seeded(200, |random| {
        let (n, mut edges) = random_tree(random);
        edges.truncate(random.range(n / 2..=n));
        let forest = Graph::undirected(n, &edges);
        let pieces = Centroids::new(&forest);
        let mut found = Vec::new();
        for centroid in 0..n {
            assert_eq!(
                pieces.level(centroid),
                pieces.parent(centroid).map_or(0, |parent| pieces.level(parent) + 1)
            );
            let branches = pieces.branches(centroid, 0, |sum, weight| sum + weight);
            let size = 1 + branches.concat().len();
            let mut earlier = vec![(centroid, 0)];
            for branch in branches {
                assert!(2 * branch.len() <= size);
                for &(a, first) in &branch {
                    found.extend(
                        earlier.iter().map(|&(b, second)| (a.max(b), a.min(b), first + second)),
                    );
                }
                earlier.extend(branch);
            }
        }
        let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
        assert!(sorted(found).into_iter().eq(pairs.filter_map(|(a, b)| Some((
            a,
            b,
            route(&edges, a, b)?.1
        )))));
    });
}

#[test]
fn a_vertex_knows_its_distance_to_each_centroid_above_it() {
    seeded(200, |random| {
        let (n, edges) = random_tree(random);
        let graph = Graph::undirected(n, &edges);
        let pieces = Centroids::new(&graph);
        for (vertex, above) in
            pieces.ancestors(0, |length, weight| length + weight).into_iter().enumerate()
        {
            let chain = std::iter::successors(Some(vertex), |&centroid| pieces.parent(centroid));
            let expected =
                chain.map(|centroid| (centroid, route(&edges, centroid, vertex).unwrap().1));
            assert!(above.into_iter().rev().eq(expected));
        }
    });
}
