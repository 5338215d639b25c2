//! A longest increasing subsequence.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::sequences::sequence;
use std::collections::BTreeSet;

pub fn problem() -> Problem {
    let trial = Trial { input: "3 2 1 3", right: &["2 0 2", "2 1 2"], wrong: &["2 0 1", "1 0"] };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 500_000);
    let values = sequence(source, n);
    source.out.line(n);
    source.out.line(values);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let values = input.numbers(n);
    let mut best: Vec<Vec<usize>> = Vec::new();
    for at in 0..n {
        let before = (0..at).filter(|&earlier| values[earlier] < values[at]).map(|earlier| &best[earlier]);
        let longest = before.max_by_key(|positions| positions.len()).cloned().unwrap_or_default();
        best.push([longest, vec![at]].concat());
    }
    let longest = best.iter().max_by_key(|positions| positions.len()).unwrap();
    out.line(longest.len());
    out.row(longest);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let n = input.size();
    let values = input.numbers(n);
    let positions: Vec<usize> = (0..claim.size()).map(|_| claim.below(n)).collect();
    let rises = positions.windows(2).all(|pair| pair[0] < pair[1] && values[pair[0]] < values[pair[1]]);
    claim.require(rises, "the positions or their values do not rise");
    vec![format!("a length of {}", positions.len())]
}

/// The values are dealt onto piles that never rise. A subsequence has at most one from each pile.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let length = claim.clone().size();
    check(&mut input.clone(), claim);
    let (n, mut tops) = (input.size(), BTreeSet::new());
    for value in input.numbers(n) {
        if let Some(&covered) = tops.range(value..).next() {
            tops.remove(&covered);
        }
        tops.insert(value);
    }
    claim.require(length == tops.len(), &format!("the longest has {} values", tops.len()));
}
