use super::*;

fn brackets(arcs: &Edges, vertex: usize, parent: usize) -> String {
    let onward = arcs.iter().filter(|arc| arc.0 == vertex && arc.1 != parent);
    format!("({})", sorted(onward.map(|arc| brackets(arcs, arc.1, vertex))).concat())
}

#[test]
fn numbers_are_equal_just_where_shapes_are() {
    let (mut shapes, mut rooted, mut unrooted) = (TreeShapes::new(), Vec::new(), Vec::new());
    let random = &mut Random::new(1);
    for _ in 0..120 {
        let n = random.range(1..8);
        let edges = Vec::from_iter(random.tree(n).into_iter().map(|(a, b)| (a, b, 0)));
        let (tree, arcs) = (Tree::new(n, 0, &edges), both_ways(&edges));
        rooted.push((shapes.rooted(&tree)[0], brackets(&arcs, 0, n)));
        unrooted.push((
            shapes.unrooted(&tree),
            (0..n).map(|root| brackets(&arcs, root, n)).min().unwrap(),
        ));
    }
    for list in [rooted, unrooted] {
        assert!(list.iter().all(|a| list.iter().all(|b| (a.0 == b.0) == (a.1 == b.1))));
    }
}
