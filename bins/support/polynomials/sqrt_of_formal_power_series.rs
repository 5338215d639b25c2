//! A square root g of a series f.

use crate::kit::field::{inverse, read_residues};
use crate::kit::{Lines, Problem, Source, Tokens, Trial, P};
use crate::series::{draw_terms, power, term_of_product, value, value_of_product};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 0 0 9 12",
        right: &["0 3 2 0", "0 3 2 7", "0 998244350 998244351 0"],
        wrong: &["-1", "0 3 1 0", "3 2 0 0", "0 3 2", "0 3 2 998244353"],
    };
    Problem::new(generate, solve).with_certificate(verify, trial)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 500_000);
    let shape = source.shape(&["random", "leading-zeros", "any-start"]);
    let zeros = match shape {
        "leading-zeros" => 2 * source.small_count(1, 3, 1001),
        "any-start" => source.random.range(0..4),
        _ => 0,
    };
    let mut f = draw_terms(source, n);
    f[..zeros.min(n)].fill(0);
    if zeros < n && shape != "any-start" {
        f[zeros] = power(source.random.range(1..P), 2);
    }
    source.out.line(n);
    source.out.line(f);
}

/// By Euler's criterion for the lowest term.
fn has_root(f: &[i64]) -> bool {
    match f.iter().position(|&term| term != 0) {
        Some(lowest) => lowest % 2 == 0 && power(f[lowest], (P - 1) / 2) == 1,
        None => true,
    }
}

/// Tonelli and Shanks's method, for P − 1 = 119·2²³ and the primitive root 3.
fn root_of_residue(square: i64) -> i64 {
    let (mut root, mut error) = (power(square, 60), power(square, 119));
    for twos in (0..22).rev() {
        if power(error, 1 << twos) != 1 {
            let fix = power(3, 119 << (21 - twos));
            root = root * fix % P;
            error = error * power(fix, 2) % P;
        }
    }
    root
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let f = input.numbers(n);
    if !has_root(&f) {
        return out.line(-1);
    }
    let mut g = vec![0; n];
    if let Some(lowest) = f.iter().position(|&term| term != 0) {
        let (f, g) = (&f[lowest..], &mut g[lowest / 2..]);
        g[0] = root_of_residue(f[0]);
        let scale = inverse(2 * g[0] % P);
        for degree in 1..f.len() {
            g[degree] = (f[degree] + P - term_of_product(g, g, degree)) * scale % P;
        }
    }
    out.row(g);
}

fn verify(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let f = input.numbers(n);
    if has_root(&f) {
        let g = read_residues(claim, n, P);
        claim.require(value_of_product(&g, &g) == value(&f), "the square is another series");
    } else {
        let found = claim.number();
        claim.require(found == -1, "the series has no root");
    }
}
