//! A call that makes no sense says why.

use super::*;

#[test]
fn ranges_that_are_reversed_or_too_long() {
    for (start, end) in [(2, 1), (0, 4)] {
        let message = format!("range {start}..{end} is reversed or out of 0..3");
        refuses(&message, || mo(3, std::iter::once(start..end), |_| {}));
    }
}
