use super::*;

#[test]
fn fingerprints_are_equal_for_equal_strings_alone() {
    seeded(3000, |random| {
        let (a, b) = (word(random, 6), word(random, 6));
        let (first, second) = (RollingHash::new(&a), RollingHash::new(&b));
        let (x, y) = (span(random, a.len()), span(random, b.len()));
        assert_eq!(first.of(x.clone()) == second.of(y.clone()), a[x.clone()] == b[y.clone()]);
        assert_eq!(
            first.of(x.clone()) + second.of(y.clone()),
            RollingHash::new([&a[x], &b[y]].concat()).of(..)
        );
    });
    // These collide under a modulus of 2^64, and where items are reduced before they are hashed.
    let thue_morse = RollingHash::new(Vec::from_iter((0..4096u32).map(|at| at.count_ones() % 2)));
    assert_ne!(thue_morse.of(..2048), thue_morse.of(2048..));
    assert_ne!(Fingerprint::single(&0u64), Fingerprint::single(&((1u64 << 61) - 1)));
}
