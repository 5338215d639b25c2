//! Convolutions in which a rule other than addition gives the index of a[i]·b[j].

use crate::kit::field::{read_residues, write_rows};
use crate::kit::{Source, Tokens, P};

pub type Pair = [Vec<i64>; 2];

/// A number of bits, and two rows with a value for each mask.
pub fn write_by_mask(source: &mut Source) {
    let bits = source.small_count(0, 7, 20);
    source.out.line(bits);
    write_rows(source, &[1 << bits; 2], P);
}

pub fn read_by_mask(input: &mut Tokens) -> Pair {
    let length = 1 << input.size();
    [input.numbers(length), input.numbers(length)]
}

/// A length, and two rows of that length.
pub fn write_by_number(source: &mut Source) {
    let n = source.count(1, 1_000_000);
    source.out.line(n);
    write_rows(source, &[n; 2], P);
}

pub fn read_by_number(input: &mut Tokens) -> Pair {
    let n = input.size();
    [input.numbers(n), input.numbers(n)]
}

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}

pub fn primes_up_to(n: usize) -> Vec<usize> {
    let (mut is_composite, mut primes) = (vec![false; n + 1], Vec::new());
    for number in 2..=n {
        if !is_composite[number] {
            primes.push(number);
            for multiple in (number..=n).step_by(number) {
                is_composite[multiple] = true;
            }
        }
    }
    primes
}

/// Goes through every pair. Indices count from `first`, and a pair whose index is too great is dropped.
pub fn by_definition([a, b]: Pair, first: usize, rule: fn(usize, usize) -> usize) -> Vec<i64> {
    let mut sums = vec![0; a.len()];
    for (x, i) in a.iter().zip(first..) {
        for (y, j) in b.iter().zip(first..) {
            if let Some(sum) = sums.get_mut(rule(i, j) - first) {
                *sum = (*sum + x * y) % P;
            }
        }
    }
    sums
}

/// `transform` loses nothing and turns the convolution into a product at each index.
/// It only adds up to 2²⁰ residues, so it need not reduce them.
pub fn audit_by_transform([mut a, mut b]: Pair, claim: &mut Tokens, transform: fn(&mut [i64])) {
    let mut found = read_residues(claim, a.len(), P);
    for row in [&mut a, &mut b, &mut found] {
        transform(row);
    }
    let holds = (0..a.len()).all(|at| ((a[at] % P) * (b[at] % P) - found[at]) % P == 0);
    claim.require(holds, "the transform is not the product of the two transforms");
}

/// For each bit, applies `mix` to every two values whose masks differ only there, the lower first.
pub fn mix_each_bit(values: &mut [i64], mix: impl Fn(i64, i64) -> (i64, i64)) {
    for bit in 0..values.len().ilog2() {
        for block in values.chunks_mut(2 << bit) {
            let (without, with) = block.split_at_mut(1 << bit);
            for (low, high) in without.iter_mut().zip(with) {
                (*low, *high) = mix(*low, *high);
            }
        }
    }
}
