//! The tree of a word's palindromes.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::words::{word, SHAPES};

const AUDITED_PREFIXES: usize = 10;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (shape, length) = (source.shape(&SHAPES), source.count(1, 1_000_000));
    let text = word(source, shape, length);
    source.out.line(text);
}

fn longest_palindromic_suffix(text: &[u8]) -> &[u8] {
    let mut suffixes = (0..=text.len()).map(|start| &text[start..]);
    suffixes.find(|suffix| suffix.iter().eq(suffix.iter().rev())).unwrap()
}

/// A palindrome that ends for the first time is the longest that ends there.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let text = input.word().as_bytes();
    let longest: Vec<&[u8]> =
        (1..=text.len()).map(|end| longest_palindromic_suffix(&text[..end])).collect();
    let mut known: Vec<&[u8]> = vec![&[]];
    for palindrome in &longest {
        if !known.contains(palindrome) {
            known.push(palindrome);
        }
    }
    let number =
        |palindrome: &[u8]| known.iter().position(|&other| other == palindrome).unwrap() as i64;
    out.line(known.len() - 1);
    for palindrome in &known[1..] {
        let parent = palindrome.get(1..palindrome.len() - 1).map_or(-1, number);
        out.row([parent, number(longest_palindromic_suffix(&palindrome[1..]))]);
    }
    out.row(longest.into_iter().map(number));
}

/// The numbers first occur in order, each with its own parent and letter. For a sample of the
/// prefixes, the palindrome, its parent and its link spell what they should.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (text, count) = (input.word().as_bytes(), claim.size());
    let nodes = claim.pairs(count);
    let numbers: Vec<usize> = text.iter().map(|_| claim.below(count + 1)).collect();
    let mut spelt: Vec<&[u8]> = vec![&[]];
    // For each parent, from -1 on, a bit for each letter that has been put round it.
    let mut letters = vec![0u32; count + 2];
    for (at, &number) in numbers.iter().enumerate() {
        claim.require((1..=spelt.len()).contains(&number), "the numbers are out of order");
        if number < spelt.len() {
            continue;
        }
        let ((parent, link), older) = (nodes[number - 1], number as i64);
        claim.require(
            (-1..older).contains(&parent) && (0..older).contains(&link),
            "a parent or a link is not older",
        );
        let length = if parent < 0 { 1 } else { spelt[parent as usize].len() + 2 };
        claim.require(
            length <= at + 1 && text[at + 1 - length] == text[at],
            "a palindrome does not fit",
        );
        let (used, bit) = (&mut letters[(parent + 1) as usize], 1 << (text[at] - b'a'));
        claim.require(*used & bit == 0, "a palindrome has two numbers");
        *used |= bit;
        spelt.push(&text[at + 1 - length..=at]);
    }
    claim.require(spelt.len() == count + 1, "a palindrome ends nowhere");
    for at in (0..text.len()).rev().step_by(1 + text.len() / AUDITED_PREFIXES) {
        let (palindrome, (parent, link)) =
            (longest_palindromic_suffix(&text[..=at]), nodes[numbers[at] - 1]);
        claim.require(spelt[numbers[at]] == palindrome, "a prefix has another palindrome");
        let inside = usize::try_from(parent).ok().map(|parent| spelt[parent]);
        claim.require(inside == palindrome.get(1..palindrome.len() - 1), "a parent is wrong");
        claim.require(
            spelt[link as usize] == longest_palindromic_suffix(&palindrome[1..]),
            "a link is wrong",
        );
    }
}
