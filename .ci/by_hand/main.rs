//! Times the library against the code that one would write by hand, in turns.

mod everyday;
mod numbers;
mod structures;

use ricochet::algo::prelude::*;
use std::hint::black_box;
use std::time::Instant;

/// Prints the median ratio of the two times. Both must give the same.
fn race<T: PartialEq>(name: &str, library: impl Fn() -> T, by_hand: impl Fn() -> T) {
    let timed = |run: &dyn Fn() -> T| {
        let started = Instant::now();
        (black_box(run()), started.elapsed().as_secs_f64())
    };
    let mut ratios = Vec::new();
    for _ in 0..15 {
        let (ours, theirs) = (timed(&library), timed(&by_hand));
        assert!(ours.0 == theirs.0, "{name} disagrees");
        ratios.push(Real(ours.1 / theirs.1));
    }
    ratios.sort();
    println!("{name}: {:.2}", ratios[7].0);
}

fn main() {
    let random = &mut Random::new(1);
    everyday::run(random);
    numbers::run(random);
    structures::run(random);
}
