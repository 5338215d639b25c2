//! The runs of a word.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::words::{agreement, word, SHAPES};
use std::collections::BTreeSet;

const AUDITED_PERIODS: usize = 60;

/// A period, a start and an end.
type Run = [usize; 3];

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (shape, length) = (source.shape(&SHAPES), source.count(1, 200_000));
    let text = word(source, shape, length);
    source.out.line(text);
}

fn runs_of_period(text: &str, period: usize) -> Vec<Run> {
    let (mut runs, mut start) = (Vec::new(), 0);
    while start + 2 * period <= text.len() {
        let repeated = agreement(text[start..].bytes(), text[start + period..].bytes());
        // In two periods or more, any lesser period would imply one that divides this one.
        let root = &text[start..start + period];
        let is_period = |less: usize| period % less == 0 && root.starts_with(&root[less..]);
        if repeated >= period && !(1..period).any(is_period) {
            runs.push([period, start, start + period + repeated]);
        }
        start += repeated + 1;
    }
    runs
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let text = input.word();
    let runs: Vec<Run> = (1..text.len()).flat_map(|period| runs_of_period(text, period)).collect();
    out.line(runs.len());
    for run in runs {
        out.row(run);
    }
}

/// Finds all runs of the short periods, and of the longest periods that the claim names.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let text = input.word();
    let runs: Vec<Run> =
        (0..claim.size()).map(|_| [0; 3].map(|_| claim.below(text.len() + 1))).collect();
    claim.require(runs.windows(2).all(|two| two[0] < two[1]), "the runs are out of order");
    let named: BTreeSet<usize> = runs.iter().map(|run| run[0]).collect();
    claim.require(!named.contains(&0), "a period is 0");
    for period in (1..=AUDITED_PERIODS).chain(named.into_iter().rev().take(AUDITED_PERIODS)) {
        let found = runs.iter().copied().filter(|run| run[0] == period);
        claim.require(
            found.eq(runs_of_period(text, period)),
            &format!("the runs of period {period} are wrong"),
        );
    }
}
