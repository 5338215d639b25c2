use super::*;

#[test]
fn each_version_has_its_own_sets() {
    seeded(60, |random| {
        let n = random.range(1..12usize);
        let (mut sets, mut labels) = (PersistentDsu::new(n), vec![Vec::from_iter(0..n)]);
        for _ in 0..30 {
            let [a, b] = [0; 2].map(|_| random.range(0..n));
            let version = random.range(0..labels.len());
            let old = labels[version].clone();
            assert_eq!(sets.same(version, a, b), old[a] == old[b]);
            assert_eq!(sets.size(version, a), old.iter().filter(|&&label| label == old[a]).count());
            assert_eq!(sets.union(version, a, b), labels.len());
            labels.push(
                old.iter().map(|&label| if label == old[a] { old[b] } else { label }).collect(),
            );
        }
    });
}
