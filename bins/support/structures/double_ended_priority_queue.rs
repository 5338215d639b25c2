//! A multiset that gives up its least and its greatest member. The reference is quick enough for
//! the largest inputs.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use std::collections::BTreeSet;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let insertions = if source.shape(&["random", "draining"]) == "draining" { 0.05 } else { 0.5 };
    let (mut size, queries, top) =
        (source.count(0, 500_000), source.count(1, 500_000), source.top(BILLION));
    source.out.line((size, queries));
    source.row(size, -top, top);
    for _ in 0..queries {
        if size == 0 || source.random.chance(insertions) {
            source.out.line((0, source.random.range(-top..=top)));
            size += 1;
        } else {
            source.out.line(source.random.range(1..=2));
            size -= 1;
        }
    }
}

/// A serial number keeps equal members apart.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, queries] = input.sizes();
    let mut members: BTreeSet<(i64, usize)> = input.numbers(n).into_iter().zip(0..).collect();
    for serial in n..n + queries {
        match input.size() {
            0 => _ = members.insert((input.number(), serial)),
            1 => out.line(members.pop_first().unwrap().0),
            _ => out.line(members.pop_last().unwrap().0),
        }
    }
}
