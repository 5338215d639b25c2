//! All solutions of a linear system of bits.

use crate::bits::{add, apply, arbitrary_vectors, draw_bits, eliminate, flip, has, overlap_is_odd};
use crate::bits::{packed, read_words, shown, zeros, Bits};
use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "1 3 110 1",
        right: &["2 100 110 001", "2 011 111 110"],
        wrong: &["-1", "1 100 110", "2 110 110 001", "2 100 110 110", "2 100 100 001", "2 100 110 003", "2 10 110 001"],
    };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    let [n, m] = [0; 2].map(|_| source.count(1, 4096));
    let free = match source.shape(&["random", "dependent"]) {
        "dependent" if source.is_largest() => n - n / 32,
        "dependent" => source.random.range(0..=n),
        _ => n,
    };
    let mut rows: Vec<Bits> = (0..free).map(|_| draw_bits(source, m, 1)).collect();
    while rows.len() < n {
        let mut row = zeros(m);
        for _ in 0..free.min(9) {
            add(&mut row, &rows[source.random.range(0..free)]);
        }
        rows.push(row);
    }
    source.random.shuffle(&mut rows);
    // A right side at random seldom has a solution, so most are made from one.
    let solution = draw_bits(source, m, 1);
    let mut right = zeros(n);
    source.out.line((n, m));
    for (at, row) in rows.iter().enumerate() {
        source.out.line(shown(row, m));
        if overlap_is_odd(row, &solution) {
            flip(&mut right, at);
        }
    }
    if !source.is_largest() && source.random.chance(0.3) {
        flip(&mut right, source.random.range(0..n));
    }
    source.out.line(shown(&right, n));
}

/// With the right side as column m, a solution is a vector of the kernel that has a 1 there.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let mut rows: Vec<Bits> = (0..n).map(|_| packed(input.word())).collect();
    let right = packed(input.word());
    for (at, row) in rows.iter_mut().enumerate() {
        if has(&right, at) {
            flip(row, m);
        }
    }
    let pivots = eliminate(&mut rows, m + 1);
    if pivots.contains(&m) {
        return out.line(-1);
    }
    out.line(m - pivots.len());
    for free in (0..=m).rev().filter(|col| pivots.binary_search(col).is_err()) {
        let mut vector = zeros(m);
        flip(&mut vector, free);
        for (row, &col) in rows.iter().zip(&pivots).rev() {
            if overlap_is_odd(row, &vector) {
                flip(&mut vector, col);
            }
        }
        out.line(shown(&vector, m));
    }
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (rows, right) = (read_words(input, n, m), packed(input.word()));
    if claim.clone().word() == "-1" {
        claim.word();
        return vec!["no solution".into()];
    }
    let dimension = claim.below(m + 1);
    let solution = packed(read_words(claim, 1, m)[0]);
    let solves = (0..n).all(|at| overlap_is_odd(&packed(rows[at]), &solution) == has(&right, at));
    claim.require(solves, "the solution is none");

    // A vector outside the kernel spoils about half of 64 arbitrary combinations.
    let kernel = read_words(claim, dimension, m);
    let mut combinations = vec![0; m];
    for (vector, weights) in kernel.iter().zip(arbitrary_vectors(dimension)) {
        for (sum, digit) in combinations.iter_mut().zip(vector.bytes()) {
            *sum ^= u64::from(digit % 2) * weights;
        }
    }
    claim.require(apply(&rows, &combinations) == vec![0; n], "a vector is not in the kernel");
    let mut kernel: Vec<Bits> = kernel.into_iter().map(packed).collect();
    claim.require(eliminate(&mut kernel, m).len() == dimension, "the vectors are dependent");
    vec![format!("a kernel of dimension {dimension}")]
}
