//! Linear equations modulo 2
//!
//! - url: https://judge.yosupo.jp/problem/system_of_linear_equations_mod_2
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate system_of_linear_equations_mod_2
//! - reference: matrices solve system_of_linear_equations_mod_2
//! - checker: matrices check system_of_linear_equations_mod_2
//!
//! Gaussian elimination on rows of bits: O(N² M / 64).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, _): (usize, usize) = input.read();
    let matrix = BitMatrix::new((0..n).map(|_| input.bytes()));
    let Some(solutions) = matrix.solve(&input.bytes()) else { return out.line(-1) };
    out.line(solutions.kernel.len());
    out.line(Digits(solutions.particular));
    for vector in solutions.kernel {
        out.line(Digits(vector));
    }
}
