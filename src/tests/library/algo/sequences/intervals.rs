use super::*;

#[test]
fn unions_and_covers() {
    seeded(200, |random| {
        let wide = |range: Range<usize>| range.start as i64..range.end as i64;
        let ranges = Vec::from_iter((0..random.range(0..7)).map(|_| wide(span(random, 10))));
        let holds = |ranges: &[Range<i64>], x: i64| ranges.iter().any(|range| range.contains(&x));
        let merged = merge_intervals(ranges.clone());
        assert!((0..10).all(|x| holds(&merged, x) == holds(&ranges, x)));
        assert!(merged.windows(2).all(|pair| pair[0].end < pair[1].start));

        let target = wide(span(random, 10));
        let covers = |indices: &[usize]| {
            target.clone().all(|x| indices.iter().any(|&at| ranges[at].contains(&x)))
        };
        let fewest = subsets(ranges.len()).filter(|set| covers(set)).map(|set| set.len()).min();
        let found = interval_cover(target.clone(), ranges.clone());
        assert_eq!(found.as_ref().map(Vec::len), fewest);
        assert!(found.map_or(true, |found| covers(&found)));
    });
}
