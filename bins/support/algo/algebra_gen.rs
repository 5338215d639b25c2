//! Inputs for the problems on polynomials, recurrences and matrices.

mod source;

use source::{Source, BILLION, P};

fn main() {
    let source = &mut Source::from_args();
    let modulus = if source.problem.ends_with("1000000007") { BILLION + 7 } else { P };
    // Values at the top overflow a careless sum, and few values make a matrix singular.
    let (low, high) = match source.shape(&["random", "greatest", "bits"]) {
        "greatest" => (modulus - 2, modulus - 1),
        "bits" => (0, 1),
        _ => (0, modulus - 1),
    };
    let rows = match &source.problem.clone()[..] {
        "matrix_product" => {
            let [n, m, k] = [0; 3].map(|_| source.count(1, 1024));
            source.out.line((n, m, k));
            [vec![m; n], vec![k; m]].concat()
        }
        "matrix_det" => {
            let n = source.count(1, 500);
            source.out.line(n);
            vec![n; n]
        }
        "system_of_linear_equations" => {
            let [n, m] = [0; 2].map(|_| source.count(1, 500));
            source.out.line((n, m));
            [vec![m; n], vec![n]].concat()
        }
        "find_linear_recurrence" => {
            let n = source.count(0, 10_000);
            source.out.line(n);
            vec![n]
        }
        "kth_term_of_linearly_recurrent_sequence" => {
            let (order, top) = (source.count(1, 100_000), source.top(BILLION * BILLION));
            source.out.line((order, source.random.range(0..=top)));
            vec![order; 2]
        }
        _ => {
            let lengths = [0; 2].map(|_| source.count(1, 1 << 19));
            source.out.line(lengths);
            lengths.to_vec()
        }
    };
    for length in rows {
        source.row(length, low, high);
    }
}
