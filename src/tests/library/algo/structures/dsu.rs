use super::*;

#[test]
fn union_find() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 14, 0..1);
        let (mut sets, mut labels) = (Dsu::new(n), Vec::from_iter(0..n));
        for (a, b, _) in edges {
            let (old, new) = (labels[a], labels[b]);
            assert_eq!(sets.same(a, b), old == new);
            assert_eq!(sets.union(a, b), old != new);
            labels = labels.iter().map(|&label| if label == old { new } else { label }).collect();
            assert_eq!(sets.size(a), labels.iter().filter(|&&label| label == new).count());
        }
        let group =
            |item: usize| Vec::from_iter((0..n).filter(|&other| labels[other] == labels[item]));
        let mut groups = sorted((0..n).map(group));
        groups.dedup();
        assert_eq!(sets.groups(), groups);
    });
    assert!(Dsu::new(0).groups().is_empty());
}
