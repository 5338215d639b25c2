//! Dynamic programming: the classic tables, and the ways to fill one faster.

mod alignment;
mod common_subsequence;
mod conditions;
mod edit_distance;
mod knapsack;
mod knuth;
mod lagrangian;
mod min_plus_convolution;
mod monotone;
mod monotone_queue;
mod partition;
mod slope_trick;
mod subarray;
mod subset_sum;

pub use common_subsequence::{lcs_length, longest_common_subsequence};
pub use edit_distance::{edit_distance, edit_script, Edit};
pub use knapsack::{
    bounded_knapsack, bounded_knapsack_choice, knapsack, knapsack_choice, unbounded_knapsack,
    unbounded_knapsack_choice,
};
pub use knuth::BestMerges;
pub use lagrangian::lagrangian_minimum;
pub use min_plus_convolution::{min_plus_both_convex, min_plus_convex};
pub use monotone::{banded_minima, monotone_minima};
pub use monotone_queue::best_free_partition;
pub use partition::best_partition;
pub use slope_trick::SlopeTrick;
pub use subarray::best_subarray;
pub use subset_sum::{best_subset_sum, best_subset_sum_choice};
