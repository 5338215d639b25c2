use super::*;

#[test]
fn ranges_within_and_across_blocks() {
    seeded(60, |random| {
        let plain = values(random, 200, 0..1000);
        let (least, first) =
            (SparseTable::new(plain.clone(), i32::min), SparseTable::new(plain.clone(), |a, _| a));
        for range in (0..50).map(|_| span(random, plain.len())).filter(|range| !range.is_empty()) {
            assert_eq!(Some(&least.query(range.clone())), plain[range.clone()].iter().min());
            assert_eq!(first.query(range.clone()), plain[range.start]);
        }
    });
}
