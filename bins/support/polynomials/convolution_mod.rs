//! A product under 998,244,353.

use crate::kit::{Problem, P};

pub fn problem() -> Problem {
    crate::products::convolution::<P>()
}
