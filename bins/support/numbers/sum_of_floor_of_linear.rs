//! Sums of ⌊(a·i + b) / m⌋.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let count = source.count(1, 100_000);
    source.out.line(count);
    for _ in 0..count {
        let (n, top) = (source.count(1, BILLION as usize), source.top(BILLION));
        let m = source.random.range(1..=top);
        source.out.line((n, m, source.random.range(0..m), source.random.range(0..m)));
    }
}

/// Term by term, with the remainder carried along in place of a division.
fn sum([n, m, a, b]: [usize; 4]) -> usize {
    let (mut total, mut quotient, mut remainder) = (0, 0, b);
    for _ in 0..n {
        total += quotient;
        remainder += a;
        if remainder >= m {
            remainder -= m;
            quotient += 1;
        }
    }
    total
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        out.line(sum(input.sizes()));
    }
}

/// The terms in rows of about √n. A term is the quotient of its row's start, plus that of its
/// column's offset, plus 1 if their two remainders reach m.
fn sum_by_rows([n, m, a, b]: [usize; 4]) -> usize {
    let width = (n as f64).sqrt() as usize;
    let offsets: usize = (0..width).map(|col| a * col / m).sum();
    let mut remainders: Vec<usize> = (0..width).map(|col| a * col % m).collect();
    remainders.sort_unstable();
    let mut total: usize = (n - n % width..n).map(|at| (a * at + b) / m).sum();
    for start in (0..n / width).map(|row| a * row * width + b) {
        let carries = width - remainders.partition_point(|rest| rest + start % m < m);
        total += start / m * width + offsets + carries;
    }
    total
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let count = input.size();
    for query in 0..count {
        let asked = input.sizes();
        claim.sampled(query, count, || sum_by_rows(asked));
    }
}
