use super::*;

#[test]
fn paths_are_summed() {
    seeded(80, |random| {
        let (n, edges) = random_tree(random);
        let (tree, mut plain) = (Tree::new(n, n - 1, &edges), Vec::from_iter(0..n as i64));
        let mut sums = PathSums::new(&tree, plain.clone());
        for _ in 0..10 {
            let ([vertex, a, b], amount) =
                ([0; 3].map(|_| random.range(0..n)), random.range(-99..99));
            sums.add(vertex, amount);
            plain[vertex] += amount;
            assert_eq!(
                sums.sum(a, b),
                route(&edges, a, b).unwrap().0.into_iter().map(|at| plain[at]).sum()
            );
        }
    });
}
