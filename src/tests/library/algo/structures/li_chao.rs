use super::*;

#[test]
fn li_chao_tree() {
    seeded(300, |random| {
        let (low, high) = (random.range(-20..=0), random.range(0..20));
        let (mut lowest, mut highest) = (LiChao::lowest(low..=high), LiChao::highest(low..=high));
        let mut lines = Vec::new();
        for _ in 0..12 {
            for x in low..=high {
                let there =
                    lines.iter().filter(|(_, _, span): &&(i64, i64, Range<i64>)| span.contains(&x));
                let heights = there.map(|(slope, intercept, _)| slope * x + intercept);
                assert_eq!(lowest.best_at(x), heights.clone().min());
                assert_eq!(highest.best_at(x), heights.max());
            }
            let (slope, intercept, start) =
                (random.range(-6..6), random.range(-40..40), random.range(-25..25));
            let span =
                if random.chance(0.5) { -99..99 } else { start..start + random.range(0..20) };
            for tree in [&mut lowest, &mut highest] {
                if span.start == -99 {
                    tree.add_line(slope, intercept);
                } else {
                    tree.add_segment(slope, intercept, span.clone());
                }
            }
            lines.push((slope, intercept, span));
        }
    });
}

#[test]
fn known_places_give_the_same_values() {
    seeded(100, |random| {
        let places = values(random, 12, -20..20i64);
        let (mut tree, mut segments) =
            (LiChao::highest(-20..20).only_at(places.clone()), Vec::new());
        for _ in 0..10 {
            let [slope, intercept, start] = [0; 3].map(|_| random.range(-25..25i64));
            let span = start..start + random.range(0..30);
            tree.add_segment(slope, intercept, span.clone());
            segments.push((slope, intercept, span));
            for &x in &places {
                let there = segments.iter().filter(|segment| segment.2.contains(&x));
                assert_eq!(tree.best_at(x), there.map(|segment| segment.0 * x + segment.1).max());
            }
        }
    });
}

#[test]
fn lines_that_are_not_the_best_may_pass_the_limits() {
    seeded(300, |random| {
        let is_highest = random.chance(0.5);
        let mut tree = if is_highest { LiChao::highest(-4..5) } else { LiChao::lowest(-4..5) };
        let mut hull = if is_highest { LineHull::highest() } else { LineHull::lowest() };
        let mut number = || match random.range(0..4) {
            0 => *random.pick(&[i64::MIN, i64::MAX]),
            kind => random.bits() as i64 >> (2 * kind),
        };
        let lines = sorted((0..5).map(|_| (number(), number())));
        for &(slope, intercept) in &lines {
            tree.add_line(slope, intercept);
            hull.add_line(slope, intercept);
        }
        for x in -4..5 {
            let heights = lines.iter().map(|line| line.0 as i128 * x as i128 + line.1 as i128);
            let best = if is_highest { heights.max() } else { heights.min() };
            if let Ok(best) = best.unwrap().try_into() {
                assert_eq!([tree.best_at(x), hull.best_at(x)], [Some(best); 2]);
            }
        }
    });
}
