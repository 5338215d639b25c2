use super::*;

#[test]
fn the_named_trees_and_the_sparse_table() {
    let summary = |part: &[i64]| {
        [
            part.iter().sum(),
            *part.iter().min().unwrap_or(&i64::MAX),
            *part.iter().max().unwrap_or(&i64::MIN),
        ]
    };
    seeded(200, |random| {
        let mut added = values(random, 20, -99..99);
        let mut filled = added.clone();
        let mut adders =
            [LazyTree::add_sum, LazyTree::add_min, LazyTree::add_max].map(|new| new(added.clone()));
        let mut fillers = [LazyTree::assign_sum, LazyTree::assign_min, LazyTree::assign_max]
            .map(|new| new(added.clone()));
        for _ in 0..20 {
            let (range, value) = (span(random, added.len()), random.range(-99..99));
            for at in range.clone() {
                added[at] += value;
                filled[at] = value;
            }
            let asked = span(random, added.len());
            let plain = [SegmentTree::sums, SegmentTree::minima, SegmentTree::maxima]
                .map(|new| new(added.clone()));
            for kind in 0..3 {
                adders[kind].apply(range.clone(), value);
                fillers[kind].apply(range.clone(), Some(value));
                assert_eq!(adders[kind].query(asked.clone()), summary(&added[asked.clone()])[kind]);
                assert_eq!(plain[kind].query(asked.clone()), summary(&added[asked.clone()])[kind]);
                assert_eq!(
                    fillers[kind].query(asked.clone()),
                    summary(&filled[asked.clone()])[kind]
                );
            }
            let table = SparseTable::new(added.clone(), i64::min);
            assert!(asked.is_empty() || table.query(asked.clone()) == summary(&added[asked])[1]);
        }
    });
}

#[test]
fn an_infinite_float_stays_infinite() {
    let infinity = f64::INFINITY;
    assert_eq!(SegmentTree::minima([infinity; 3]).query(..), infinity);
    assert_eq!(SegmentTree::maxima([-infinity; 3]).query(..1), -infinity);
    assert_eq!(LazyTree::add_min([infinity, 1.0]).get(0), infinity);
    assert_eq!(LazyTree::assign_max([-infinity, 1.0]).get(0), -infinity);
}
