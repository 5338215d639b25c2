//! A product under 1,000,000,007.

use crate::kit::Problem;

pub fn problem() -> Problem {
    crate::products::convolution::<1_000_000_007>()
}
