//! Quotients and remainders of big integers.

use crate::kit::{Lines, Problem, Tokens};
use crate::paper::{read_integer, remainder, shown, sum, write_pairs, PRIME};

pub fn problem() -> Problem {
    Problem::new(|source| write_pairs(source, false), solve).with_audit(audit)
}

fn is_less(a: &str, b: &str) -> bool {
    (a.len(), a) < (b.len(), b)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let (a, b) = (input.word(), input.word());
        let (mut quotient, mut rest) = (Vec::new(), String::new());
        for digit in a.chars() {
            rest = sum(&format!("{rest}{digit}"), "0");
            quotient.insert(0, 0);
            while !is_less(&rest, b) {
                rest = sum(&rest, &format!("-{b}"));
                quotient[0] += 1;
            }
        }
        out.row([shown(&quotient), rest]);
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let (a, b) = (input.word(), input.word());
        let (quotient, rest) = (read_integer(claim), read_integer(claim));
        claim.require(!rest.starts_with('-') && is_less(rest, b), "a remainder is out of range");
        let whole = (remainder(quotient) * remainder(b) + remainder(rest)) % PRIME;
        claim.require(whole == remainder(a), "a quotient and its remainder make another number");
    }
}
