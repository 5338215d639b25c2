//! The searches and passes, against looking at everything.

mod bisect;
mod increasing;
mod intervals;
mod inversions;
mod mo;
mod mo_updates;
mod neighbours;
mod panics;
mod parallel_search;
mod range_inversions;
mod range_kths;
mod ternary;
mod timeline;
mod window;

use crate::algo::*;
use ricochet::algo::prelude::*;
