use super::*;

#[test]
fn sliding_windows() {
    seeded(300, |random| {
        let (plain, width) = (values(random, 20, 0..9), random.range(1..8));
        assert!(window_minima(&plain, width)
            .iter()
            .eq(plain.windows(width).flat_map(|run| run.iter().min())));
        assert!(window_maxima(&plain, width)
            .iter()
            .eq(plain.windows(width).flat_map(|run| run.iter().max())));
    });
}
