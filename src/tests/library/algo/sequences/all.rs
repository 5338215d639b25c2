//! The searches and passes, against looking at everything.

use crate::algo::*;
use ricochet::algo::*;

#[test]
fn binary_search() {
    seeded(500, |random| {
        let (start, turn) = (random.range(-9..9), random.range(-12..30));
        let range = start..start + random.range(0..20i32);
        assert_eq!(first_true(range.clone(), |x| x >= turn), range.clone().find(|&x| x >= turn));
        assert_eq!(last_true(range.clone(), |x| x < turn), range.clone().rfind(|&x| x < turn));
        let found = first_true_real(-20.0..=1e9, |x| x >= turn as f64 / 7.0);
        assert!((found - turn as f64 / 7.0).abs() < 1e-12);
    });
    assert_eq!(first_true(0..=u64::MAX, |x| x == u64::MAX), Some(u64::MAX));
    assert_eq!(last_true(i64::MIN..=i64::MAX, |x| x == i64::MIN), Some(i64::MIN));
}

#[test]
fn ternary_search() {
    seeded(500, |random| {
        let (range, bottom, flat) =
            (-5..=random.range(-5..20), random.range(-9..25), random.range(0..4));
        let cost = |x: i32| (bottom - x).max(0) * 3 + (x - bottom - flat).max(0);
        assert_eq!(Some(argmin(range.clone(), cost)), range.min_by_key(|&x| cost(x)));
        let found = argmin_real(-5.0..=1e6, |x| (x - bottom as f64).abs());
        assert!((found - bottom.max(-5) as f64).abs() < 1e-9);
    });
}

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

#[test]
fn longest_subsequences() {
    seeded(300, |random| {
        let plain = values(random, 10, 0..6);
        for (found, gap) in [(longest_increasing(&plain), 1), (longest_non_decreasing(&plain), 0)] {
            let rises = |picked: &[usize]| {
                picked
                    .windows(2)
                    .all(|pair| pair[0] < pair[1] && plain[pair[0]] + gap <= plain[pair[1]])
            };
            let subsets = (0..1 << plain.len())
                .map(|mask| Vec::from_iter((0..10).filter(|at| mask >> at & 1 == 1)));
            assert!(rises(&found));
            assert_eq!(
                Some(found.len()),
                subsets.filter(|picked| rises(picked)).map(|picked| picked.len()).max()
            );
        }
    });
}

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

#[test]
fn mo_answers_each_range_once_in_few_steps() {
    seeded(60, |random| {
        let n = random.range(0..400);
        let ranges = Vec::from_iter((0..random.range(0..400)).map(|_| span(random, n)));
        let (mut window, mut answered, mut steps) =
            (std::collections::VecDeque::new(), Vec::new(), 0);
        mo(n, ranges.clone(), |step| {
            steps += 1;
            match step {
                MoStep::AddLeft(at) => window.push_front(at),
                MoStep::AddRight(at) => window.push_back(at),
                MoStep::RemoveLeft(at) => assert_eq!(window.pop_front(), Some(at)),
                MoStep::RemoveRight(at) => assert_eq!(window.pop_back(), Some(at)),
                MoStep::Answer(query) => {
                    assert!(window.iter().copied().eq(ranges[query].clone()));
                    answered.push(query);
                }
            }
        });
        assert!(sorted(answered).into_iter().eq(0..ranges.len()));
        assert!(steps <= 400 + 30 * n);
    });
}
