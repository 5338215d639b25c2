use super::*;

#[test]
fn each_range_has_its_pairs_counted() {
    seeded(80, |random| {
        let most = *random.pick(&[3, 20, 20, 20, 600]);
        let plain = values(random, most, 0..most);
        let ranges = Vec::from_iter((0..random.range(0..6)).map(|_| span(random, plain.len())));
        let count = |range: &Range<usize>| {
            range
                .clone()
                .map(|at| {
                    plain[at..range.end].iter().filter(|&&later| later < plain[at]).count() as u64
                })
                .sum()
        };
        assert_eq!(
            range_inversions(&plain, ranges.clone()),
            Vec::<u64>::from_iter(ranges.iter().map(count))
        );
    });
}
