//! The reference for the four input and output problems, with std alone: `io_ref PROBLEM`.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let problem = std::env::args().nth(1).expect("the problem's number");
    let text = io::read_to_string(io::stdin())?;
    let mut out = BufWriter::new(io::stdout().lock());
    if problem == "11718" {
        for line in text.lines() {
            writeln!(out, "{line}")?;
        }
        return Ok(());
    }
    let mut numbers: Vec<i64> =
        text.split_whitespace().skip(1).map(|token| token.parse().expect("a number")).collect();
    if problem == "15552" {
        numbers = numbers.chunks(2).map(|pair| pair[0] + pair[1]).collect();
    } else {
        numbers.sort_unstable();
    }
    for number in numbers {
        writeln!(out, "{number}")?;
    }
    Ok(())
}
