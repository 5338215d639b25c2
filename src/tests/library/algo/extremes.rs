//! Values at the ends of their types, and shapes at which a careless routine is slow or wrong.

use crate::algo::seeded;
use ricochet::algo::prelude::*;
use std::ops::Bound::{Excluded, Included};

#[test]
fn a_detour_may_overflow_where_every_distance_fits() {
    let line = Graph::undirected(3, [(0, 1, 1_000_000_000i32), (1, 2, 1_000_000_000)]);
    assert_eq!(dijkstra(&line, [0]).distance(1), Some(1_000_000_000));
    assert_eq!(floyd_warshall(&line).unwrap()[0][1], Some(1_000_000_000));
}

#[test]
fn an_infinite_float_stays_infinite() {
    let infinity = f64::INFINITY;
    assert_eq!(SegmentTree::minima([infinity; 3]).query(..), infinity);
    assert_eq!(SegmentTree::maxima([-infinity; 3]).query(..1), -infinity);
    assert_eq!(LazyTree::add_min([infinity, 1.0]).get(0), infinity);
    assert_eq!(LazyTree::assign_max([-infinity, 1.0]).get(0), -infinity);
}

#[test]
fn a_binomial_under_any_modulus_is_right_or_refused() {
    let mut row = vec![1u64];
    let mut answered = 0;
    for n in 0..80 {
        for (k, &expected) in row.iter().enumerate().take(4) {
            if let Ok(found) = std::panic::catch_unwind(|| binomial::<15>(n, k as u64)) {
                assert_eq!(found, Mod::new(expected), "{n} choose {k}");
                answered += 1;
            }
        }
        row = [1]
            .into_iter()
            .chain(row.windows(2).map(|two| (two[0] + two[1]) % 15))
            .chain([1])
            .collect();
    }
    assert!(answered > 200);
}

#[test]
fn no_range_of_a_path_is_empty() {
    seeded(100, |random| {
        let tree = Tree::new(9, 0, random.tree(9));
        let (a, b) = (random.range(0..9), random.range(0..9));
        let (up, down) = tree.ordered_ranges(a, b);
        let mut all = tree.path_ranges(a, b).chain(tree.edge_ranges(a, b)).chain(up).chain(down);
        assert!(all.all(|range| !range.is_empty()));
    });
}

#[test]
fn a_search_reaches_both_ends_of_i128_in_any_syntax() {
    let (least, greatest) = (i128::MIN, i128::MAX);
    assert_eq!(first_true(least..=greatest, |x| x == greatest), Some(greatest));
    assert_eq!(first_true(least..=greatest, |_| false), None);
    assert_eq!(last_true(least..=greatest, |_| true), Some(greatest));
    assert_eq!(last_true(least..=greatest, |x| x == least), Some(least));
    assert_eq!(last_true(least..least, |_| true), None);
    assert_eq!(argmin(0..=greatest, |x| -x), greatest);
    assert_eq!(first_true((Excluded(3), Included(9)), |_| true), Some(4));
    assert!((first_true_real(0.0..2.0, |x| x > 1.0) - 1.0).abs() < 1e-12);

    let mut lines = LiChao::lowest(-9..9);
    lines.add_segment(1, 0, 3..);
    lines.add_segment(2, 0, ..=-3);
    assert_eq!([-3, 0, 8].map(|x| lines.best_at(x)), [Some(-6), None, Some(8)]);
}

#[test]
fn a_huge_hull_is_counterclockwise() {
    let far = 4_000_000_000_000_000_000;
    let corners =
        [(-far, -far), (far, -far), (far, far), (-far, far)].map(|(x, y)| Point::new(x, y));
    assert_eq!(convex_hull(&[&corners[..], &[Point::new(1, 2)]].concat()), corners);
}

#[test]
fn a_float_matrix_has_its_rank_at_any_scale() {
    seeded(600, |random| {
        let n = random.range(3..12);
        let scale = *random.pick(&[2f64.powi(-60), 1.0, 2f64.powi(40)]);
        let mut row = || Vec::from_iter((0..n).map(|_| random.range(-5000..5000) as f64 * scale));
        let mut rows = Vec::from_iter((1..n).map(|_| row()));
        rows.push((0..n).map(|col| rows[0][col] + rows[1][col]).collect());
        let matrix = Matrix::new(rows);
        let mut right = matrix.times_vector(&row());
        assert_eq!(matrix.rank(), n - 1);
        assert!(matrix.any_solution(&right).is_some());
        right[0] += 100.0 * scale * scale;
        assert!(matrix.solve(&right).is_none());
    });
}

#[test]
fn negative_cycles_cost_in_proportion_to_their_capacities() {
    seeded(200, |random| {
        let edges =
            Vec::from_iter((0..12).map(|_| [0..5, 0..5, 0..4].map(|range| random.range(range))));
        let costs = Vec::from_iter(edges.iter().map(|_| random.range(-5..6)));
        let send = |scale: i64| {
            let mut network = MinCostFlow::new(5);
            for (&[from, to, capacity], &cost) in edges.iter().zip(&costs) {
                network.add_edge(from, to, capacity as i64 * scale, cost);
            }
            network.send(0, 4)
        };
        // The small network is held against every flow in `graph::flows`.
        let ((amount, cost), scale) = (send(1), 999_999_999_989);
        assert_eq!(send(scale), (amount * scale, cost * scale));
    });
}

#[test]
fn the_algebra_reaches_residues_big_integers_and_costs() {
    let mut sums = LazyTree::add_sum([Mod::<7>::new(5); 3]);
    sums.apply(1.., Mod::new(4));
    assert_eq!(sums.query(..), Mod::new(23));

    let step = Matrix::new([[1, 1], [1, 0]].map(|row| row.map(BigInt::from)));
    let fibonacci = |n: u32| step.pow(n)[0][1].clone();
    assert_eq!(fibonacci(100).to_string(), "354224848179261915075");
    assert_eq!(gcd(fibonacci(300), -fibonacci(200)), fibonacci(100));
    assert_eq!(lcm(fibonacci(300), fibonacci(100)), fibonacci(300));

    let ring = Matrix::new(
        (0..3).map(|from| (0..3).map(move |to| MinPlus((to == (from + 1) % 3).then_some(to)))),
    );
    assert_eq!(ring.pow(3000)[0], [Some(3000), None, None].map(MinPlus));
}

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
