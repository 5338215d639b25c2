use super::*;

#[test]
fn the_first_to_end_and_then_the_shortest() {
    seeded(600, |random| {
        let top = *random.pick(&[2, i64::MAX / 10]);
        let items = values(random, 10, -top..=top);
        let ranges = (1..=items.len()).flat_map(|end| (0..end).rev().map(move |start| start..end));
        let sums = ranges.map(|range| (items[range.clone()].iter().sum::<i64>(), range));
        assert_eq!(best_subarray(&items), sums.min_by_key(|found| -found.0));
    });
    assert_eq!(best_subarray(&[i8::MIN, i8::MIN, i8::MAX]), Some((i8::MAX, 2..3)));
}
