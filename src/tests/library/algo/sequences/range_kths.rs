use super::*;

#[test]
fn each_query_gets_its_rank() {
    seeded(150, |random| {
        let plain = values(random, 40, -9..9);
        let ranges = Vec::from_iter(
            (0..10).map(|_| span(random, plain.len())).filter(|range| !range.is_empty()),
        );
        let queries = Vec::from_iter(
            ranges.into_iter().map(|range| (range.clone(), random.range(0..range.len()))),
        );
        let expected = queries.iter().map(|(range, k)| sorted(plain[range.clone()].to_vec())[*k]);
        assert_eq!(range_kths(&plain, queries.clone()), Vec::from_iter(expected));
    });
}
