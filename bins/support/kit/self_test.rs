//! A check that cannot fail proves nothing, so each is shown right outputs and wrong ones.

use super::problem::{essence, Checker};
use super::tokens::wrong_answer;
use super::{Problem, Source, Tokens, Trial};
use ricochet::random::Random;

const SEEDS: u64 = 30;
const SIZE: usize = 8;

pub fn self_test(name: &str, problem: &Problem) {
    if let Some((checker, trial)) = problem.check {
        hold_trial(name, problem, trial);
        if let (Checker::Comparing(check), Some(_)) = (checker, problem.audit) {
            // Such as a path that is real but not the shortest: only a true audit refuses it.
            let is_lazy = |output: &&str| {
                wrong_answer(|| drop(essence(check, trial.input, Tokens::claimed(output))))
                    .is_none()
            };
            assert!(trial.wrong.iter().any(is_lazy), "{name}: no wrong output is well formed");
        }
    }
    if problem.audit.is_some() {
        let refused: usize = (0..SEEDS).map(|seed| try_audit(name, problem, seed)).sum();
        assert!(refused >= SEEDS as usize, "{name}: only {refused} lazy answers were wrong");
    }
}

fn hold_trial(name: &str, problem: &Problem, trial: Trial) {
    assert!(!trial.right.is_empty(), "{name}: the trial has no right output");
    assert!(!trial.wrong.is_empty(), "{name}: the trial has no wrong output");
    let answer = problem.answer(trial.input);
    for output in [trial.right, trial.wrong].concat() {
        let is_right = trial.right.contains(&output);
        let ruling = wrong_answer(|| problem.compare(trial.input, output, &answer));
        assert_eq!(ruling.is_none(), is_right, "{name}: the checker of `{output}`: {ruling:?}");
        if problem.audit.is_some() {
            let ruling = wrong_answer(|| problem.verify(trial.input, output));
            assert_eq!(ruling.is_none(), is_right, "{name}: the audit of `{output}`: {ruling:?}");
        }
    }
}

/// On a small input, the audit must rule as one who has the answer. Gives how many it refused.
fn try_audit(name: &str, problem: &Problem, seed: u64) -> usize {
    let mut input = Vec::new();
    (problem.generate)(&mut Source::drawn(Random::new(seed), SIZE, &mut input));
    let input = String::from_utf8(input).unwrap();
    let answer = problem.answer(&input);
    let ruling = |output: &str| wrong_answer(|| problem.verify(&input, output));
    assert_eq!(ruling(&answer), None, "{name}: the audit refuses the answer to seed {seed}");

    let mut refused = 0;
    for output in lazy_answers(&answer, seed) {
        let is_wrong = match problem.check {
            Some(_) => wrong_answer(|| problem.compare(&input, &output, &answer)).is_some(),
            None => !output.split_whitespace().eq(answer.split_whitespace()),
        };
        let ruling = ruling(&output);
        assert_eq!(ruling.is_some(), is_wrong, "{name}: seed {seed}, `{output}`: {ruling:?}");
        refused += usize::from(is_wrong);
    }
    refused
}

/// What a solution prints that gives up: at once, halfway, at the last word, or at any one word.
fn lazy_answers(answer: &str, seed: u64) -> Vec<String> {
    let words: Vec<&str> = answer.split_whitespace().collect();
    let mut outputs = vec![String::new()];
    for filler in ["0", "-1", "No"] {
        outputs.push(filler.into());
        for kept in [0, words.len() / 2, words.len().saturating_sub(1)] {
            let mut output = words.clone();
            output[kept..].fill(filler);
            outputs.push(output.join(" "));
        }
    }
    if !words.is_empty() {
        let at = Random::new(seed).range(0..words.len());
        let spoilt = match words[at].parse::<i128>() {
            Ok(number) => (number ^ 1).to_string(),
            Err(_) => format!("{}1", words[at]),
        };
        outputs.push([&words[..at], &[&spoilt], &words[at + 1..]].concat().join(" "));
    }
    outputs
}
