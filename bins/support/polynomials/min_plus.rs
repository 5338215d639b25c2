//! Convolutions that take the least sum, and convex sequences for them.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};

pub fn min_plus(generate: fn(&mut Source)) -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

/// Values in `0..=top` whose steps never fall.
pub fn convex(source: &mut Source, length: usize, shape: &str, top: i64) -> Vec<i64> {
    let steepest = top / length as i64;
    let (low, high) = match shape {
        "rising" => (0, steepest),
        "falling" => (-steepest, 0),
        "small-slopes" => (-2, 2),
        _ => (-steepest, steepest),
    };
    let mut steps = source.values(length - 1, low, high);
    steps.sort_unstable();
    let mut values = vec![0];
    for (at, step) in steps.into_iter().enumerate() {
        values.push(values[at] + step);
    }
    let (least, greatest) = (*values.iter().min().unwrap(), *values.iter().max().unwrap());
    let lift = source.random.range(-least..=top - greatest);
    values.iter().map(|value| value + lift).collect()
}

/// Writes the lengths and the first, convex sequence. Gives the shape and the second length.
pub fn write_first(source: &mut Source) -> (&'static str, usize) {
    let shape = source.shape(&["random", "rising", "falling", "small-slopes"]);
    let [n, m] = [0; 2].map(|_| source.count(1, 1 << 19));
    let first = convex(source, n, shape, BILLION);
    source.out.line((n, m));
    source.out.line(first);
    (shape, m)
}

fn least_sum(a: &[i64], b: &[i64], index: usize) -> i64 {
    let (first, last) = (index.saturating_sub(b.len() - 1), index.min(a.len() - 1));
    (first..=last).map(|i| a[i] + b[index - i]).min().unwrap()
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let (a, b) = (input.numbers(n), input.numbers(m));
    out.row((0..n + m - 1).map(|index| least_sum(&a, &b, index)));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m] = input.sizes();
    let (a, b) = (input.numbers(n), input.numbers(m));
    for index in 0..n + m - 1 {
        claim.sampled(index, n + m - 1, || least_sum(&a, &b, index));
    }
}
