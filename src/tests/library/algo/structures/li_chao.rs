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
