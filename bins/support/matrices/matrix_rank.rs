//! The rank of a matrix.

use crate::dense::eliminate;
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::shapes::draw_matrix;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "sparse", "dependent", "tall", "wide"]);
    let sides = match shape {
        "tall" => [source.count(0, 125_000), source.count(0, 2)],
        "wide" => [source.count(0, 2), source.count(0, 125_000)],
        _ => [source.count(0, 500), source.count(0, 500)],
    };
    source.out.line(sides);
    for row in draw_matrix(source, shape, sides, P) {
        source.out.line(row);
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    out.line(eliminate(input.table(n, m), m).0);
}
