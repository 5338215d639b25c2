//! Jump on a tree.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::rooted::Rooted;
use crate::shapes::write_tree;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(2, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    write_tree(source, n);
    for _ in 0..queries {
        let [from, to, steps] = [0; 3].map(|_| source.random.range(0..n));
        source.out.line((from, to, steps >> source.random.range(0..=n.ilog2())));
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let tree = Rooted::new(n, &input.edges(n - 1, 0, false));
    for query in 0..queries {
        let [from, to, steps] = input.sizes();
        answers.give(query, queries, || tree.path(from, to).get(steps).map_or(-1, |&at| at as i64));
    }
}
