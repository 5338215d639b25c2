//! Words in the shapes that string algorithms find hard.

use crate::kit::{Source, Tokens};

pub const SHAPES: [&str; 6] = ["random", "binary", "same", "rare", "fibonacci", "ruler"];

pub fn word(source: &mut Source, shape: &str, length: usize) -> String {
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

/// An input that is one word.
pub fn write_word(source: &mut Source) {
    let (shape, length) = (source.shape(&SHAPES), source.count(1, 500_000));
    let word = word(source, shape, length);
    source.out.line(word);
}

/// A count, and so many words of up to `longest` letters.
pub fn write_words(source: &mut Source, shape: &str, most: usize, longest: usize) {
    let count = source.count(1, most);
    source.out.line(count);
    for _ in 0..count {
        let length = source.count(1, longest);
        let word = word(source, shape, length);
        source.out.line(word);
    }
}

pub fn read_words<'a>(input: &mut Tokens<'a>) -> Vec<&'a str> {
    (0..input.size()).map(|_| input.word()).collect()
}

/// How many letters two texts start with alike.
pub fn agreement(one: impl Iterator<Item = u8>, other: impl Iterator<Item = u8>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).count()
}
