//! Searches over numbers, and passes over a slice.

// rico: read on demand
mod bisect;
mod compress;
mod increasing;
mod inversions;
mod mo;
mod ternary;
mod window;

pub use bisect::{first_true, first_true_real, last_true};
pub use compress::{ranks, Compressed};
pub use increasing::{longest_increasing, longest_non_decreasing};
pub use inversions::inversions;
pub use mo::{mo, MoStep};
pub use ternary::{argmin, argmin_real};
pub use window::{window_maxima, window_minima};
