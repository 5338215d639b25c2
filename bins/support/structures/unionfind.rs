//! Union-find.

use crate::kit::{played, Answers, Problem, Source, Tokens};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 200_000), source.count(1, 200_000));
    let is_line = source.shape(&["random", "line"]) == "line";
    source.out.line((n, queries));
    for at in 0..queries {
        if is_line && at < queries / 2 {
            source.out.line((0, (at + 1) % n, at % n));
        } else {
            let query = [2, n, n].map(|end| source.random.range(0..end));
            source.out.line(query);
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut neighbours = vec![Vec::new(); n];
    for query in 0..queries {
        let [kind, a, b] = input.sizes();
        if kind == 0 {
            neighbours[a].push(b);
            neighbours[b].push(a);
        } else {
            answers.give(query, queries, || reached(&neighbours, a)[b] as i64);
        }
    }
}

fn reached(neighbours: &[Vec<usize>], start: usize) -> Vec<bool> {
    let mut is_reached = vec![false; neighbours.len()];
    let mut pending = vec![start];
    while let Some(vertex) = pending.pop() {
        if !is_reached[vertex] {
            is_reached[vertex] = true;
            pending.extend(&neighbours[vertex]);
        }
    }
    is_reached
}
