//! 2-SAT.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::shapes::edges;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "p cnf 2 1 1 2 0",
        right: &["s SATISFIABLE v 1 2 0", "s SATISFIABLE v -1 2 0"],
        wrong: &["s SATISFIABLE v -1 -2 0", "s UNSATISFIABLE"],
    };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    let (n, m) = (source.count(2, 500_000), source.count(1, 500_000));
    let shape = source.shape(&["random", "cycle", "line"]);
    let n = if shape == "random" { (n / 2).max(2) } else { n };
    source.out.line(("p cnf", n, m));
    for (a, b) in edges(source, n, m, shape, true) {
        let [x, y] =
            [-1, 1]
                .map(|sign| if shape == "random" { *source.random.pick(&[-1, 1]) } else { sign });
        source.out.line(((a as i64 + 1) * x, (b as i64 + 1) * y, 0));
    }
}

/// A choice stands if what follows from it has no conflict.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let (_, _, [n, m]) = (input.word(), input.word(), input.sizes());
    let clauses = input.table(m, 3);
    let assume = |known: &[i64], literal: i64| {
        let mut known = [known, &[literal]].concat();
        while let Some(clause) = clauses.iter().find(|clause| {
            !clause[..2].iter().any(|x| known.contains(x))
                && clause[..2].iter().any(|x| known.contains(&-x))
        }) {
            known.push(*clause[..2].iter().find(|&x| !known.contains(&-x))?);
        }
        Some(known)
    };
    let mut known = Vec::new();
    for variable in 1..=n as i64 {
        if !known.contains(&variable) && !known.contains(&-variable) {
            let Some(more) = assume(&known, variable).or_else(|| assume(&known, -variable)) else {
                return out.line("s UNSATISFIABLE");
            };
            known = more;
        }
    }
    known.sort_by_key(|literal| literal.abs());
    out.line("s SATISFIABLE");
    out.line(format!("v {} 0", Vec::from_iter(known.iter().map(i64::to_string)).join(" ")));
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (_, _, [n, m]) = (input.word(), input.word(), input.sizes());
    let verdict = format!("{} {}", claim.word(), claim.word());
    if verdict == "s SATISFIABLE" {
        let (mark, literals) = (claim.word(), claim.numbers(n + 1));
        let variables = literals.iter().map(|literal| literal.unsigned_abs() as usize);
        claim.require(
            mark == "v" && variables.eq((1..=n).chain([0])),
            "expected v, each variable, and 0",
        );
        let holds = |literal: &i64| literals[literal.unsigned_abs() as usize - 1] == *literal;
        claim.require(
            input.table(m, 3).iter().all(|clause| clause[..2].iter().any(holds)),
            "a clause is false",
        );
    }
    vec![verdict]
}
