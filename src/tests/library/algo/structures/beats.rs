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

#[test]
fn values_reach_the_limits_and_amounts_pile_up() {
    let extremes = [i64::MIN, i64::MIN + 1, -(1 << 62), -1, 0, 1 << 62, i64::MAX - 1, i64::MAX];
    seeded(200, |random| {
        let mut plain = Vec::from_iter((0..random.range(1..9)).map(|_| *random.pick(&extremes)));
        let mut row = SegmentBeats::new(plain.clone());
        for _ in 0..60 {
            let range = if random.chance(0.7) { 0..plain.len() } else { span(random, plain.len()) };
            let (bound, part) = (*random.pick(&extremes), &mut plain[range.clone()]);
            if part.iter().all(|value| value.checked_add(bound).is_some()) {
                row.add(range, bound);
                part.iter_mut().for_each(|value| *value += bound);
            } else if bound > 0 {
                row.cap(range, !bound);
                part.iter_mut().for_each(|value| *value = (!bound).min(*value));
            } else {
                row.raise(range, !bound);
                part.iter_mut().for_each(|value| *value = (!bound).max(*value));
            }
            let range = if random.chance(0.7) { 0..plain.len() } else { span(random, plain.len()) };
            let part = || plain[range.clone()].iter().copied();
            assert_eq!(
                (row.min(range.clone()), row.max(range.clone())),
                (part().min(), part().max())
            );
            let sum = i64::try_from(part().map(i128::from).sum::<i128>()).ok();
            crate::algo::graph::headroom::gives(sum, || row.sum(range));
        }
    });
}
