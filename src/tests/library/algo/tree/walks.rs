use super::*;
use std::collections::BTreeSet;

/// The set at each `Answer`, in order of their numbers.
fn sets_of(walk: impl FnOnce(&mut dyn FnMut(TreeStep))) -> Vec<Vec<usize>> {
    let (mut set, mut seen) = (BTreeSet::new(), Vec::new());
    walk(&mut |step| match step {
        TreeStep::Add(vertex) => assert!(set.insert(vertex)),
        TreeStep::Remove(vertex) => assert!(set.remove(&vertex)),
        TreeStep::Answer(number) => seen.push((number, sorted(set.clone()))),
    });
    sorted(seen).into_iter().map(|(_, set)| set).collect()
}

#[test]
fn subtrees_and_paths_are_each_seen_once() {
    seeded(60, |random| {
        let (n, edges) = random_tree(random);
        let tree = Tree::new(n, 0, &edges);
        let above = Vec::from_iter((0..n).map(|vertex| route(&edges, vertex, 0).unwrap().0));
        let subtrees =
            (0..n).map(|top| sorted((0..n).filter(|&vertex| above[vertex].contains(&top))));
        assert_eq!(sets_of(|take| tree.small_to_large(take)), Vec::from_iter(subtrees));
        let pairs = Vec::from_iter((0..8).map(|_| (random.range(0..n), random.range(0..n))));
        let paths = pairs.iter().map(|&(a, b)| sorted(route(&edges, a, b).unwrap().0));
        assert_eq!(sets_of(|take| tree.mo_on_paths(pairs.clone(), take)), Vec::from_iter(paths));
    });
}
