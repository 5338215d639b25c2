use super::*;

#[test]
fn ranges_within_and_across_blocks() {
    seeded(60, |random| {
        let plain = values(random, 400, 0..1000);
        let (least, first) =
            (SparseTable::new(plain.clone(), i32::min), SparseTable::new(plain.clone(), |a, _| a));
        let words = SparseTable::new(plain.iter().map(i32::to_string), joined);
        for range in (0..50).map(|_| span(random, plain.len())).filter(|range| !range.is_empty()) {
            assert_eq!(Some(&least.query(range.clone())), plain[range.clone()].iter().min());
            assert_eq!(first.query(range.clone()), plain[range.start]);
            assert_eq!(
                words.query(range.clone()),
                String::from_iter(plain[range].iter().map(i32::to_string))
            );
        }
    });
}
