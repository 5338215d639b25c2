//! Sums of 128-bit numbers. The reference is quick enough for the largest inputs.

use crate::kit::{Lines, Problem, Source, Tokens};

const MOST_DIGITS: u32 = 37;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let (shape, tests) =
        (source.shape(&["random", "lengths", "carries"]), source.count(1, 500_000));
    source.out.line(tests);
    for _ in 0..tests {
        let pair = [0; 2].map(|_| draw_number(source, shape));
        source.out.line(pair);
    }
}

fn draw_number(source: &mut Source, shape: &str) -> i128 {
    let random = &mut source.random;
    let digits = if shape == "random" { MOST_DIGITS } else { random.range(0..=MOST_DIGITS) };
    let power = 10u128.pow(digits);
    let bits = u128::from(random.bits()) << 64 | u128::from(random.bits());
    let magnitude = if shape == "carries" { power - bits % 2 } else { bits % power };
    magnitude as i128 * if random.chance(0.5) { 1 } else { -1 }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        out.line(input.parsed::<i128>() + input.parsed::<i128>());
    }
}
