//! 2-SAT.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::shapes::edges;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "p cnf 2 1 1 2 0",
        right: &["s SATISFIABLE v 1 2 0", "s SATISFIABLE v -1 2 0"],
        wrong: &["s SATISFIABLE v -1 -2 0", "s UNSATISFIABLE", "s UNKNOWN"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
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
    } else {
        claim.require(verdict == "s UNSATISFIABLE", "expected a verdict");
    }
    vec![verdict]
}

/// The values prove one verdict. The other needs a variable that has a conflict either way.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    if check(&mut input.clone(), claim) == ["s SATISFIABLE"] {
        return;
    }
    let (_, _, [n, m]) = (input.word(), input.word(), input.sizes());
    // A literal's opposite differs from it in the lowest bit.
    let index = |literal: i64| 2 * (literal.unsigned_abs() as usize - 1) + usize::from(literal < 0);
    let mut implied = vec![Vec::new(); 2 * n];
    for clause in input.table(m, 3) {
        let (a, b) = (index(clause[0]), index(clause[1]));
        implied[a ^ 1].push(b);
        implied[b ^ 1].push(a);
    }
    let mut holds = vec![false; 2 * n];
    let mut stands = |literal| assume(literal, &implied, &mut holds);
    let has_conflict = (0..n).any(|variable| !stands(2 * variable) && !stands(2 * variable + 1));
    claim.require(has_conflict, "the clauses can all be true");
}

/// Makes the literal hold, with all that follows from it. On a conflict, it takes all that back.
fn assume(literal: usize, implied: &[Vec<usize>], holds: &mut [bool]) -> bool {
    let (mut pending, mut assumed) = (vec![literal], Vec::new());
    while let Some(literal) = pending.pop() {
        if holds[literal ^ 1] {
            for literal in assumed {
                holds[literal] = false;
            }
            return false;
        }
        if !holds[literal] {
            holds[literal] = true;
            assumed.push(literal);
            pending.extend(&implied[literal]);
        }
    }
    true
}
