//! Every routine that adds costs, with costs of one byte, against plain tables in `i64`.

use super::*;
use crate::algo::graph::headroom::{complains, fit, fit_if_any, gives};

fn bytes<T: TryFrom<i64>>(values: &[i64]) -> Vec<T> {
    values.iter().map(|&value| fit(value).unwrap()).collect()
}

#[test]
fn knapsacks() {
    seeded(300, |random| {
        let capacity = random.range(0..7usize);
        let mut item =
            || (random.range(1..5usize), random.range(-128..=127i8), random.range(0..4usize));
        let items = [item(), item(), item()];
        let best = |most: &dyn Fn(usize) -> usize| {
            let mut row = vec![0; capacity + 1];
            for &(weight, value, _) in (0..3).flat_map(|at| vec![&items[at]; most(at)]) {
                for room in (weight..=capacity).rev() {
                    row[room] = row[room].max(row[room - weight] + value as i64);
                }
            }
            fit::<i8>(row[capacity])
        };
        let pairs = items.map(|(weight, value, _)| (weight, value));
        gives(best(&|_| 1), || knapsack(&pairs, capacity)[capacity]);
        gives(best(&|_| 1), || knapsack_choice(&pairs, capacity).0);
        gives(best(&|at| items[at].2), || bounded_knapsack(&items, capacity)[capacity]);
        gives(best(&|at| items[at].2), || bounded_knapsack_choice(&items, capacity).0);
        gives(best(&|_| capacity), || unbounded_knapsack(&pairs, capacity)[capacity]);
        gives(best(&|_| capacity), || unbounded_knapsack_choice(&pairs, capacity).0);
    });
    gives(None, || bounded_knapsack(&[(0, 1u8, 511)], 0));
}

#[test]
fn subarrays() {
    seeded(300, |random| {
        let plain = values(random, 6, -128..100i64);
        let ranges = (0..=plain.len()).flat_map(|end| (0..end).map(move |start| start..end));
        let best = ranges.map(|range| plain[range].iter().sum()).max();
        gives(fit_if_any(best), || best_subarray(&bytes::<i8>(&plain)).map(|best| best.0));
    });
}

#[test]
fn partitions_and_merges() {
    seeded(400, |random| {
        let weights = values(random, 7, 0..3i64);
        let n = weights.len();
        let square = |l: usize, r: usize| weights[l..r].iter().sum::<i64>().pow(2);
        let shift = random.range(-128..=127 - square(0, n));
        let cost = |l: usize, r: usize| square(l, r) + shift;
        let by_parts = partitions(n, cost);
        for (parts, &least) in by_parts.iter().enumerate() {
            let found = || best_partition(n, parts, |l, r| cost(l, r) as i8).map(|best| best.0);
            gives(fit_if_any(least), found);
        }
        let least = by_parts.into_iter().flatten().min().unwrap();
        gives(fit(least), || best_free_partition(n, |l, r| cost(l, r) as i8).0);
        gives(fit(cheapest_merge(0, n, &square)), || {
            BestMerges::new(n, |l, r| square(l, r) as u8).total(..)
        });
    });
}

fn cheapest_merge(l: usize, r: usize, cost: &impl Fn(usize, usize) -> i64) -> i64 {
    let halves = (l + 1..r).map(|cut| cheapest_merge(l, cut, cost) + cheapest_merge(cut, r, cost));
    halves.min().map_or(0, |least| least + cost(l, r))
}

#[test]
fn convolutions() {
    seeded(1000, |random| {
        let mut convex = || {
            let mut value = random.range(-128..128i64);
            let steps = [0].into_iter().chain(sorted(values(random, 4, -90..90)));
            let sums = steps.map(|step| {
                value += step;
                value
            });
            Vec::from_iter(sums.take_while(|&value| fit::<i8>(value).is_some()))
        };
        let (a, b) = (convex(), convex());
        let expected = |b: &[i64]| {
            let sums = |k: usize| (0..=k).filter_map(|i| Some(a.get(i)? + b.get(k - i)?)).min();
            (0..a.len() + b.len() - 1).map(|k| fit::<i8>(sums(k).unwrap())).collect()
        };
        gives(expected(&b), || min_plus_both_convex(&bytes::<i8>(&a), &bytes(&b)));
        let other = [values(random, 4, -128..128), vec![0]].concat();
        gives(expected(&other), || min_plus_convex(&bytes::<i8>(&a), &bytes(&other)));
    });
}

#[test]
fn a_relaxed_cost_that_fits_where_the_true_one_does_not() {
    let solve = |penalty: i64| if penalty <= -(1 << 62) { (0, 4) } else { (0, 0) };
    gives(None, || lagrangian_minimum(4, -(1 << 62)..=-(1 << 62), solve));
}

#[test]
fn slopes() {
    let most = i64::MAX;
    let mut cost = SlopeTrick::new();
    cost.add_distance(-most);
    cost.add_distance(most);
    gives(None, || cost.minimum());
    cost.add_constant(-most);
    assert_eq!(
        (cost.minimum(), cost.value_at(7), cost.argmin()),
        (most, most, (Some(-most), Some(most)))
    );
    let mut cost = SlopeTrick::new();
    cost.add_distance(-most);
    cost.shift(most);
    cost.shift(most);
    cost.add_distance(-5);
    cost.add_constant(-5);
    assert_eq!((cost.minimum(), cost.argmin()), (most, (Some(-5), Some(most))));
    cost.shift(most);
    gives(None, || cost.argmin());
    complains("a corner does not fit i64", || (0..2).for_each(|_| cost.add_distance(-most)));
}
