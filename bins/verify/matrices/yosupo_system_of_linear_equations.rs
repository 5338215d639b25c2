//! System of linear equations
//!
//! - url: https://judge.yosupo.jp/problem/system_of_linear_equations
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate system_of_linear_equations
//! - reference: matrices solve system_of_linear_equations
//! - checker: matrices check system_of_linear_equations
//!
//! Gaussian elimination. Each column with no pivot gives a vector of the kernel: O(N² M).

use ricochet::algo::{Matrix, Mod};
use ricochet::io::{Reader, Writer};

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let matrix = Matrix::new(input.grid::<M>(n, m));
    let Some(solutions) = matrix.solve(&input.vec::<M>(n)) else { return out.line(-1) };
    out.line(solutions.kernel.len());
    out.line(solutions.particular);
    out.grid(solutions.kernel, " ");
}
