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
            (0..size).for_each(|_| out.line((random.range(1..=1000), random.range(1..=1000))))
        }
        "10989" => {
            // A short input needs a narrow range to have repeats, and that should touch either end.
            let width = size.min(10_000);
            let least = *random.pick(&[1, 10_001 - width]);
            (0..size).for_each(|_| out.line(random.range(least..least + width)));
        }
        "2751" => {
            let step = 1 + 2_000_000 / size.max(1) / 4;
            let mut values: Vec<i32> = (-1_000_000..=1_000_000).step_by(step).collect();
            random.shuffle(&mut values);
            values.iter().take(size).for_each(|value| out.line(value));
        }
        _ => {
            for _ in 0..size {
                let length = if size >= 100 { 100 } else { random.range(1..=size) };
                let mut letter = |at: usize| {
                    if at % (length - 1).max(1) != 0 && random.chance(0.2) {
                        b' '
                    } else {
                        *random.pick(b"abcxyzABCXYZ0189")
                    }
                };
                out.line((0..length).map(|at| char::from(letter(at))).collect::<String>());
            }
        }
    }
}
