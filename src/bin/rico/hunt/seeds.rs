//! Which seeds a stress test tries. A seed carries its size hint in its millions, so the seed alone
//! repeats a run.

use crate::base::digest;

pub const MAX_SIZE: u64 = 100;
const MILLION: u64 = 1_000_000;

pub fn size_of(seed: u64) -> u64 {
    1 + seed / MILLION % MAX_SIZE
}

fn with_size(origin: u64, number: usize, size: u64) -> u64 {
    // The step is prime to a million, so one test never repeats a seed of the same size.
    (size - 1) * MILLION + (digest(origin.to_le_bytes()) % MILLION + number as u64 * 7919) % MILLION
}

/// Run `number` of `runs`. The first has exactly the seed `first`; sizes then rise to `max_size`,
/// slowly at the start.
pub fn of_run(first: u64, number: usize, runs: usize, max_size: u64) -> u64 {
    let share = (number + 1) as f64 / runs as f64;
    if number == 0 {
        first
    } else {
        with_size(first, number, (max_size as f64 * share * share).ceil() as u64)
    }
}

/// Try `number` of `tries` for an input smaller than that of the seed `failed`.
pub fn of_retry(failed: u64, number: usize, tries: usize) -> u64 {
    with_size(failed, number, 1 + size_of(failed) * number as u64 / tries as u64)
}
