//! Composing a deque of affine maps.

use crate::kit::{played, Answers, Problem, Source, Tokens, P};
use crate::maps::{draw_map, drops, through};
use std::collections::VecDeque;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "growing", "triangle"]);
    let (queries, mut length) = (source.count(1, 500_000), 0);
    source.out.line(queries);
    for query in 0..queries {
        let end = source.random.range(0..2);
        if source.random.chance(0.35) {
            source.out.line((4, source.random.range(0..P)));
        } else if drops(source, shape, length, query > queries / 2) {
            source.out.line(2 + end);
            length -= 1;
        } else {
            // Filling one end and draining both defeats two stacks that hand over everything.
            let map = draw_map(source);
            source.out.line((if shape == "triangle" { 1 } else { end }, map));
            length += 1;
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let (queries, mut maps) = (input.size(), VecDeque::new());
    for query in 0..queries {
        match input.size() {
            0 => maps.push_front((input.number(), input.number())),
            1 => maps.push_back((input.number(), input.number())),
            2 => _ = maps.pop_front().unwrap(),
            3 => _ = maps.pop_back().unwrap(),
            _ => {
                let x = input.number();
                answers.give(query, queries, || through(&maps, x));
            }
        }
    }
}
