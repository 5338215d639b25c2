//! Each shortcut against the plain table, or against every choice.

mod common_subsequence;
mod edit_distance;
mod headroom;
mod knapsack;
mod knuth;
mod lagrangian;
mod min_plus_convolution;
mod monotone;
mod monotone_queue;
mod panics;
mod partition;
mod slope_trick;
mod subarray;
mod subset_sum;

use crate::algo::*;
use ricochet::algo::prelude::*;

/// Two texts, at times long enough for several words of bits.
fn two_texts(random: &mut Random) -> (Vec<u8>, Vec<u8>) {
    let top = *random.pick(&[0, 1, 3, 255]);
    let (n, m) = *random.pick(&[(4, 4), (12, 12), (12, 12), (300, 20), (20, 100), (150, 150)]);
    (values(random, n, 0..=top), values(random, m, 0..=top))
}

/// A length, and a cost of ranges that obeys the quadrangle inequality and has many ties.
fn range_cost(random: &mut Random) -> (usize, impl Fn(usize, usize) -> i64) {
    let top = *random.pick(&[1, 3, 1_000_000]);
    let (weights, power) = (values(random, 12, 0..=top), random.range(1..=2));
    (weights.len(), move |l: usize, r: usize| weights[l..r].iter().sum::<i64>().pow(power))
}

/// The least cost of `0..n` in each number of parts.
fn partitions(n: usize, cost: impl Fn(usize, usize) -> i64) -> Vec<Option<i64>> {
    let mut best = vec![vec![None; n + 2]; n + 1];
    best[0][0] = Some(0);
    for end in 1..=n {
        for parts in 1..=end {
            best[end][parts] =
                (0..end).filter_map(|cut| Some(best[cut][parts - 1]? + cost(cut, end))).min();
        }
    }
    best.pop().unwrap()
}
