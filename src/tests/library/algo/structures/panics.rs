//! A call that makes no sense says why.

use super::*;

#[test]
fn indices_out_of_range() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || Dsu::new(3).union(0, 3));
    refuses(beyond, || Fenwick::zeros(3).add(3, 1));
    refuses(beyond, || SegmentTree::sums([1, 2, 3]).set(3, 0));
    refuses(beyond, || LazyTree::add_sum([1, 2, 3]).get(3));
    refuses(beyond, || SplayTree::plain([1, 2, 3]).remove(3));
    refuses(beyond, || WaveletMatrix::new([1, 2, 3]).kth(.., 3));
    refuses(beyond, || BitSet::new(3).insert(3));
    refuses(beyond, || BitTree::new(3).remove(3));
    refuses(beyond, || AssignTree::new([1, 2, 3], 0, i32::max).get(3));
    refuses(beyond, || SegmentBeats::new([1, 2, 3]).get(3));
    refuses(beyond, || Fenwick2d::zeros(9, 3).add(0, 3, 1));
    refuses(beyond, || RollbackDsu::new(3).union(0, 3));
    refuses(beyond, || PotentialDsu::new(3).relate(0, 3, 1));
    refuses(beyond, || PersistentDsu::new(3).same(0, 0, 3));
    refuses(beyond, || PersistentArray::new([1, 2, 3]).set(0, 3, 0));
    refuses(beyond, || RangeTree::new([(0, 0); 3]).positions(3));
    refuses(beyond, || SplayTree::plain([1, 2, 3]).position(3));
    refuses("index 1 is out of 0..1", || PersistentDsu::new(3).union(1, 0, 0));
    refuses("index 1 is out of 0..1", || PersistentTree::new([1], 0, i32::max).get(1, 0));
}

#[test]
fn ranges_that_are_reversed_or_too_long() {
    for (start, end) in [(2, 1), (0, 4)] {
        let message = format!("range {start}..{end} is reversed or out of 0..3");
        refuses(&message, || Fenwick::<i32>::zeros(3).sum(start..end));
        refuses(&message, || PrefixSums::new([1, 2, 3]).sum(start..end));
        refuses(&message, || SegmentTree::sums([1, 2, 3]).query(start..end));
        refuses(&message, || LazyTree::add_sum([1, 2, 3]).apply(start..end, 1));
        refuses(&message, || SparseTable::new([1, 2, 3], i32::min).query(start..end));
        refuses(&message, || PersistentTree::new([1, 2, 3], 0, i32::max).query(0, start..end));
        refuses(&message, || AssignTree::new([1, 2, 3], 0, i32::max).assign(start..end, 0));
        refuses(&message, || SegmentBeats::new([1, 2, 3]).cap(start..end, 0));
        refuses(&message, || Differences::zeros(3).add(start..end, 1));
        refuses(&message, || Differences2d::zeros(9, 3).add(.., start..end, 1));
        refuses(&message, || Fenwick2d::<i32>::zeros(3, 9).sum(start..end, ..));
        refuses(&message, || RangeMode::new([1, 2, 3]).query(start..end));
        refuses(&message, || SplayTree::plain([1, 2, 3]).reverse(start..end));
        refuses(&message, || WaveletMatrix::new([1, 2, 3]).count_in(start..end, 1..=1));
    }
}

#[test]
fn broken_constraints() {
    refuses("8 has over 3 bits", || BinaryTrie::new(3).min_xor(8));
    refuses("a number has 64 bits at most", || BinaryTrie::new(65));
    refuses("the bit sets differ in size", || &BitSet::new(3) | &BitSet::new(4));
    refuses("checkpoint 1 was already undone", || RollbackDsu::new(3).rollback(1));
    refuses("an item was removed that was not there", || RemovableHeap::new().remove(&1));
    refuses("the range is empty", || SparseTable::new([1], i32::min).query(..0));
    refuses("this sequence was made with no `combine`", || SplayTree::plain([1]).query(..));
    refuses("this tree was made with no `combine`", || {
        LazyTree::with_updates([1], 0, |_, value, _| value, i32::max).query(..)
    });
    refuses("5 is out of 0..5", || LiChao::lowest(0..5).best_at(5));
    refuses("2 is not one of the places", || LiChao::lowest(0..5).only_at([1]).best_at(2));
    let (start, end) = (3, 1);
    refuses("range 3..1 is reversed", || LiChao::lowest(0..5).add_segment(1, 0, start..end));
    refuses("the span must lie within ±2^62", || LiChao::lowest(0..i64::MAX));
    refuses("the slopes do not come in order", || {
        let mut hull = LineHull::lowest();
        [0, 2, 1].map(|slope| hull.add_line(slope, 0))
    });
}

#[test]
fn results_that_do_not_fit() {
    refuses("a sum does not fit its type", || LazyTree::add_min([i64::MAX, 0]).apply(..1, 1));
    refuses("a value overflows i64", || SegmentBeats::new([i64::MAX, 0]).add(.., 1));
    refuses("a range holds i64::MAX", || IntervalSet::new().insert(0..=i64::MAX));
    refuses("the count does not fit i64", || {
        let mut set = IntervalSet::new();
        set.insert(i64::MIN..1);
        set.covered()
    });
    refuses("the best value does not fit i64", || {
        let mut lines = LiChao::highest(0..9);
        lines.add_line(i64::MAX, 0);
        lines.best_at(2)
    });
    refuses("the best value does not fit i64", || {
        let mut hull = LineHull::lowest();
        hull.add_line(i64::MIN, 0);
        hull.best_at(-1)
    });
}
