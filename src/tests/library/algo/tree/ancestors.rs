use super::*;

#[test]
fn common_ancestors_in_a_tree_of_many_blocks() {
    seeded(10, |random| {
        let parents = Vec::from_iter(
            (0..400usize).map(|child| random.range(child.saturating_sub(30)..child.max(1))),
        );
        let tree = Tree::new(400, 0, (1..400).map(|child| (child, parents[child])));
        for _ in 0..200 {
            let [mut a, mut b] = [0; 2].map(|_| random.range(0..400));
            let found = tree.lca(a, b);
            while a != b {
                (a, b) = (a.min(b), parents[a.max(b)]);
            }
            assert_eq!(found, a);
        }
    });
}
