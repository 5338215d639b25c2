//! Each routine against a naive one, in a file of the same name as its own.
//! Sizes start from 0, so the edge cases come by themselves.

mod algebra;
mod conventions;
mod dp;
mod everyday;
mod geometry;
mod graph;
mod layers;
mod math;
mod numeric;
mod poly;
mod sequences;
mod string;
mod structures;
mod tree;

use ricochet::random::Random;
use std::ops::{Range, RangeBounds};

/// Runs `test` on each of so many seeds, and names the seed that fails.
pub fn seeded(rounds: u64, test: impl Fn(&mut Random)) {
    for seed in 0..rounds {
        let run = std::panic::AssertUnwindSafe(|| test(&mut Random::new(seed)));
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed} fails");
    }
}

/// The call must panic with just this message.
#[track_caller]
fn refuses<T>(expected: &str, call: impl FnOnce() -> T) {
    let panic =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(call)).err().expect("a panic");
    let text = panic.downcast_ref::<String>().map(String::as_str);
    assert_eq!(text.or(panic.downcast_ref::<&str>().copied()), Some(expected));
}

/// A range within `0..n`, perhaps empty.
fn span(random: &mut Random, n: usize) -> Range<usize> {
    let (a, b) = (random.range(0..=n), random.range(0..=n));
    a.min(b)..a.max(b)
}

/// Up to `most` values.
fn values<T>(random: &mut Random, most: usize, range: impl RangeBounds<T> + Clone) -> Vec<T>
where
    T: Copy + TryInto<i128> + TryFrom<i128>,
{
    (0..random.range(0..=most)).map(|_| random.range(range.clone())).collect()
}

type Edges = Vec<(usize, usize, i64)>;

/// From 1 to `most` vertices, and edges with loops and repeats.
fn multigraph(random: &mut Random, most: usize, weights: Range<i64>) -> (usize, Edges) {
    let n = random.range(1..=most);
    let count = random.range(0..=2 * n);
    (
        n,
        (0..count)
            .map(|_| (random.range(0..n), random.range(0..n), random.range(weights.clone())))
            .collect(),
    )
}

fn both_ways(edges: &[(usize, usize, i64)]) -> Edges {
    edges.iter().flat_map(|&(a, b, weight)| [(a, b, weight), (b, a, weight)]).collect()
}

/// The least weight of a walk of at most `steps` edges, from a source to each vertex.
fn walks(
    n: usize,
    edges: &[(usize, usize, i64)],
    sources: &[usize],
    steps: usize,
) -> Vec<Option<i64>> {
    let mut best: Vec<_> = (0..n).map(|vertex| sources.contains(&vertex).then_some(0)).collect();
    for _ in 0..steps {
        let old = best.clone();
        for &(from, to, weight) in edges {
            best[to] =
                old[from].map(|distance| distance + weight).into_iter().chain(best[to]).min();
        }
    }
    best
}

/// Whether each vertex reaches each.
fn closure(n: usize, edges: &[(usize, usize, i64)]) -> Vec<Vec<bool>> {
    (0..n).map(|from| walks(n, edges, &[from], n).iter().map(Option::is_some).collect()).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

/// An operation that does not commute, so that a wrong order shows.
fn joined(a: String, b: String) -> String {
    a + &b
}

fn letter(random: &mut Random) -> String {
    char::from(random.range(b'a'..=b'z')).to_string()
}

fn letters(random: &mut Random, most: usize) -> Vec<String> {
    (0..random.range(0..=most)).map(|_| letter(random)).collect()
}

/// Each subset of `0..n`, the empty one first.
fn subsets(n: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..1 << n).map(move |set: usize| (0..n).filter(|item| set >> item & 1 == 1).collect())
}
