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
    assert_eq!(RollingHash::new(values).len(), 3);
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

#[test]
fn a_structure_shows_its_values() {
    let mut lazy = LazyTree::add_sum([1, 2, 3]);
    lazy.apply(..2, 10);
    assert_eq!(format!("{lazy:?} {:?}", Fenwick::new([1, 2, 3])), "[11, 12, 3] [1, 2, 3]");
    let mut sets = Dsu::new(3);
    sets.union(0, 2);
    assert_eq!(format!("{sets:?}"), "[0, 1, 0]");
    assert_eq!(format!("{:?}", MinHeap::from_iter([3, 1, 2])), "[1, 2, 3]");
    let (mut heap, mut trie) = (RemovableHeap::new(), BinaryTrie::new(4));
    for item in [5, 2, 9] {
        heap.push(item);
        trie.insert(item);
    }
    heap.remove(&5);
    assert_eq!(format!("{heap:?} {trie:?}"), "[9, 2] [2, 5, 9]");
    assert_eq!(format!("{:?}", !BitSet::new(3)), "{0, 1, 2}");
    assert_eq!(format!("{:?}", Graph::directed(2, [(0, 1, 5)])), "{0: [(1, 5)], 1: []}");
    assert_eq!(format!("{:?}", Grid::filled(2, 2, 7)), "\n[7, 7]\n[7, 7]");
}

#[test]
fn residues_and_matrices_mix_as_they_are_written() {
    type M = Mod<13>;
    assert!([M::new(4)].iter().map(|x| x * x - 3).all(M::is_zero));
    assert_eq!([-1, 2].map(|k| M::binomials(5).choose_signed(5, k)), [0, 10].map(M::new));
    let (a, b) = (Matrix::new([[5, 7]]), Matrix::new([[1, 2]]));
    assert_eq!(&a - &b, Matrix::new([[4, 5]]));
    assert_eq!(a + b, Matrix::new([[6, 9]]));
}

#[test]
fn fractions_mix_with_integers() {
    let thirds = [Fraction::new(1, 3); 2];
    let mut mean = thirds.into_iter().sum::<Fraction>() / 2;
    mean += 1;
    assert_eq!(mean, Fraction::new(4, 3));
    assert_eq!(thirds.into_iter().product::<Fraction>(), Fraction::new(1, 9));
}

#[test]
fn a_residue_compares_with_integers_and_a_polynomial_is_read_by_its_alias() {
    type M = Mod<13>;
    let (x, k) = (M::new(12), 3i64);
    assert!(x + 1 == 0 && x == -1 && x != 0 && x == 25usize && k * x == 10u64);
    assert_eq!([false, true].map(M::from), [0, 1]);
    // A literal on the left is an i64.
    let shift = std::hint::black_box(40);
    assert_eq!(((1 << shift) * x).value(), (12 << 40) % 13);
    type P = Poly<13>;
    assert_eq!(P::from(Reader::from_bytes("1 -1").vec(2)).inverse(3), P::new([1, 1, 1]));
}
