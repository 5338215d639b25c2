//! Polynomials and power series, the sequences that they generate, and convolutions over other indices.

mod convolution;
mod divisor_products;
mod generated;
mod multipoint;
mod polynomial;
mod real_product;
mod recurrence;
mod samples;
mod series;
mod set_products;
mod subsets;
mod walsh_hadamard;
mod widened;

pub use convolution::{convolve, convolve_exact, convolve_wrapping};
pub use divisor_products::{gcd_convolve, lcm_convolve};
pub use generated::{
    bernoulli_numbers, partition_numbers, stirling_first_kind, stirling_second_kind,
    subset_sum_counts,
};
pub use polynomial::Poly;
pub use real_product::convolve_real;
pub use recurrence::kth_term;
pub use samples::{extrapolate, extrapolate_range};
pub use set_products::{and_convolve, or_convolve, subset_convolve};
pub use subsets::{subset_sums, superset_sums, undo_subset_sums, undo_superset_sums};
pub use walsh_hadamard::{undo_walsh_hadamard, walsh_hadamard, xor_convolve};
