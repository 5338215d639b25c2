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

#[test]
fn large_values_cancel() {
    seeded(80, |random| {
        let (n, edges) = random_tree(random);
        let value =
            |random: &mut Random| random.range(-(1i64 << 62)..1 << 62) >> random.range(0..8u32);
        let (tree, mut plain) =
            (Tree::new(n, 0, &edges), Vec::from_iter((0..n).map(|_| value(random))));
        let mut sums = PathSums::new(&tree, plain.clone());
        for _ in 0..10 {
            let ([vertex, a, b], new) = ([0; 3].map(|_| random.range(0..n)), value(random));
            sums.add(vertex, new - plain[vertex]);
            plain[vertex] = new;
            let sum: i128 =
                route(&edges, a, b).unwrap().0.into_iter().map(|at| plain[at] as i128).sum();
            crate::algo::graph::headroom::gives(i64::try_from(sum).ok(), || sums.sum(a, b));
        }
    });
}
