use super::*;

#[test]
fn each_root_gets_the_sum_of_its_distances() {
    seeded(200, |random| {
        let (n, edges) = random_tree(random);
        let tree = Tree::new(n, random.range(0..n), &edges);
        let merge = |a: (i64, i64), b: (i64, i64)| (a.0 + b.0, a.1 + b.1);
        let finish = |(mass, sum), vertex| (mass + vertex as i64, sum);
        let sums =
            tree.reroot((0, 0), merge, finish, |(mass, sum), length| (mass, sum + mass * length));
        for (root, (_, sum)) in sums.into_iter().enumerate() {
            assert_eq!(sum, (0..n).map(|to| to as i64 * route(&edges, root, to).unwrap().1).sum());
        }
        for (edge, position) in tree.edge_positions().into_iter().enumerate() {
            assert_eq!(tree.parent_edge(tree.order()[position]).unwrap().0, edge);
        }
    });
}
