//! The determinant of a matrix with few entries.

use crate::dense::{add_multiple, determinant};
use crate::kit::field::{arbitrary_vector, dot, inverse};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use std::collections::BTreeSet;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 3000);
    let shape = source.shape(&["random", "permutation", "permutation-and-more"]);
    // Cells at random nearly always leave a row empty, so a permutation keeps the answer from 0.
    let mut cells = BTreeSet::new();
    if shape != "random" {
        cells.extend(source.permutation(n).into_iter().enumerate());
    }
    let count = if source.is_largest() { 10_000 } else { source.random.range(1..=(n * n).min(4 * n)) };
    while shape != "permutation" && cells.len() < count {
        cells.insert((source.random.range(0..n), source.random.range(0..n)));
    }
    let mut cells: Vec<(usize, usize)> = cells.into_iter().collect();
    source.random.shuffle(&mut cells);
    // Equal values give a permutation's cycles the same eigenvalues.
    let top = if shape == "permutation" { 1 } else { source.top(P - 1) };
    source.out.line((n, cells.len()));
    for (row, col) in cells {
        source.out.line((row, col, source.random.range(1..=top)));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, count] = input.sizes();
    let mut matrix = vec![vec![0; n]; n];
    for (row, col, value) in input.edges(count, 0, true) {
        matrix[row][col] = value;
    }
    out.line(determinant(matrix));
}

/// Berlekamp and Massey's shortest rule: weights, the first of them 1, under which each term and
/// those before it add up to 0.
fn shortest_rule(terms: &[i64]) -> Vec<i64> {
    let backwards: Vec<i64> = terms.iter().rev().copied().collect();
    let (mut rule, mut older) = (vec![1], vec![1]);
    let (mut older_error, mut gap) = (1, 0);
    for at in 0..terms.len() {
        gap += 1;
        let error = dot(&rule, &backwards[terms.len() - 1 - at..]);
        if error == 0 {
            continue;
        }
        let before = rule.clone();
        rule.resize(before.len().max(older.len() + gap), 0);
        add_multiple(&mut rule[gap..], (P - error) * inverse(older_error) % P, &older);
        if rule.len() > before.len() {
            (older, older_error, gap) = (before, error, 0);
        }
    }
    rule
}

/// Wiedemann's method. Once the rows of a regular matrix are scaled at random, the shortest rule
/// for an entry of its powers is almost surely its characteristic polynomial.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, count] = input.sizes();
    let arbitrary = arbitrary_vector(3 * n);
    let (scales, probe) = (&arbitrary[..n], &arbitrary[n..2 * n]);
    let mut cells = input.edges(count, 0, true);
    for (row, _, value) in &mut cells {
        *value = *value * scales[*row] % P;
    }
    let (mut vector, mut terms) = (arbitrary[2 * n..].to_vec(), Vec::new());
    for _ in 0..2 * n {
        terms.push(dot(probe, &vector));
        let mut sums = vec![0u64; n];
        for &(row, col, value) in &cells {
            sums[row] += (value * vector[col]) as u64 % P as u64;
        }
        vector = sums.into_iter().map(|sum| (sum % P as u64) as i64).collect();
    }
    let expected = shortest_rule(&terms).get(n).copied().unwrap_or(0);
    let found = claim.below(P as usize) as i64;
    let scaled = scales.iter().fold(found, |product, scale| product * (P - scale) % P);
    claim.require(scaled == expected, "the determinant is wrong");
}
