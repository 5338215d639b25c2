//! Sorting a million (수 정렬하기 2)
//!
//! - url: https://acmicpc.net/problem/2751
//! - time: 2 s
//! - memory: 256 MB
//! - generator: io_gen 2751
//! - reference: io_ref 2751
//!
//! A radix sort, eleven bits a pass: O(N), for any 32-bit values, repeated or not.

use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin().batched();
    let count = input.read();
    let mut values: Vec<i32> = input.vec(count);
    let least = values.iter().copied().min().unwrap_or(0);
    let span = values.iter().map(|value| value.abs_diff(least)).max().unwrap_or(0);
    let mut sorted = vec![0; count];
    for shift in [0, 11, 22].into_iter().filter(|shift| span >> shift > 0) {
        let digit = |value: i32| (value.abs_diff(least) >> shift) as usize % 2048;
        let mut places = [0; 2049];
        for &value in &values {
            places[digit(value) + 1] += 1;
        }
        for digit in 1..2048 {
            places[digit] += places[digit - 1];
        }
        for &value in &values {
            sorted[places[digit(value)]] = value;
            places[digit(value)] += 1;
        }
        std::mem::swap(&mut values, &mut sorted);
    }
    let mut out = Writer::stdout();
    for value in values {
        out.line(value);
    }
}
