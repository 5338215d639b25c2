//! The reference for the problems on polynomials, recurrences and matrices: each by its definition.

mod field;
mod tokens;

use field::{dot, reduce, P};
use tokens::{print_row, problem, Tokens};

fn product(a: &[i64], b: &[i64], modulus: i64) -> Vec<i64> {
    let mut sums = vec![0; a.len() + b.len() - 1];
    for (i, x) in a.iter().enumerate() {
        for (j, y) in b.iter().enumerate() {
            sums[i + j] = (sums[i + j] + x * y) % modulus;
        }
    }
    sums
}

/// One solution and then a basis of the kernel. Each row ends in its right side.
fn solutions(mut rows: Vec<Vec<i64>>, cols: usize) -> Option<Vec<Vec<i64>>> {
    let pivots = reduce(&mut rows, cols + 1).0;
    if pivots.contains(&cols) {
        return None;
    }
    let vector = |free: usize| {
        let value = |col| match pivots.iter().position(|&pivot| pivot == col) {
            Some(row) => rows[row][free],
            None => (P - 1) * (col == free) as i64,
        };
        (0..cols).map(value).collect()
    };
    Some((0..=cols).rev().filter(|col| !pivots.contains(col)).map(vector).collect())
}

/// x to the power k, modulo the recurrence's polynomial, says how much of each first term there is.
fn kth_term(first: &[i64], rule: &[i64], k: i64) -> i64 {
    let mut power = vec![1];
    for bit in (0..60).rev() {
        power = product(&power, &power, P);
        if k >> bit & 1 == 1 {
            power.insert(0, 0);
        }
        while power.len() > rule.len() {
            let top = power.pop().unwrap();
            for (term, c) in power.iter_mut().rev().zip(rule) {
                *term = (*term + top * c) % P;
            }
        }
    }
    dot(&power, first)
}

fn main() {
    let (input, problem) = (&mut Tokens::stdin(), problem());
    let n = input.size();
    match &problem[..] {
        "matrix_product" => {
            let [m, k] = input.sizes();
            let (a, b) = (input.table(n, m), input.table(m, k));
            for row in a {
                print_row(
                    (0..k).map(|col| (0..m).fold(0, |sum, at| (sum + row[at] * b[at][col]) % P)),
                );
            }
        }
        "matrix_det" => {
            let (pivots, product) = reduce(&mut input.table(n, n), n);
            println!("{}", if pivots.len() == n { product } else { 0 });
        }
        "system_of_linear_equations" => {
            let m = input.size();
            let rows =
                input.table(n, m).into_iter().map(|row| [row, vec![input.number()]].concat());
            let Some(vectors) = solutions(rows.collect(), m) else { return println!("-1") };
            println!("{}", vectors.len() - 1);
            for vector in vectors {
                print_row(vector);
            }
        }
        "find_linear_recurrence" => {
            let terms = input.numbers(n);
            let equation =
                |run: &[i64]| run.iter().rev().skip(1).chain(run.last()).copied().collect();
            let rule = (0..=n).find_map(|order| {
                solutions(terms.windows(order + 1).map(equation).collect(), order)
            });
            let rule = &rule.unwrap()[0];
            println!("{}", rule.len());
            print_row(rule);
        }
        "kth_term_of_linearly_recurrent_sequence" => {
            let k = input.number();
            println!("{}", kth_term(&input.numbers(n), &input.numbers(n), k));
        }
        _ => {
            let (m, modulus) =
                (input.size(), if problem.ends_with("1000000007") { 1_000_000_007 } else { P });
            print_row(product(&input.numbers(n), &input.numbers(m), modulus));
        }
    }
}
