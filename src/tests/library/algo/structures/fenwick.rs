use super::*;

#[test]
fn fenwick_tree_and_prefix_sums() {
    seeded(200, |random| {
        let mut plain = values(random, 20, 0..9u64);
        let mut tree: Fenwick<u64> = plain.iter().copied().collect();
        for _ in 0..30 {
            let range = span(random, plain.len());
            let sum = plain[range.clone()].iter().sum();
            assert_eq!(tree.sum(range.clone()), sum);
            assert_eq!(PrefixSums::new(plain.clone()).sum(range.clone()), sum);
            let fitting = (1..=plain.len()).filter(|&end| plain[..end].iter().sum::<u64>() <= sum);
            assert_eq!(tree.longest_prefix(|prefix| prefix <= sum), fitting.count());
            if let Some(at) = range.last() {
                plain[at] = random.range(0..9);
                tree.set(at, plain[at] + 2);
                tree.add(at, 3);
                tree.subtract(at, 5);
            }
        }
    });
}
