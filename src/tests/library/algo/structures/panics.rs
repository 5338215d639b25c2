//! A call that makes no sense says why.

use super::*;

#[test]
fn indices_out_of_range() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || Dsu::new(3).union(0, 3));
    refuses(beyond, || Fenwick::zeros(3).add(3, 1));
    refuses(beyond, || SegmentTree::sums([1, 2, 3]).set(3, 0));
    refuses(beyond, || LazyTree::add_sum([1, 2, 3]).get(3));
    refuses(beyond, || Treap::plain([1, 2, 3]).remove(3));
    refuses(beyond, || WaveletMatrix::new([1, 2, 3]).kth(.., 3));
    refuses(beyond, || BitSet::new(3).insert(3));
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
    }
}
