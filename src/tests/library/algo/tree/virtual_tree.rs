use super::*;

#[test]
fn it_has_the_vertices_and_their_common_ancestors() {
    seeded(100, |random| {
        let (n, edges) = random_tree(random);
        let chosen = values(random, 5, 0..n);
        let above = |vertex| route(&edges, vertex, 0).unwrap().0;
        let meeting = |a, b| above(a).into_iter().find(|vertex| above(b).contains(vertex)).unwrap();
        let mut expected =
            sorted(chosen.iter().flat_map(|&a| chosen.iter().map(move |&b| meeting(a, b))));
        expected.dedup();
        let found = Tree::new(n, 0, &edges).virtual_tree(chosen.clone());
        assert_eq!(sorted(found.iter().map(|node| node.0)), expected);
        for &(vertex, parent) in &found {
            assert_eq!(
                parent.map(|at| found[at].0),
                above(vertex).into_iter().skip(1).find(|other| expected.contains(other))
            );
        }
    });
}
