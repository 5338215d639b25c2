use super::*;

#[test]
fn matching_is_as_large_as_by_augmenting_paths() {
    fn augment(
        left: usize,
        edges: &[(usize, usize)],
        owners: &mut [Option<usize>],
        seen: &mut Vec<usize>,
    ) -> bool {
        for &(_, right) in edges.iter().filter(|edge| edge.0 == left) {
            if !seen.contains(&right) {
                seen.push(right);
                if owners[right].map_or(true, |owner| augment(owner, edges, owners, seen)) {
                    owners[right] = Some(left);
                    return true;
                }
            }
        }
        false
    }
    seeded(1500, |random| {
        let most = *random.pick(&[3, 12, 60]);
        let (lefts, rights) = (random.range(1..most), random.range(1..most));
        let edges = Vec::from_iter(
            (0..random.range(0..3 * most))
                .map(|_| (random.range(0..lefts), random.range(0..rights))),
        );
        let mut owners = vec![None; rights];
        let largest =
            (0..lefts).filter(|&left| augment(left, &edges, &mut owners, &mut Vec::new())).count();
        let pairs = bipartite_matching(lefts, rights, &edges);
        assert!(pairs.len() == largest && pairs.iter().all(|pair| edges.contains(pair)));
        assert!(pairs.windows(2).all(|two| two[0].1 < two[1].1));
        assert!(sorted(pairs).windows(2).all(|two| two[0].0 < two[1].0));
    });
}
