//! The usual way to read and write quickly with std alone, as a baseline: `io_std 15552|10989`.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let problem = std::env::args().nth(1).expect("the problem's number");
    let text = io::read_to_string(io::stdin())?;
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i64>().ok()).expect("a number");
    let mut out = BufWriter::new(io::stdout().lock());
    let lines = next();
    if problem == "15552" {
        for _ in 0..lines {
            writeln!(out, "{}", next() + next())?;
        }
        return out.flush();
    }
    let mut counts = vec![0; 10_001];
    for _ in 0..lines {
        counts[next() as usize] += 1;
    }
    for (value, &count) in counts.iter().enumerate() {
        let line = format!("{value}\n");
        for _ in 0..count {
            out.write_all(line.as_bytes())?;
        }
    }
    out.flush()
}
