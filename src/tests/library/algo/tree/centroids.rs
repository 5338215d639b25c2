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
