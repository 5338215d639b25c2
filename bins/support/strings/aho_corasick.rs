//! The trie of some words, with its suffix links.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::words::{read_words, write_words, SHAPES};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&SHAPES);
    write_words(source, shape, 10, 100_000);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let words = read_words(input);
    let mut nodes = vec![""];
    for prefix in words.iter().flat_map(|word| (1..=word.len()).map(|end| &word[..end])) {
        if !nodes.contains(&prefix) {
            nodes.push(prefix);
        }
    }
    let number = |text: &str| nodes.iter().position(|&node| node == text);
    out.line(nodes.len());
    for node in &nodes[1..] {
        let link = (1..=node.len()).find_map(|start| number(&node[start..]));
        out.row([number(&node[..node.len() - 1]), link].into_iter().flatten());
    }
    out.row(words.iter().flat_map(|word| number(word)));
}
