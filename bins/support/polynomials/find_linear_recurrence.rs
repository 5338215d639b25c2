//! A shortest linear recurrence.

use crate::kit::field::{dot, inverse, read_residues, solutions, write_rows};
use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial, P};

pub fn problem() -> Problem {
    let trial = Trial { input: "2 0 1", right: &["2 0 0", "2 5 7"], wrong: &["1 1", "3 0 0 0"] };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(0, 10_000);
    source.out.line(n);
    write_rows(source, &[n], P);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let terms = input.numbers(n);
    let equation = |run: &[i64]| run.iter().rev().skip(1).chain(run.last()).copied().collect();
    let rule = (0..=n).find_map(|order| solutions(terms.windows(order + 1).map(equation).collect(), order));
    let rule = &rule.unwrap()[0];
    out.line(rule.len());
    out.row(rule);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (n, order) = (input.size(), claim.size());
    let mut rule = read_residues(claim, order, P);
    rule.reverse();
    let holds = input.numbers(n).windows(order + 1).all(|run| dot(run, &rule) == run[order]);
    claim.require(holds, "a term breaks the rule");
    vec![format!("an order of {order}")]
}

/// The checker tries the rule, so it remains that none is shorter.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let order = claim.clone().size();
    check(&mut input.clone(), claim);
    let n = input.size();
    let least = least_order(input.numbers(n));
    claim.require(order == least, &format!("the shortest rule has {least} terms"));
}

/// Euclid's algorithm on xⁿ and the terms, the first of them highest. Each remainder is the terms
/// times a factor, which is a shortest rule once its degree is above the remainder's.
fn least_order(terms: Vec<i64>) -> usize {
    let n = terms.len();
    let (mut dividend, mut divisor) = ([vec![1], vec![0; n]].concat(), terms);
    loop {
        divisor.drain(..divisor.iter().take_while(|&&term| term == 0).count());
        let order = n + 1 - dividend.len();
        if divisor.len() <= order {
            return order;
        }
        let (scale, steps) = (P - inverse(divisor[0]), dividend.len() + 1 - divisor.len());
        for at in 0..steps {
            let factor = dividend[at] * scale % P;
            for (term, other) in dividend[at..].iter_mut().zip(&divisor) {
                *term = (*term + factor * other) % P;
            }
        }
        (dividend, divisor) = (divisor, dividend);
    }
}
