//! Cartesian tree.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    played!(generate, play, in_one_row)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 1_000_000);
    let ranks = match source.shape(&["random", "rising", "falling"]) {
        "random" => source.permutation(n),
        "rising" => (0..n).collect(),
        _ => (0..n).rev().collect(),
    };
    source.out.line(n);
    source.out.list(ranks.into_iter().map(|rank| BILLION as usize / n * rank), " ");
}

/// The parent is the greater of the nearest lesser values on the two sides.
fn play(input: &mut Tokens, mut answers: Answers) {
    let n = input.size();
    let values = input.numbers(n);
    for at in 0..n {
        answers.give(at, n, || {
            let is_less = |&other: &usize| values[other] < values[at];
            let nearest = (0..at).rfind(is_less).into_iter().chain((at..n).find(is_less));
            nearest.max_by_key(|&other| values[other]).unwrap_or(at) as i64
        });
    }
}
