//! The searches and passes, against looking at everything.

mod bisect;
mod compress;
mod increasing;
mod inversions;
mod mo;
mod ternary;
mod window;

use crate::algo::*;
use ricochet::algo::prelude::*;
