use super::*;

#[test]
fn compression() {
    seeded(200, |random| {
        let plain = values(random, 20, -9..9);
        let rank = |value: i32| (-9..value).filter(|less| plain.contains(less)).count();
        let compressed = Compressed::new(plain.clone());
        assert!((-10..10).all(|value| compressed.rank(&value) == rank(value)));
        assert!(compressed
            .distinct()
            .iter()
            .copied()
            .eq((-9..9).filter(|value| plain.contains(value))));
        assert!(ranks(&plain).into_iter().eq(plain.iter().map(|&value| rank(value))));
    });
}
