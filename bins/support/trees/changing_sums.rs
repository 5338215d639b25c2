//! The two problems on sums in a tree that changes. They differ in what a query asks.

use crate::forest::Forest;
use crate::kit::{Answers, Source, Tokens, BILLION};
use crate::shapes::Changing;

/// `pair` draws the two vertices of a query, from the tree and its size.
pub fn write_input(source: &mut Source, pair: fn(&mut Source, &Changing, usize) -> [usize; 2]) {
    let (n, queries) = (source.count(2, 200_000), source.count(1, 200_000));
    source.out.line((n, queries));
    source.row(n, 0, BILLION);
    let mut tree = Changing::new(source, n);
    for kind in source.values(queries, 0, 2) {
        if kind == 0 {
            tree.write_relink(source);
        } else if kind == 1 {
            source.out.line((1, source.random.range(0..n), source.random.range(0..=BILLION)));
        } else {
            let pair = pair(source, &tree, n);
            source.out.line((2, pair));
        }
    }
}

pub fn play_with(
    input: &mut Tokens,
    mut answers: Answers,
    sum: fn(&Forest, &[i64], [usize; 2]) -> i64,
) {
    let [n, queries] = input.sizes();
    let (mut values, mut tree) = (input.numbers(n), Forest::read(input, n, 0));
    for query in 0..queries {
        let kind = input.size();
        if kind == 0 {
            tree.relink(input);
        } else if kind == 1 {
            let vertex = input.size();
            values[vertex] += input.number();
        } else {
            let pair = input.sizes();
            answers.give(query, queries, || sum(&tree, &values, pair));
        }
    }
}
