//! A check that cannot fail proves nothing, so each is shown right outputs and wrong ones.

use super::tokens::wrong_answer;
use super::{Problem, Source};
use ricochet::random::Random;

const SEEDS: u64 = 30;
const SIZE: usize = 8;

pub fn self_test(name: &str, problem: &Problem) {
    if let Some((_, trial)) = problem.check {
        let answer = problem.answer(trial.input);
        let ruling = |output| wrong_answer(|| problem.compare(trial.input, output, &answer));
        assert!(!trial.right.is_empty(), "{name}: the trial has no right output");
        assert!(!trial.wrong.is_empty(), "{name}: the trial has no wrong output");
        for output in trial.right {
            assert_eq!(ruling(output), None, "{name}: the checker refuses `{output}`");
        }
        for output in trial.wrong {
            assert!(ruling(output).is_some(), "{name}: the checker takes `{output}`");
        }
    }
    if problem.audit.is_some() {
        let mut refused = 0;
        for seed in 0..SEEDS {
            let mut input = Vec::new();
            (problem.generate)(&mut Source::drawn(Random::new(seed), SIZE, &mut input));
            let input = String::from_utf8(input).unwrap();
            let ruling = |output: &str| wrong_answer(|| problem.verify(&input, output));
            let answer = problem.answer(&input);
            assert_eq!(
                ruling(&answer),
                None,
                "{name}: the audit refuses the answer to seed {seed}"
            );
            refused += u64::from(ruling(&spoilt(&answer, seed)).is_some());
        }
        assert!(refused >= SEEDS / 3, "{name}: the audit refuses only {refused} spoilt answers");
    }
}

/// The answer with one word changed.
fn spoilt(answer: &str, seed: u64) -> String {
    let mut words: Vec<String> = answer.split_whitespace().map(String::from).collect();
    if words.is_empty() {
        return "0".into();
    }
    let at = Random::new(seed).range(0..words.len());
    words[at] = match words[at].parse::<i128>() {
        Ok(number) => (number ^ 1).to_string(),
        Err(_) => format!("{}1", words[at]),
    };
    words.join(" ")
}
