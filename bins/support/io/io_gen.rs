//! Inputs for the four input and output problems: `io_gen PROBLEM SEED SIZE`. The size is the number
//! of lines of data.

use ricochet::{io::Writer, random::Random};

fn main() {
    let problem = std::env::args().nth(1).expect("the problem's number");
    let (mut random, size) = Random::from_args();
    let mut out = Writer::stdout();
    if problem != "11718" {
        out.line(size);
    }
    match &problem[..] {
        "15552" => {
            for _ in 0..size {
                out.line((random.range(1..=1000), random.range(1..=1000)));
            }
        }
        "10989" => {
            // A short input needs a narrow range to have repeats, and that should touch either end.
            let width = size.min(10_000);
            let least = *random.pick(&[1, 10_001 - width]);
            for _ in 0..size {
                out.line(random.range(least..least + width));
            }
        }
        "2751" => {
            let step = 1 + 2_000_000 / size.max(1) / 4;
            let mut values: Vec<i32> = (-1_000_000..=1_000_000).step_by(step).collect();
            random.shuffle(&mut values);
            for value in values.iter().take(size) {
                out.line(value);
            }
        }
        _ => {
            for _ in 0..size {
                out.line(words(&mut random, size));
            }
        }
    }
}

/// A line that has no space at either end.
fn words(random: &mut Random, size: usize) -> String {
    let length = if size >= 100 { 100 } else { random.range(1..=size) };
    let mut line = String::new();
    for at in 0..length {
        let is_space = at > 0 && at < length - 1 && random.chance(0.2);
        line.push(if is_space { ' ' } else { char::from(*random.pick(b"abcxyzABCXYZ0189")) });
    }
    line
}
