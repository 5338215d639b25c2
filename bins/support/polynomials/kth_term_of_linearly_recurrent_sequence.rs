//! A far term of a linear recurrence.

use crate::kit::field::{dot, write_rows};
use crate::kit::{Lines, Problem, Source, Tokens, BILLION, P};
use crate::products::product;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let (order, top) = (source.count(1, 100_000), source.top(BILLION * BILLION));
    source.out.line((order, source.random.range(0..=top)));
    write_rows(source, &[order; 2], P);
}

/// x to the power k, modulo the recurrence's polynomial, says how much of each first term there is.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let (order, k) = (input.size(), input.number());
    let (first, rule) = (input.numbers(order), input.numbers(order));
    let mut power = vec![1];
    for bit in (0..60).rev() {
        power = product(&power, &power, P);
        if k >> bit & 1 == 1 {
            power.insert(0, 0);
        }
        while power.len() > order {
            let top = power.pop().unwrap();
            for (term, c) in power.iter_mut().rev().zip(&rule) {
                *term = (*term + top * c) % P;
            }
        }
    }
    out.line(dot(&power, &first));
}
