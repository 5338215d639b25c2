//! Knapsacks. One row holds the best value for each capacity. Many copies of an item become bundles of 1, 2,
//! 4 and so on, which add up to any count. To name the items without keeping every row, a row for each half
//! of them shows how the halves share the capacity, and each half is solved alike.

use crate::algo::algebra::{greater, Number, Semiring};
use crate::algo::graph::headroom::narrowed;
use std::cell::Cell;

/// For each limit in `0..=capacity`, the best value of items `(weight, value)` that weigh at most that,
/// each taken once at most. O(n · capacity).
///
/// # Panics
/// If the best value does not fit `V`, as every knapsack does.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let items = [(2, 3), (3, 4), (4, 8)];
/// assert_eq!(knapsack(&items, 6), [0, 0, 3, 4, 8, 8, 11]);
/// ```
#[doc(alias("0/1 knapsack", "backpack", "배낭 문제", "냅색"))]
#[track_caller]
pub fn knapsack<V: Number>(items: &[(usize, V)], capacity: usize) -> Vec<V> {
    let mut best = vec![V::default(); capacity + 1];
    // With a second row no cell depends on another, so the compiler can do several at once.
    let mut next = best.clone();
    for &(weight, value) in items.iter().filter(|item| item.0 <= capacity) {
        // The row never falls, so its last sum is the only one that needs a check.
        best[capacity - weight].plus(value);
        next[..weight].copy_from_slice(&best[..weight]);
        for ((cell, &without), &rest) in next[weight..].iter_mut().zip(&best[weight..]).zip(&best) {
            *cell = greater(without, rest + value);
        }
        std::mem::swap(&mut best, &mut next);
    }
    best
}

/// The best value of a [`knapsack`], and the rising indices of its items. O(n · capacity), in
/// O(capacity) memory besides the answer.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(knapsack_choice(&[(2, 3), (3, 4), (4, 8)], 6), (11, vec![0, 2]));
/// ```
#[doc(alias("배낭 문제"))]
pub fn knapsack_choice<V: Number>(items: &[(usize, V)], capacity: usize) -> (V, Vec<usize>) {
    let (mut total, mut chosen) = (V::default(), Vec::new());
    let mut pending = vec![(0..items.len(), capacity)];
    while let Some((range, room)) = pending.pop() {
        if range.len() <= 1 {
            for index in range {
                let (weight, value) = items[index];
                if weight <= room && value > V::default() {
                    total = total.plus(value);
                    chosen.push(index);
                }
            }
            continue;
        }
        let middle = range.start + range.len() / 2;
        let left = knapsack(&items[range.start..middle], room);
        let right = knapsack(&items[middle..range.end], room);
        let mut share = 0;
        for other in 1..=room {
            if left[other].plus(right[room - other]) > left[share].plus(right[room - share]) {
                share = other;
            }
        }
        pending.push((middle..range.end, room - share));
        pending.push((range.start..middle, share));
    }
    (total, chosen)
}

/// Solves the [`knapsack`] for items `(weight, value, copies)`, in O(n · capacity · log copies).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let stock = [(1, 5, 2), (2, 3, 9)];
/// assert_eq!(bounded_knapsack(&stock, 6)[6], 16);
/// ```
#[doc(alias("multiple knapsack", "배낭 문제"))]
pub fn bounded_knapsack<V: Number>(items: &[(usize, V, usize)], capacity: usize) -> Vec<V> {
    knapsack(&Bundles::new(items, capacity).items, capacity)
}

/// The best value of a [`bounded_knapsack`], and how many of each item it takes. It costs about twice as
/// much, in O(capacity + n log copies) memory.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(bounded_knapsack_choice(&[(1, 5, 2), (2, 3, 9)], 6), (16, vec![2, 2]));
/// ```
pub fn bounded_knapsack_choice<V: Number>(
    items: &[(usize, V, usize)],
    capacity: usize,
) -> (V, Vec<usize>) {
    let bundles = Bundles::new(items, capacity);
    let (total, chosen) = knapsack_choice(&bundles.items, capacity);
    let mut taken = vec![0; items.len()];
    for bundle in chosen {
        let (index, copies) = bundles.contents[bundle];
        taken[index] += copies;
    }
    (total, taken)
}

struct Bundles<V> {
    items: Vec<(usize, V)>,
    /// Each bundle's item, and how many copies of it.
    contents: Vec<(usize, usize)>,
}

impl<V: Number> Bundles<V> {
    fn new(items: &[(usize, V, usize)], capacity: usize) -> Self {
        let mut bundles = Bundles { items: Vec::new(), contents: Vec::new() };
        for (index, &(weight, value, copies)) in items.iter().enumerate() {
            let mut left = copies.min(capacity.checked_div(weight).unwrap_or(copies));
            let mut size = 1;
            while left > 0 && value > V::default() {
                let worth = value.to_wide().checked_times(Semiring::from_count(size));
                bundles
                    .items
                    .push((weight * size, narrowed(worth.expect("a sum does not fit its type"))));
                bundles.contents.push((index, size));
                left -= size;
                size = left.min(size.saturating_mul(2));
            }
        }
        bundles
    }
}

/// Solves the [`knapsack`] with any number of each item, in O(n · capacity).
///
/// # Panics
/// If an item has a positive value and no weight.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let items = [(2, 3), (3, 4), (4, 8)];
/// assert_eq!(unbounded_knapsack(&items, 8)[8], 16);
/// ```
#[doc(alias("complete knapsack", "배낭 문제"))]
#[track_caller]
pub fn unbounded_knapsack<V: Number>(items: &[(usize, V)], capacity: usize) -> Vec<V> {
    unbounded(items, capacity, |_, _| {})
}

/// The best value of an [`unbounded_knapsack`], and how many of each item it takes. It costs the same, in
/// O(capacity) memory besides the answer.
///
/// # Panics
/// If an item has a positive value and no weight.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(unbounded_knapsack_choice(&[(2, 3), (3, 4), (4, 8)], 10), (19, vec![1, 0, 2]));
/// ```
#[track_caller]
pub fn unbounded_knapsack_choice<V: Number>(
    items: &[(usize, V)],
    capacity: usize,
) -> (V, Vec<usize>) {
    let mut last_item = vec![None; capacity + 1];
    let best = unbounded(items, capacity, |room, index| last_item[room] = Some(index));
    let (mut taken, mut room) = (vec![0; items.len()], capacity);
    while let Some(index) = last_item[room] {
        taken[index] += 1;
        room -= items[index].0;
    }
    (best[capacity], taken)
}

/// Calls `improved(room, index)` whenever an item improves a cell.
#[track_caller]
fn unbounded<V: Number>(
    items: &[(usize, V)],
    capacity: usize,
    mut improved: impl FnMut(usize, usize),
) -> Vec<V> {
    let mut best = vec![V::default(); capacity + 1];
    for (index, &(weight, value)) in items.iter().enumerate() {
        assert!(weight > 0 || value <= V::default(), "item {index} has a value but no weight");
        // Other items that are worth as much within its weight can always take its place.
        if weight > capacity || value <= best[weight] {
            continue;
        }
        let cells = Cell::from_mut(&mut best[..]).as_slice_of_cells();
        for (rest, (cell, without)) in cells[weight..].iter().zip(cells).enumerate() {
            let with_item = without.get().plus(value);
            if with_item > cell.get() {
                cell.set(with_item);
                improved(rest + weight, index);
            }
        }
    }
    best
}
