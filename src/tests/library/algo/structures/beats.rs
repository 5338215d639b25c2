use super::*;

#[test]
fn caps_raises_and_additions() {
    seeded(200, |random| {
        let mut plain = values(random, 14, -9..9i64);
        let mut row = SegmentBeats::new(plain.clone());
        for _ in 0..40 {
            let (range, bound, kind) =
                (span(random, plain.len()), random.range(-9..9), random.range(0..3));
            for value in &mut plain[range.clone()] {
                *value = [bound.min(*value), bound.max(*value), bound + *value][kind];
            }
            match kind {
                0 => row.cap(range, bound),
                1 => row.raise(range, bound),
                _ => row.add(range, bound),
            }
            let range = span(random, plain.len());
            let part = || plain[range.clone()].iter().copied();
            assert_eq!(row.sum(range.clone()), part().sum());
            assert_eq!(row.min(range.clone()), part().min());
            assert_eq!(row.max(range.clone()), part().max());
        }
    });
}
