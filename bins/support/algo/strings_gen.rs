//! Inputs for the problems on strings.

mod source;

use source::Source;

fn word(source: &mut Source, shape: &str, length: usize) -> String {
    let mut letters = b"ab".to_vec();
    let mut previous = 1;
    while shape == "fibonacci" && letters.len() < length {
        letters.extend_from_within(..previous);
        previous = letters.len() - previous;
    }
    let letter = |at: usize| match shape {
        "fibonacci" => letters[at],
        "same" => b'a',
        "rare" => b'a' + source.random.chance(0.01) as u8,
        "ruler" => b'a' + (at + 1).trailing_zeros() as u8,
        "binary" => source.random.range(b'a'..=b'b'),
        _ => source.random.range(b'a'..=b'z'),
    };
    (0..length).map(letter).map(char::from).collect()
}

/// A count, and so many words of up to `longest` letters.
fn words(source: &mut Source, shape: &str, most: usize, longest: usize) {
    let count = source.count(1, most);
    source.out.line(count);
    for _ in 0..count {
        let length = source.count(1, longest);
        let word = word(source, shape, length);
        source.out.line(word);
    }
}

fn main() {
    let source = &mut Source::from_args();
    let shape = source.shape(&["random", "binary", "same", "rare", "fibonacci", "ruler"]);
    match &source.problem.clone()[..] {
        "aho_corasick" => words(source, shape, 10, 100_000),
        "9250" => {
            words(source, shape, 1000, 100);
            words(source, shape, 1000, 10_000);
        }
        "1786" => {
            let length = source.count(1, 1_000_000);
            let lengths = [length, source.random.range(1..=length / 4 + 1)];
            for length in lengths {
                let line = word(source, shape, length);
                source.out.line(line.replace('b', " ").replace('c', "A"));
            }
        }
        _ => {
            let length = source.count(1, 500_000);
            let word = word(source, shape, length);
            source.out.line(word);
        }
    }
}
