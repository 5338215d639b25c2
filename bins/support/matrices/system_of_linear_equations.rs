//! All solutions of a linear system.

use crate::kit::field::{dot, read_residues, reduce, solutions, write_rows};
use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial, P};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "1 2 1 1 1",
        right: &["1 1 0 998244352 1", "1 0 1 1 998244352"],
        wrong: &["0 1 0", "1 1 0 0 0", "1 1 1 998244352 1", "-1"],
    };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    let [n, m] = [0; 2].map(|_| source.count(1, 500));
    source.out.line((n, m));
    write_rows(source, &[vec![m; n], vec![n]].concat(), P);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let rows = input.table(n, m).into_iter().map(|row| [row, vec![input.number()]].concat());
    let Some(vectors) = solutions(rows.collect(), m) else { return out.line(-1) };
    out.line(vectors.len() - 1);
    for vector in vectors {
        out.row(vector);
    }
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (rows, right, dimension) = (input.table(n, m), input.numbers(n), claim.number());
    if dimension == -1 {
        return vec!["no solution".into()];
    }
    let one = read_residues(claim, m, P);
    claim.require(rows.iter().map(|row| dot(row, &one)).eq(right), "the solution is none");
    let mut kernel: Vec<_> = (0..dimension).map(|_| read_residues(claim, m, P)).collect();
    let vanishes = kernel.iter().all(|vector| rows.iter().all(|row| dot(row, vector) == 0));
    claim.require(vanishes, "a vector is not in the kernel");
    claim.require(reduce(&mut kernel, m).0.len() == kernel.len(), "the vectors are dependent");
    vec![format!("a kernel of dimension {dimension}")]
}
