//! Searches over numbers, and passes over a slice.

mod bisect;
mod increasing;
mod intervals;
mod inversions;
mod mo;
mod mo_updates;
mod neighbours;
mod parallel_search;
mod range_inversions;
mod range_kths;
mod ternary;
mod timeline;
mod window;

pub use bisect::{first_true, first_true_real, last_true};
pub use increasing::{longest_increasing, longest_non_decreasing};
pub use intervals::{interval_cover, merge_intervals};
pub use inversions::inversions;
pub use mo::{mo, MoStep};
pub use mo_updates::{mo_with_updates, TimedStep};
pub use neighbours::{cartesian_tree, previous_equal};
pub use parallel_search::parallel_search;
pub use range_inversions::range_inversions;
pub use range_kths::range_kths;
pub use ternary::{argmin, argmin_real};
pub use timeline::{timeline, TimelineStep};
pub use window::{window_maxima, window_minima};
