//! The habits that `docs/algorithms.md` promises.

use ricochet::algo::prelude::*;

#[test]
fn each_container_knows_its_length() {
    let values = [5, 1, 5];
    assert_eq!(Fenwick::new(values).len(), 3);
    assert_eq!(SegmentTree::sums(values).len(), 3);
    assert_eq!(LazyTree::add_sum(values).len(), 3);
    assert_eq!(PersistentTree::new(values, 0, i32::max).len(), 3);
    assert_eq!(SparseTable::new(values, i32::max).len(), 3);
    assert_eq!(PrefixSums::new(values).len(), 3);
    assert_eq!(WaveletMatrix::new(values).len(), 3);
    assert_eq!(RollingHash::new(&values).len(), 3);
    assert_eq!(LinkCut::new(values, 0, i32::max).len(), 3);
    assert_eq!(Tree::new(3, 0, [(0, 1), (0, 2)]).len(), 3);
    assert_eq!(Compressed::new(values).len(), 2);
    assert!(Fenwick::<i32>::zeros(0).is_empty());
}

#[test]
fn points_and_residues_are_read_in_batches_too() {
    let (point, residue): (Point, Mod<7>) = Reader::from_bytes("3 -4 9").batched().read();
    assert_eq!(point, Point::new(3, -4));
    assert_eq!(residue.value(), 2);
}
