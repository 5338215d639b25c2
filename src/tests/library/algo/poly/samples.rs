use super::*;

#[test]
fn values_anywhere_from_those_at_the_start() {
    seeded(100, |random| {
        let (f, start, count) = (poly::<31>(random, 31), random.range(0..31), random.range(0..32));
        let samples = Vec::from_iter((0..f.len()).map(|x| f.at(x)));
        assert_eq!(extrapolate(&samples, start), f.at(start));
        assert_eq!(
            extrapolate_range(&samples, start, count),
            Vec::from_iter((start..start + count).map(|x| f.at(x)))
        );
    });
}
