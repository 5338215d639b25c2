//! The reference for the problems on strings: compare, sort and collect the substrings themselves.

mod tokens;

use std::collections::HashSet;
use tokens::{print_row, problem, Tokens, BROKEN};

fn words(input: &mut Tokens) -> Vec<&'static str> {
    (0..input.size()).map(|_| input.word()).collect()
}

fn automaton(words: &[&str]) {
    let mut nodes = vec![""];
    for prefix in words.iter().flat_map(|word| (1..=word.len()).map(|end| &word[..end])) {
        if !nodes.contains(&prefix) {
            nodes.push(prefix);
        }
    }
    let number = |text: &str| nodes.iter().position(|&node| node == text);
    println!("{}", nodes.len());
    for node in &nodes[1..] {
        let link = (1..=node.len()).find_map(|start| number(&node[start..]));
        print_row([number(&node[..node.len() - 1]), link].into_iter().flatten());
    }
    print_row(words.iter().flat_map(|word| number(word)));
}

fn main() {
    let whole = std::io::read_to_string(std::io::stdin()).expect("text");
    let input = &mut Tokens::new(whole.clone(), BROKEN);
    let text = whole.lines().next().expect("a line");
    let n = text.len();
    match &problem()[..] {
        "aho_corasick" => automaton(&words(input)),
        "9250" => {
            let patterns = words(input);
            for text in words(input) {
                println!(
                    "{}",
                    if patterns.iter().any(|pattern| text.contains(pattern)) {
                        "YES"
                    } else {
                        "NO"
                    }
                );
            }
        }
        "1786" => {
            let pattern = whole.lines().nth(1).expect("a second line");
            let starts: Vec<usize> =
                (1..=n).filter(|start| text[start - 1..].starts_with(pattern)).collect();
            println!("{}", starts.len());
            print_row(starts);
        }
        "zalgorithm" => print_row(
            (0..n).flat_map(|at| (0..=n).rfind(|&end| text[at..].starts_with(&text[..end]))),
        ),
        "suffixarray" => {
            let mut starts: Vec<usize> = (0..n).collect();
            starts.sort_by_key(|&start| &text[start..]);
            print_row(starts);
        }
        "number_of_substrings" => {
            let substrings = (1..=n).flat_map(|length| text.as_bytes().windows(length));
            println!("{}", substrings.collect::<HashSet<_>>().len());
        }
        _ => print_row((1..2 * n).map(|ends| {
            let around = (0..=ends / 2).filter_map(|start| text.get(start..ends - start));
            around.filter(|part| part.bytes().eq(part.bytes().rev())).map(str::len).max().unwrap()
        })),
    }
}
