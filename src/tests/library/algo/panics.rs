//! A call that makes no sense says why.

use ricochet::algo::*;

#[track_caller]
fn refuses<T>(expected: &str, call: impl FnOnce() -> T) {
    let panic =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(call)).err().expect("a panic");
    let text = panic.downcast_ref::<String>().map(String::as_str);
    assert_eq!(text.or(panic.downcast_ref::<&str>().copied()), Some(expected));
}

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
    refuses(beyond, || Graph::directed(3, [(0, 3)]));
    refuses(beyond, || dijkstra(&Graph::directed(3, [(0, 1, 1)]), [3]));
    refuses(beyond, || bipartite_matching(9, 3, [(0, 3)]));
    refuses(beyond, || MaxFlow::new(3).add_edge(0, 3, 1));
    refuses(beyond, || Tree::new(3, 0, [(0, 1), (1, 2)]).lca(0, 3));
    refuses(beyond, || Binomials::<7>::new(2).choose(3, 1));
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
        refuses(&message, || RollingHash::new(b"abc").of(start..end));
        refuses(&message, || mo(3, std::iter::once(start..end), |_| {}));
    }
}

#[test]
fn broken_constraints() {
    refuses("a weight is negative", || dijkstra(&Graph::directed(2, [(0, 1, -1)]), [0]));
    refuses("a weight is neither 0 nor 1", || zero_one_bfs(&Graph::directed(2, [(0, 1, 2)]), [0]));
    refuses("the edges do not form a tree", || Tree::new(4, 0, [(1, 2), (2, 3), (3, 1)]));
    refuses("the edges do not form a tree", || Tree::new(2, 0, [(0, 1), (0, 1)]));
    refuses("the graph has a cycle", || {
        Centroids::new(&Graph::undirected(3, [(0, 1), (1, 2), (2, 0)])).level(0)
    });
    refuses("the graph has a cycle", || {
        Centroids::new(&Graph::undirected(5, [(0, 1), (0, 1)])).level(0)
    });
    refuses("this binomial needs a prime modulus", || binomial::<1000>(1001, 2));
    refuses("a coordinate is 2^62 or more in size", || convex_hull(&[Point::new(0, i64::MIN)]));
    refuses("the source is the sink", || MinCostFlow::new(1).send(0, 0));
    refuses("no inverse to divide by", || Mod::<10>::new(1) / 2);
    refuses("the divisor is zero", || BigInt::from(1) / 0);
    refuses("the sizes do not fit", || &Matrix::new([[1, 2]]) * &Matrix::new([[1, 2]]));
}
