//! Sorting in 8 MB (수 정렬하기 3)
//!
//! - url: https://acmicpc.net/problem/10989
//! - time: 5 s
//! - memory: 8 MB
//! - generator: io_gen 10989
//! - reference: io_ref 10989
//!
//! The values would not fit in memory, but their counts do: O(N). Equal values give equal lines, so
//! each is formatted once.

use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    // Room for any u16, so that no index needs a check. Pages left untouched cost nothing.
    let mut counts = vec![0u32; 1 << 16];
    for _ in 0..input.read::<u32>() {
        counts[input.read::<u16>() as usize] += 1;
    }
    for (value, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
        out.repeat(&format!("{value}\n"), count as usize);
    }
}
