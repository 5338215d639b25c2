//! The small things, against filters over every list and loops that count one by one.

mod choices;
mod digits;
mod macros;
mod min_heap;
mod panics;
mod permutation;
mod real;
mod recursion;
mod rounding;
mod slices;

use crate::algo::*;
use ricochet::algo::prelude::*;

/// Every list of `k` numbers below `n`, in dictionary order.
fn all_lists(n: usize, k: usize) -> Vec<Vec<usize>> {
    let list = |number: usize| (0..k as u32).rev().map(|place| number / n.pow(place) % n).collect();
    (0..n.pow(k as u32)).map(list).collect()
}
